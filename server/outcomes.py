"""Makes a change to an account safe to repeat, and lets a sender who lost the answer find out what happened.

The sender gives the request a random key. The change and the key are stored in one transaction. Asking for the
outcome of a key that is not stored stores it as called off, so "it did not happen" stays true for ever.
"""

import secrets
from collections.abc import Callable

from sqlalchemy import Connection, select

from spider.rules.days import DAY_MS

from . import credentials, refusals, sessions
from .call import Call
from .database import insert
from .messages import Outcome
from .refusal import Refusal
from .tables import accounts, outcomes

_DONE_DAYS, _CALLED_OFF_DAYS = sessions.IDLE_DAYS, 1
_CALLED_OFF = ""
_GIVE_TOKEN, _GIVE_CODE = ("sign-up", "sign-in", "recover"), ("sign-up", "recover", "recovery-code")


class Change:
    """One request. The secrets that it hands out follow from its key, so they can be given again and never stored."""

    def __init__(self, call: Call, kind: str, key: str | None) -> None:
        self._call, self._kind, self._key = call, kind, key
        seed = key or secrets.token_hex(32)
        self.token, self.recovery_code = credentials.token_from(seed), credentials.recovery_code_from(seed)
        self.outcome: Outcome | None = None

    def make(self, act: Callable[["Change"], None]) -> Outcome:
        """`act` must `record` the change in the transaction that makes it."""
        if earlier := self._earlier():
            return earlier
        try:
            act(self)
        except Refusal:
            if earlier := self._earlier():  # a copy of this request overtook it
                return earlier
            raise
        assert self.outcome
        return self.outcome

    def record(self, connection: Connection, account: sessions.Account) -> None:
        if self._key and not _store(connection, self._key, self._kind, account.id, self._call.now, _DONE_DAYS):
            raise Refusal(refusals.CALLED_OFF)
        self.outcome = self._done(account)

    def _done(self, account: sessions.Account | None) -> Outcome:
        return Outcome(
            done=True,
            account=account.profile if account else None,
            token=self.token if self._kind in _GIVE_TOKEN else None,
            recovery_code=self.recovery_code if self._kind in _GIVE_CODE else None,
        )

    def _earlier(self) -> Outcome | None:
        found = _find(self._call, self._key) if self._key else None
        if not found:
            return None
        kind, account = found
        if kind != self._kind:
            raise Refusal(refusals.CALLED_OFF)
        if not account and kind != "delete":
            raise Refusal(refusals.ACCOUNT_DELETED)
        return self._done(account)


def settle(call: Call, key: str) -> Outcome:
    with call.database.writing() as connection:
        _store(connection, key, _CALLED_OFF, None, call.now, _CALLED_OFF_DAYS)
    kind, account = _find(call, key) or (_CALLED_OFF, None)
    return Outcome(done=False) if kind == _CALLED_OFF else Change(call, kind, key)._done(account)


def _store(connection: Connection, key: str, kind: str, account: str | None, now: int, days: int) -> bool:
    row = {"key_hash": credentials.digest(key), "kind": kind, "account": account, "expires": now + days * DAY_MS}
    adding = insert(connection.dialect, outcomes).on_conflict_do_nothing().returning(outcomes.c.key_hash)
    return bool(connection.scalar(adding, row))


def _find(call: Call, key: str) -> tuple[str, sessions.Account | None] | None:
    with call.database.reading() as connection:
        row = connection.execute(select(outcomes).where(outcomes.c.key_hash == credentials.digest(key))).first()
        return (row.kind, sessions.find_account(connection, accounts.c.id == row.account)) if row else None
