"""Work that waits on the service, written straight down.

An exchange is a generator: it yields a request and is resumed with the reply. Nothing ever blocks. `wait_for` lets it
wait in the same way for anything else that calls back, such as IndexedDB.
"""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import NamedTuple, Protocol, TypeVar

from spider.rules.errors import Explained, Reason

from .jobs import OnlineJob
from .refusals import OVERTAKEN

T = TypeVar("T")

NO_REPLY = 0  # the status when the network failed or the wait ran out


class Request(NamedTuple):
    method: str
    path: str  # relative to the service's address
    headers: dict[str, str]
    body: str


class Pause(NamedTuple):
    start: Callable[[Callable[[], None]], None]  # it is given what to call when the wait is over


class Host(Protocol):
    """Nothing is called back before the call returns."""

    def now(self) -> int: ...

    def send(self, request: Request, replied: Callable[[int, str], None]) -> None:
        """Calls back exactly once, with the status and the text of the reply."""

    def later(self, job: OnlineJob, milliseconds: int, action: Callable[[], None]) -> None:
        """Replaces the last timer of its name."""

    def cancel(self, job: OnlineJob) -> None: ...


class Failure(Explained):
    """`error` and `cause` are a refusal's `error` and `reason` fields. Both are empty if nobody has said no."""

    def __init__(
        self, reason: Reason, /, *, error: str = "", cause: str = "", retry_after: int = 0, **values: object
    ) -> None:
        super().__init__(reason, **values)
        self.error, self.cause = error, cause
        self.retry_after = retry_after  # seconds

    @property
    def is_transient(self) -> bool:
        """Whether it has nothing to do with what was sent, so that waiting is the only cure."""
        return self.error in ("", "too_often", "too_slow", "unavailable")


Exchange = Generator[Request | Pause, tuple[int, str], T]


def wait_for(start: Callable[[Callable[[T], None]], None]) -> Exchange[T]:
    """`start` calls back once, at once or later, with what this returns."""
    results: list[T] = []

    def begin(resume: Callable[[], None]) -> None:
        def finished(result: T) -> None:
            results.append(result)
            resume()

        start(finished)

    yield Pause(begin)
    return results[0]


def run(exchange: Exchange[T], host: Host, wanted: Callable[[], bool], done: Callable[[T | Failure], None]) -> None:
    """A reply that comes when the exchange is no longer `wanted` is dropped unread."""

    def advance(step: Callable[[], Request | Pause]) -> None:
        try:
            request = step()
        except StopIteration as end:
            outcome: T | Failure = end.value
        except Failure as failure:
            outcome = failure
        else:
            if isinstance(request, Pause):
                request.start(lambda: replied(NO_REPLY, ""))
            else:
                host.send(request, replied)
            return
        done(outcome)

    def replied(status: int, text: str) -> None:
        if wanted():
            advance(lambda: exchange.send((status, text)))
        else:
            exchange.close()
            done(Failure(OVERTAKEN))

    advance(lambda: next(exchange))
