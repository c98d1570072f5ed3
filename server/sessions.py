"""Who is signed in. Only a token's hash is kept, and a token lapses when it goes unused."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, delete, select, update

from spider.rules.days import DAY_MS

from .call import Call
from .credentials import digest
from .messages import Profile
from .refusal import Refusal
from .refusals import SIGNED_OUT
from .tables import accounts, sessions

IDLE_DAYS = 90


class Account(NamedTuple):
    """A row of `accounts`."""

    id: str
    name: str
    name_key: str
    password_hash: str
    recovery_hash: str
    listed: bool
    created: int
    sequence: int = 0
    settings: str = ""
    settings_sequence: int = 0
    game_count: int = 0
    characters: int = 0
    deleted: bool = False
    code_kept: bool = False
    item_characters: int = 0

    @property
    def profile(self) -> Profile:
        return Profile(id=self.id, name=self.name, listed=self.listed, code_kept=self.code_kept)


def find_account(connection: Connection, which: ColumnElement[bool], *, lock: bool = False) -> Account | None:
    query = select(accounts).where(which, ~accounts.c.deleted)
    row = connection.execute(query.with_for_update() if lock else query).first()
    return Account(*row) if row else None


def owner(call: Call) -> str | None:
    """The ID of the account that the token is live for."""
    with call.database.reading() as connection:
        account: str | None = connection.scalar(_owner(call))
    return account


def signed_in(connection: Connection, call: Call, *, lock: bool = False) -> Account:
    """The caller's account. No route opens an account in any other way."""
    account = find_account(connection, accounts.c.id == _owner(call).scalar_subquery(), lock=lock)
    # The session may have ended while this waited for the lock.
    if not account or (lock and not connection.scalar(_owner(call))):
        raise Refusal(SIGNED_OUT)
    return account


@contextmanager
def changing(call: Call) -> Iterator[tuple[Connection, Account]]:
    """A transaction that has the caller's account to itself. It also keeps the session alive."""
    with call.database.writing() as connection:
        account = signed_in(connection, call, lock=True)
        renewed = _expiry(call)
        connection.execute(
            update(sessions).where(_own(call), sessions.c.expires < renewed - DAY_MS).values(expires=renewed)
        )
        yield connection, account


def begin(connection: Connection, call: Call, account: Account, token: str) -> None:
    owned = sessions.c.account == account.id
    kept = (
        select(sessions.c.token_hash)
        .where(owned, sessions.c.expires > call.now)
        .order_by(sessions.c.expires.desc())
        .limit(call.limits.sessions - 1)
    )
    connection.execute(delete(sessions).where(owned, sessions.c.token_hash.not_in(kept)))
    connection.execute(
        sessions.insert().values(token_hash=digest(token), account=account.id, created=call.now, expires=_expiry(call))
    )


def end_own(connection: Connection, call: Call) -> None:
    connection.execute(delete(sessions).where(_own(call)))


def end_others(connection: Connection, call: Call, account: Account) -> None:
    connection.execute(delete(sessions).where(sessions.c.account == account.id, ~_own(call)))


def end_all(connection: Connection, account: Account) -> None:
    connection.execute(delete(sessions).where(sessions.c.account == account.id))


def _owner(call: Call) -> Select[str]:
    return select(sessions.c.account).where(_own(call), sessions.c.expires > call.now)


def _own(call: Call) -> ColumnElement[bool]:
    return sessions.c.token_hash == digest(call.token or "")


def _expiry(call: Call) -> int:
    return call.now + IDLE_DAYS * DAY_MS
