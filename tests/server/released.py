"""Databases as the releases left them. Version 1 is commit 0933533, and version 2 is 6a86915. Never edit a sample."""

from contextlib import closing
from pathlib import Path

from spider.server.database import Database
from spider.server.migrations import migrate


def fill_as_released(address, version):
    with closing(Database(address)) as database:
        migrate(database, version)
        with database.writing() as connection:
            for statement in Path(__file__).with_name(f"version-{version}.sql").read_text().splitlines():
                connection.exec_driver_sql(statement)
