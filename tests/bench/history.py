"""`./build.sh bench history`: how the CPU time of merging and of a first sync grows, natively."""

import random
import time

from spider.history.merge import merge
from spider.history.record import LEFT
from spider.history.storage.saves import Saves
from spider.history.storage.store import Store
from spider.online.protocol import PAGE_GAMES
from tests.history.memory import MemoryStorage
from tests.history.records import NOON, many, played

from .figures import ratio, report


def _milliseconds(work, *arguments):
    def once():
        started = time.process_time()
        work(*arguments)
        return 1000 * (time.process_time() - started)

    return min(once() for _ in range(3))


def _absorb(games, at_a_time):
    store = Store(Saves(MemoryStorage(), print))
    for at in range(0, len(games), at_a_time):
        store.absorb(games[at : at + at_a_time], synced=True, now=NOON)


def figures():
    chance, game = random.Random(1), played(hints=1, bookmarks=(1,))
    lines = [game._replace(steps=20, log="".join(chance.choices(["__", "--"], k=20))) for _ in range(8000)]
    yield ratio("8,000 lines of one game, to 800", _milliseconds(merge, lines), _milliseconds(merge, lines[:800]), 15)
    games = many(20_000, played(moves="D U " * 50, state=LEFT))
    paged, whole = _milliseconds(_absorb, games, PAGE_GAMES), _milliseconds(_absorb, games, len(games))
    yield ratio("20,000 games in a sync's pages, to all at once", paged, whole, 4)


def main(_argv: list[str]) -> int:
    return report(figures())
