"""One browser, and tabs that share it."""

from spider.controller.games.games import Games
from spider.history.sharing import backup
from spider.history.statistics.figures import counted, figures
from spider.history.storage.saves import Saves
from spider.history.storage.store import Store
from spider.rules.notation import parse_actions, parse_deal
from tests.history.memory import QUOTA as QUOTA
from tests.history.memory import Clock, MemoryStorage
from tests.rules.games import WINS


class Device(MemoryStorage):
    def __init__(self, items=(), day="2027-01-30"):
        super().__init__(items)
        self.told = []
        self.now = Clock(day)
        self.set_clock = self.now.set

    def store(self):
        return Store(Saves(self, self.told.append))

    def tab(self):
        return Games(self.store(), self.now)

    def figures(self):
        store = self.store()
        return figures(counted(store.records(), self.now(), store.on_table()))


def backup_text(store):
    texts = []
    backup.make(store, texts.append)
    return texts[0]


def play(tab, deal_id, steps=slice(None)):
    """Opens a deal and plays that part of its known win."""
    tab.open_deal(parse_deal(deal_id))
    tab.act(*parse_actions(WINS[deal_id])[steps])
    return tab
