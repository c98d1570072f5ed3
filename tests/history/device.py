"""A browser's storage and clock in memory, and tabs that share them."""

from spider.history.saves import BLOCKED, FULL, Saves, StorageRefused
from spider.history.sitting import Sitting
from spider.history.statistics import counted, figures
from spider.history.store import Store
from spider.rules.days import DAY_MS, parse_day
from spider.rules.notation import parse_actions, parse_deal
from tests.rules.games import WINS

QUOTA = 5_242_880


class Device:
    def __init__(self, items=(), day="2027-01-30"):
        self.items = dict(items)
        self.room, self.blocked = QUOTA, False
        self.told, self.reads, self.states = [], [], []
        self.set_clock(day)

    def set_clock(self, day, hour=12.0):
        self.time = parse_day(day) * DAY_MS + round(hour * 3_600_000)

    def now(self):
        self.time += 1
        return self.time

    def store(self):
        return Store(Saves(self, self.told.append))

    def tab(self):
        return Sitting(self.store(), self.now)

    def figures(self):
        return figures(counted(self.store().records()))

    @property
    def used(self):
        return sum(len(key) + len(value) for key, value in self.items.items())

    def get(self, key):
        self._check()
        self.reads.append(key)
        return self.items.get(key)

    def set(self, key, value):
        self._check()
        if self.used + len(value) - len(self.items.get(key, "")) > self.room:
            raise StorageRefused(FULL)
        self.items[key] = value
        self.states.append(dict(self.items))

    def remove(self, key):
        self._check()
        self.items.pop(key, None)

    def keys(self):
        self._check()
        return list(self.items)

    def _check(self):
        if self.blocked:
            raise StorageRefused(BLOCKED)


def play(tab, deal_id, steps=slice(None)):
    """Opens a deal and plays that part of its known win."""
    tab.open_deal(parse_deal(deal_id))
    tab.act(*parse_actions(WINS[deal_id])[steps])
    return tab
