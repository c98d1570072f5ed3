"""Work that waits on the service, written straight down.

An errand is a generator: it yields a request and is resumed with the reply. Nothing ever blocks.
"""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import NamedTuple, TypeVar

T = TypeVar("T")

NO_REPLY = 0  # the status when the network failed or the wait ran out


class Request(NamedTuple):
    method: str
    path: str  # relative to the service's address
    headers: dict[str, str]
    body: str


class Trouble(Exception):
    """An errand failed. The message is for the player; the code is the service's, or one of those below."""

    def __init__(self, code: str, message: str, retry_after: int = 0) -> None:
        super().__init__(message)
        self.code = code
        self.retry_after = retry_after  # seconds


def unreachable() -> Trouble:
    return Trouble("unreachable", "The service cannot be reached just now.")


def nonsense() -> Trouble:
    return Trouble("nonsense", "The service gave an answer that makes no sense.")


def overtaken() -> Trouble:
    return Trouble("overtaken", "Someone signed in or out meanwhile. Try again.")


Errand = Generator[Request, tuple[int, str], T]
# Must call back exactly once, later, with the status and the text of the reply.
Send = Callable[[Request, Callable[[int, str], None]], None]


def run(errand: Errand[T], send: Send, wanted: Callable[[], bool], done: Callable[[T | Trouble], None]) -> None:
    """A reply that comes when the errand is no longer `wanted` is dropped unread."""

    def advance(step: Callable[[], Request]) -> None:
        try:
            request = step()
        except StopIteration as end:
            outcome: T | Trouble = end.value
        except Trouble as trouble:
            outcome = trouble
        else:
            send(request, replied)
            return
        done(outcome)

    def replied(status: int, text: str) -> None:
        if wanted():
            advance(lambda: errand.send((status, text)))
        else:
            errand.close()
            done(overtaken())

    advance(lambda: next(errand))
