"""Migrations, and what each release stored."""

from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from spider.history.record import parse_record
from spider.history.settings import parse_settings
from spider.server import tables
from spider.server.database import Database
from spider.server.migrations import migrate
from spider.server.refusal import CannotStart
from tests.server.callers import Caller, accepted, at_once
from tests.server.released import fill_as_released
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
    fill_as_released(database, "1")
    with closing(Service(database)) as service:
        ada = Caller(service).sign_in()
        assert list(map(parse_record, ada.games())) == [
            parse_record("1,AAAAAAAAAAA,spider1-7,P,1000,1000,0,500,0,0,1,,__")
        ]
        assert ada.standings()["best"] == [{"place": 1, "score": 1190, "name": "Ada", "you": True, "moves": None}]


def test_data_of_version_2_still_serves(database):
    fill_as_released(database, "2")
    with closing(Service(database)) as service:
        ada, guest = Caller(service), Caller(service)
        ada.headers["Authorization"] = f"Bearer {accepted(ada.post('outcome', key='a' * 32))['token']}"
        synced = accepted(ada.sync())
        assert synced["account"]["code_kept"] and not service.dump()["attempts"]
        assert synced["games"] == ["2,AAAAAAAAAAA,spider1-7,P,1000,1000,0,500,0,0,2,,____,b=1,h=1"]
        assert parse_settings(synced["settings"]).chosen == {"table": (5, "wine"), "lesson:moving": (6, "done")}
        assert ada.sign_in().standings()["scores"] == [[1100, 1], [1080, 1]]
        guest.headers["Spider-Player"] = "g" * 32
        assert guest.standings()["you"]["place"] == 2
        assert guest.finish(game="BBBBBBBBBBB").json()["reason"] == "withdrawn"


def test_a_postgresql_database_without_a_locale_serves(postgres):
    with closing(Service(postgres.new_database("ENCODING 'SQL_ASCII' TEMPLATE template0"))) as service:
        Caller(service).sign_up("Zoë 蜘蛛")
        assert accepted(Caller(service).sign_in("zoë 蜘蛛").sync())["account"]["name"] == "Zoë 蜘蛛"
