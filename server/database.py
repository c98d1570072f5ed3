"""Transactions on SQLite or PostgreSQL. All that differs between the two is here."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from sqlalchemy import URL, Connection, Dialect, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError

from .refusal import CannotStart

_WAIT_SECONDS = 10
_CONNECTIONS = 10
_SQLITE_OPTIONS = {"timeout": _WAIT_SECONDS}
# A database made without a locale has no encoding of its own, and psycopg would then give bytes for text.
_POSTGRESQL_OPTIONS = {"connect_timeout": _WAIT_SECONDS, "client_encoding": "utf8"}
_SQLITE_SIZE = (
    "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
)
_POSTGRESQL_SIZE = (
    "SELECT sum(pg_total_relation_size(name)) FROM unnest('{accounts,games,items,results}'::regclass[]) name"
)


class Database:
    def __init__(self, address: str) -> None:
        self.url = _parse_address(address)
        self.is_sqlite = self.url.drivername == "sqlite"
        self.engine = create_engine(
            self.url,
            hide_parameters=True,  # they would reach the log with any error
            pool_size=_CONNECTIONS,
            max_overflow=0,
            pool_timeout=_WAIT_SECONDS,
            pool_pre_ping=not self.is_sqlite,
            connect_args=_SQLITE_OPTIONS if self.is_sqlite else _POSTGRESQL_OPTIONS,
        )
        self._size: tuple[int, float] | None = None  # and when it was measured
        # SQLite has one writer at a time and makes the others poll. A queue is fairer and faster.
        self._turn: AbstractContextManager[object] = threading.Lock() if self.is_sqlite else nullcontext()
        if self.is_sqlite:
            _create_private(Path(self.url.database or ""))
            event.listen(self.engine, "connect", _prepare_sqlite)

    def __str__(self) -> str:
        if self.is_sqlite:
            return str(self.url.database)
        return self.url.set(query={}).render_as_string(hide_password=True)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Every query sees the same moment."""
        with self.engine.connect() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """All or nothing, and on disk by the time the block ends."""
        with self._turn, self.engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def size(self, connection: Connection, seconds_old: float = 0) -> int:
        """In bytes. SQLite's free pages are left out, since it fills those first."""
        if not self._size or time.monotonic() - self._size[1] >= seconds_old:
            query = _SQLITE_SIZE if self.is_sqlite else _POSTGRESQL_SIZE
            self._size = int(connection.exec_driver_sql(query).scalar_one()), time.monotonic()
        return self._size[0]

    def close(self) -> None:
        self.engine.dispose()


def insert(dialect: Dialect, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can take ON CONFLICT."""
    return sqlite.insert(table) if dialect.name == "sqlite" else postgresql.insert(table)


def _parse_address(address: str) -> URL:
    try:
        url = make_url(address) if "://" in address else URL.create("sqlite", database=address)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    # The address is not repeated: it may hold a password.
    raise CannotStart("The database must be a file's path or a URL like postgresql://user@host/name.")


def _create_private(file: Path) -> None:
    try:
        if not file.exists():
            file.touch(0o600)
    except OSError as error:
        raise CannotStart(f"The database {file} cannot be made: {error.strerror}.") from None


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # `reading` and `writing` begin their own transactions
    _use_write_ahead_log(connection)
    for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """SQLite does not wait for this one lock, which two hosts that start together both want."""
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
        time.sleep(0.01)
