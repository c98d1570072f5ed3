"""A browser's storage and clock, in memory."""

from datetime import UTC

from spider.history.storage.browser import BLOCKED, FULL, StorageRefused
from spider.rules.days import DAY_MS, parse_day

QUOTA = 5_242_880


class MemoryStorage:
    """Set `room` or `blocked` to make it refuse. `reads` lists the keys read, and `states` each state written.

    `replays` is IndexedDB. It answers at once unless `is_slow` is set; requests then wait for `answer`.
    Set `refuses_replays` to make it refuse.
    """

    def __init__(self, items=()):
        self.items = dict(items)
        self.room, self.blocked = QUOTA, False
        self.reads, self.states = [], []
        self.replays, self.refuses_replays = {}, False
        self.is_slow, self.requests = False, []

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

    def add_replays(self, rows, done):
        def add():
            for game, row in rows.items():
                self.replays[game] = list(dict.fromkeys([*self.replays.get(game, ()), row]))
            return True

        self._request(add, lambda answer: done(answer is True))

    def read_replays(self, ids, done):
        self._request(lambda: [row for game in ids for row in self.replays.get(game, ())], done)

    def remove_replays(self, ids):
        self._request(lambda: [self.replays.pop(game, None) for game in ids])

    def clear_replays(self):
        self._request(self.replays.clear)

    def answer(self, most=None):
        """Answers the oldest `most` requests, or goes on until there is none."""
        answered = 0
        while self.requests and answered != most:
            work, done = self.requests.pop(0)
            done(None if self.blocked or self.refuses_replays else work())
            answered += 1

    def _request(self, work, done=lambda _: None):
        self.requests.append((work, done))
        if not self.is_slow:
            self.answer()

    def _check(self):
        if self.blocked:
            raise StorageRefused(BLOCKED)


class Clock:
    """Call it for Unix milliseconds. Each reading is one later than the last."""

    def __init__(self, day="2027-01-30"):
        self.zone = UTC
        self.set(day)

    def set(self, day, hour=12.0):
        self.time = parse_day(day) * DAY_MS + round(hour * 3_600_000)

    def advance(self, *, days=0, seconds=0):
        self.time += round(days * DAY_MS + seconds * 1000)

    def __call__(self):
        self.time += 1
        return self.time
