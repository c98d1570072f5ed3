"""Asks the service for a change to an account, in such a way that its outcome can always be learnt."""

from __future__ import annotations

from typing import NamedTuple

from spider.rules.errors import Reason

from .api import Answer, ask, expect, tell
from .exchange import Exchange, Failure
from .session import Session
from .state import Kind, Unsure
from .sync import read_session

NOT_DONE = Reason("The request did not get through, and nothing was changed. Try again.")
NOT_KNOWN = Reason("The service did not answer, so it is not yet known whether that worked. The game will find out.")

ENTERING: tuple[Kind, ...] = ("sign-up", "sign-in", "recover")
_WITH_CODE: tuple[Kind, ...] = ("sign-up", "recover", "recovery-code")


class Done(NamedTuple):
    kind: Kind
    session: Session | None = None
    recovery_code: str = ""


def send(change: Unsure, form: dict[str, object], *, token: str, device: str) -> Exchange[Done]:
    body = {**form, "key": change.key}
    if change.kind in ENTERING:
        return _read(change.kind, (yield from ask(change.kind, body, device=device)))
    if change.kind in _WITH_CODE:
        return _read(change.kind, (yield from ask(f"account/{change.kind}", body, token=token)))
    yield from tell(f"account/{change.kind}", body, token=token)
    return Done(change.kind)


def is_final(failure: Failure) -> bool:
    """Whether it proves that the change was not made. A token may have been ended by the change itself."""
    return failure.error not in ("", "fault", "unavailable", "signed_out")


def find_out(change: Unsure) -> Exchange[Done | None]:
    """None if it was not made. It then never will be."""
    answer = yield from ask("outcome", {"key": change.key})
    if not answer.flag("done") or (change.kind in _WITH_CODE + ENTERING and not answer.has("account")):
        return None
    return _read(change.kind, answer)


def _read(kind: Kind, answer: Answer) -> Done:
    expect(kind not in _WITH_CODE or answer.has("recovery_code"))
    session = read_session(answer.part("account"), answer.word("token", 128)) if kind in ENTERING else None
    return Done(kind, session, answer.word("recovery_code", 64) if kind in _WITH_CODE else "")
