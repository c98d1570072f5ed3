"""Counts what a profile has on this device, for the questions that are asked before it is moved or erased."""

from spider.history import profiles
from spider.history.belongings import GAME
from spider.history.storage.saves import Saves
from spider.history.storage.store import Store

from .outbox import Outbox
from .state import Deleted, former_accounts, stored_accounts


def count(saves: Saves, account: str = "") -> dict[str, int]:
    """How many of each kind of belonging an account has here, or the guest."""
    return profiles.count(Store(saves, account))


def count_games(saves: Saves, account: str = "") -> int:
    return count(saves, account).get(GAME, 0)


def count_unsynced(saves: Saves) -> int:
    """The games of all accounts on this device, hidden ones too, whose latest moves are nowhere else."""
    deleted = {former.account for former in former_accounts(saves) if isinstance(former, Deleted)}
    return sum(
        count_games(saves, account) if account in deleted else len(Outbox(Store(saves, account)).ids())
        for account in stored_accounts(saves)
    )
