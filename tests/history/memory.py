"""A browser's storage and clock, in memory."""

from spider.history.storage.saves import BLOCKED, FULL, StorageRefused
from spider.rules.days import DAY_MS, parse_day

QUOTA = 5_242_880


class MemoryStorage:
    """Set `room` or `blocked` to make it refuse. `reads` lists the keys read, and `states` each state written."""

    def __init__(self, items=()):
        self.items = dict(items)
        self.room, self.blocked = QUOTA, False
        self.reads, self.states = [], []

    @property
    def used(self):
        return sum(len(key) + len(value) for key, value in self.items.items())

    def get(self, key):
        self._check()
        self.reads.append(key)
        return self.items.get(key)

    def set(self, key, value):
        self._check()
        growth = len(value) - len(self.items[key]) if key in self.items else len(key) + len(value)
        if growth > 0 and self.used + growth > self.room:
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


class Clock:
    """Call it for Unix milliseconds. Each reading is one later than the last."""

    def __init__(self, day="2027-01-30"):
        self.set(day)

    def set(self, day, hour=12.0):
        self.time = parse_day(day) * DAY_MS + round(hour * 3_600_000)

    def advance(self, *, days=0, seconds=0):
        self.time += round(days * DAY_MS + seconds * 1000)

    def __call__(self):
        self.time += 1
        return self.time
