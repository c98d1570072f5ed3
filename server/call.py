"""What the service knows while it answers one request."""

from typing import NamedTuple

from .database import Database
from .limits import Limits


class Call(NamedTuple):
    database: Database
    limits: Limits
    now: int  # the service's clock, in Unix milliseconds
    address: str  # a keyed hash of the caller's
    token: str | None = None
    account: str | None = None  # the token's, when the request arrived
    device: str | None = None  # the random ID of a player without an account

    @property
    def sender(self) -> str:
        """Whose rate this counts against. A whole school may share an address."""
        return self.account or self.address
