"""What the service knows while it answers one request."""

from typing import NamedTuple

from .database import Database
from .limits import Limits


class Call(NamedTuple):
    database: Database
    limits: Limits
    now: int  # the service's clock, in Unix milliseconds
    address: str
    token: str | None
    device: str | None  # the random ID of a player without an account
