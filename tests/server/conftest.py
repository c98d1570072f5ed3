"""Each test that asks for `service` or `database` runs once on SQLite and once on PostgreSQL."""

from contextlib import ExitStack, closing
from functools import cache

import pytest

from tests.server.postgres import shared_postgres
from tests.server.service import Service

KINDS = ["sqlite", "postgresql"]


@pytest.fixture(scope="session")
def postgres():
    return shared_postgres()


def new_database(kind, request, folder):
    return str(folder / "service.sqlite3") if kind == "sqlite" else request.getfixturevalue("postgres").new_database()


@pytest.fixture(params=KINDS)
def database(request, tmp_path):
    """The address of an empty one."""
    return new_database(request.param, request, tmp_path)


@pytest.fixture(scope="session")
def services(request, tmp_path_factory):
    with ExitStack() as running:

        @cache
        def of_kind(kind):
            return running.enter_context(closing(Service(new_database(kind, request, tmp_path_factory.mktemp(kind)))))

        yield of_kind


@pytest.fixture(params=KINDS)
def service(request, services):
    """Running and empty, at noon on DAY."""
    return services(request.param).reset()


@pytest.fixture
def front(services):
    """The same, on SQLite alone, for what is settled before any database is asked."""
    return services("sqlite").reset()
