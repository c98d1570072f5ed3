"""Migrations, and the first released schema's data."""

from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from spider.server import tables
from spider.server.database import Database
from spider.server.migrations import migrate
from spider.server.refusal import CannotStart
from tests.server.callers import Caller, at_once
from tests.server.service import Service


def test_the_migrations_make_the_schema_even_when_two_hosts_start_together(database):
    with closing(Database(database)) as one, closing(Database(database)) as other:
        at_once(lambda: migrate(one), lambda: migrate(other))
        with one.reading() as connection:
            assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []


def test_a_newer_database_is_left_alone(database):
    with closing(Database(database)) as opened:
        migrate(opened)
        with opened.writing() as connection:
            connection.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
        with pytest.raises(CannotStart, match="newer version"):
            migrate(opened)


def test_data_of_version_1_still_serves(database):
    with closing(Database(database)) as old:
        migrate(old, "1")
        with old.writing() as connection:
            for statement in Path(__file__).with_name("version-1.sql").read_text().splitlines():
                connection.exec_driver_sql(statement)
    with closing(Service(database)) as service:
        ada = Caller(service).sign_in()
        assert ada.games() == ["1,AAAAAAAAAAA,spider1-7,P,1000,1000,0,500,0,0,1,,__"]
        assert ada.standings()["best"] == [{"place": 1, "score": 1190, "name": "Ada", "you": True, "moves": None}]
