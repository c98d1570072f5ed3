"""Brings a database's schema up to date. The service does this each time it starts."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import func, select
from sqlalchemy.exc import DBAPIError

from ..database import Database
from ..refusal import CannotStart

_LOCK = 0x5B1DE5  # any number: hosts that start together take turns under it


def migrate(database: Database, version: str = "head") -> None:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    try:
        with database.writing() as connection:
            if not database.is_sqlite:
                connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
            config.attributes["connection"] = connection
            command.upgrade(config, version)
    except CommandError as error:
        raise CannotStart(f"The database {database} was written by a newer version. ({error})") from None
    except DBAPIError as error:
        raise CannotStart(f"The database {database} cannot be used: {str(error.orig).strip()}") from None
