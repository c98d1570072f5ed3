"""The changes that an account's forms ask for, and how one reaches the service.

Each request carries a random key. If its answer is lost, the key lets us ask what became of it. The key is kept in
memory only, with the values that it was sent for, so no answer can ever be taken for that of another form.
"""

from __future__ import annotations

import os
from dataclasses import dataclass
from typing import assert_never

from spider.rules.errors import Reason

from .api import Answer, ask, tell
from .exchange import Exchange, Failure
from .session import Session, read_session

NOT_DONE = Reason("The connection was lost, and nothing was changed. Try again.")
NOT_CONFIRMED = Reason("We couldn’t confirm this.")


@dataclass(frozen=True)
class SignUp:
    name: str
    password: str
    listed: bool = False
    bring: bool = False  # what the guest has on this device moves into the account


@dataclass(frozen=True)
class SignIn:
    name: str
    password: str
    bring: bool = False


@dataclass(frozen=True)
class Recover:
    name: str
    recovery_code: str
    new_password: str
    bring: bool = False


@dataclass(frozen=True)
class ChangePassword:
    password: str
    new_password: str


@dataclass(frozen=True)
class ReplaceCode:
    password: str


@dataclass(frozen=True)
class SignOutEverywhere:
    pass


@dataclass(frozen=True)
class Delete:
    password: str
    keep: bool = False  # what the account has on this device goes to the guest


Entering = SignUp | SignIn | Recover
Change = Entering | ChangePassword | ReplaceCode | SignOutEverywhere | Delete


@dataclass(frozen=True)
class Done:
    session: Session | None = None  # after a change that enters an account
    recovery_code: str = ""  # a new one
    needs_code: bool = False  # nobody ever confirmed that the account's recovery code was saved


class Submission:
    """One form's values, from the first press of its button until they change or the form closes."""

    def __init__(self, change: Change) -> None:
        self.change = change
        self._key = ""  # of a request that may or may not have been carried out

    @property
    def is_in_doubt(self) -> bool:
        return bool(self._key)

    def send(self, *, token: str, device: str) -> Exchange[Done]:
        self._key = os.urandom(24).hex()
        try:
            return (yield from _request(self.change, self._key, token, device))
        except Failure as failure:
            if _proves_not_done(failure):
                self._key = ""
                raise
            if done := (yield from self.find_out()):
                return done
            raise (failure if failure.error else Failure(NOT_DONE)) from None

    def find_out(self) -> Exchange[Done | None]:
        """What became of the request in doubt. If it has not been carried out, asking calls it off."""
        if not self._key:
            return None
        try:
            answer = yield from ask("outcome", {"key": self._key})
            if answer.flag("done") and (answer.has("account") or isinstance(self.change, Delete)):
                return _read(self.change, answer)
        except Failure:
            raise Failure(NOT_CONFIRMED) from None
        self._key = ""
        return None


def _proves_not_done(failure: Failure) -> bool:
    """A refused token proves nothing, since a first copy of this very request may have ended it."""
    return failure.error not in ("", "fault", "unavailable", "signed_out")


def _request(change: Change, key: str, token: str, device: str) -> Exchange[Done]:
    path, fields = _route(change)
    body = {**fields, "key": key}
    if isinstance(change, Entering):
        return _read(change, (yield from ask(path, body, device=device if change.bring else "")))
    if isinstance(change, ReplaceCode):
        return _read(change, (yield from ask(path, body, token=token)))
    yield from tell(path, body, token=token)
    return Done()


def _route(change: Change) -> tuple[str, dict[str, object]]:
    match change:
        case SignUp(name, password, listed):
            return "sign-up", {"name": name, "password": password, "listed": listed}
        case SignIn(name, password):
            return "sign-in", {"name": name, "password": password}
        case Recover(name, code, new_password):
            return "recover", {"name": name, "recovery_code": code, "new_password": new_password}
        case ChangePassword(password, new_password):
            return "account/password", {"password": password, "new_password": new_password}
        case ReplaceCode(password):
            return "account/recovery-code", {"password": password}
        case SignOutEverywhere():
            return "account/sign-out-everywhere", {}
        case Delete(password):
            return "account/delete", {"password": password}
        case _:
            assert_never(change)


def _read(change: Change, answer: Answer) -> Done:
    session = read_session(answer.part("account"), answer.word("token", 128)) if isinstance(change, Entering) else None
    if isinstance(change, SignUp | Recover | ReplaceCode):
        return Done(session, answer.word("recovery_code", 64))
    if isinstance(change, SignIn):
        return Done(session, needs_code=not answer.part("account").flag("code_kept"))
    return Done()
