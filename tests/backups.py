"""A history for tests to import."""

from spider.history.record import LEFT
from spider.history.settings import Settings
from spider.history.sharing.backup import Backup
from spider.rules.days import DAY_MS, FIRST_DAILY
from tests.history.records import played

OTHER_DEAL = "daily-2027-01-31"


def history():
    """A win, a loss after 20 actions and another win, all in one suit. The last two are of spider1-5."""
    day = FIRST_DAILY * DAY_MS
    games = [played(OTHER_DEAL, None, day), played(moves=20, at=day + 1, state=LEFT), played(moves=None, at=day + 2)]
    return Backup(Settings(), games).write()
