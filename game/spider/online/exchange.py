"""Work that waits on the service, written straight down.

An exchange is a generator: it yields a request and is resumed with the reply. Nothing ever blocks.
"""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import NamedTuple, Protocol, TypeVar

from spider.rules.errors import Explained, Reason

from .refusals import CODES

T = TypeVar("T")

NO_REPLY = 0  # the status when the network failed or the wait ran out

UNREACHABLE = Reason("The service cannot be reached just now.")
NONSENSE = Reason("The service gave an answer that makes no sense.")
OVERTAKEN = Reason("Someone signed in or out meanwhile. Try again.")


class Request(NamedTuple):
    method: str
    path: str  # relative to the service's address
    headers: dict[str, str]
    body: str


class Host(Protocol):
    """Nothing is called back before the call returns."""

    def now(self) -> int: ...

    def send(self, request: Request, replied: Callable[[int, str], None]) -> None:
        """Calls back exactly once, with the status and the text of the reply."""

    def later(self, name: str, milliseconds: int, action: Callable[[], None]) -> None:
        """Replaces the last timer of its name."""

    def cancel(self, name: str) -> None: ...


class Failure(Explained):
    """`error` is the service's code for a refusal, and empty if the service has not said no."""

    def __init__(self, reason: Reason, /, *, error: str = "", retry_after: int = 0, **values: object) -> None:
        super().__init__(reason, **values)
        self.error = error or CODES.get(reason, ("",))[0]
        self.retry_after = retry_after  # seconds

    @property
    def is_transient(self) -> bool:
        """Whether it has nothing to do with what was sent, so that waiting is the only cure."""
        return self.error in ("", "too_often", "too_slow", "unavailable")


Exchange = Generator[Request, tuple[int, str], T]


def run(exchange: Exchange[T], host: Host, wanted: Callable[[], bool], done: Callable[[T | Failure], None]) -> None:
    """A reply that comes when the exchange is no longer `wanted` is dropped unread."""

    def advance(step: Callable[[], Request]) -> None:
        try:
            request = step()
        except StopIteration as end:
            outcome: T | Failure = end.value
        except Failure as failure:
            outcome = failure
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
