"""Keeps the database within its limit: refuses what does not fit, and removes what has lapsed."""

import time
from itertools import accumulate

from sqlalchemy import ColumnElement, Connection, Table, delete, func, select, tuple_

from .call import Call
from .database import Database
from .refusal import Refusal
from .refusals import SERVICE_FULL
from .tables import accounts, attempts, games, items, outcomes, sessions, withdrawn

_ROWS, _CHARACTERS = 500, 200_000  # removed in one transaction, so that no other request waits long
_PAUSE_SECONDS = 0.005  # in which another writer takes its turn


def check_room(connection: Connection, call: Call, seconds_old: float = 0) -> None:
    if call.database.size(connection, seconds_old) >= call.limits.database_bytes:
        raise Refusal(SERVICE_FULL, retry_after=3600)


def remove_lapsed(database: Database, now: int) -> None:
    for table in (sessions, attempts, outcomes, withdrawn):
        _remove(database, table, table.c.expires <= now)
    with database.reading() as connection:
        interrupted = connection.scalars(select(accounts.c.id).where(accounts.c.deleted)).all()
    for account in interrupted:
        remove_deleted(database, account)


def remove_deleted(database: Database, account: str) -> None:
    """What is left of an account that is marked as deleted."""
    owned = games.c.account == account
    while True:
        with database.reading() as connection:
            rows = connection.execute(select(games.c.id, func.length(games.c.lines)).where(owned).limit(_ROWS)).all()
        if not rows:
            break
        fitting = sum(total <= _CHARACTERS for total in accumulate(length for _, length in rows))
        _remove(database, games, owned & games.c.id.in_([id_ for id_, _ in rows[: max(1, fitting)]]))
        time.sleep(_PAUSE_SECONDS)
    _remove(database, items, items.c.account == account)
    _remove(database, accounts, accounts.c.id == account)


def _remove(database: Database, table: Table, which: ColumnElement[bool]) -> None:
    some = tuple_(*table.primary_key).in_(select(*table.primary_key).where(which).limit(_ROWS))
    while True:
        with database.writing() as connection:
            if connection.execute(delete(table).where(some, which)).rowcount < _ROWS:
                return
        time.sleep(_PAUSE_SECONDS)
