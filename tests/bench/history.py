"""`./build.sh bench history`: the native CPU time of work on a long history, each as a ratio to a baseline."""

import random
import time

from spider.history.merge import merge
from spider.history.record import LEFT, WON, parse_record
from spider.history.statistics.figures import figures as figures_of
from spider.history.statistics.variant_history import variant_history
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
    return store


def _statistics(store):
    figures_of(variant_history(store, "spider4", NOON).games)


def _parse(rows):
    return [parse_record(row) for row in rows]


def figures():
    chance, game = random.Random(1), played(hints=1, bookmarks=(1,))
    copies = [game._replace(steps=20, log="".join(chance.choices(["__", "--"], k=20))) for _ in range(8000)]
    all_copies, a_tenth = _milliseconds(merge, copies), _milliseconds(merge, copies[:800])
    yield ratio("Merging 8,000 copies of one game, to 800", all_copies, a_tenth, 15)

    won, lost = played(moves="D U " * 50, state=WON), played(moves="D U " * 50, state=LEFT)
    games = many(10_000, won) + many(10_000, lost, seed=2)
    paged, whole = _milliseconds(_absorb, games, PAGE_GAMES), _milliseconds(_absorb, games, len(games))
    yield ratio("20,000 games in a sync's pages, to all at once", paged, whole, 4)

    parsing = _milliseconds(_parse, [game.write() for game in games])
    yield ratio("Storing 20,000 games, to parsing them", whole, parsing, 9)
    statistics = _milliseconds(_statistics, _absorb(games, len(games)))
    yield ratio("The statistics of 20,000 games, to parsing them", statistics, parsing, 9)


def main(_argv: list[str]) -> int:
    return report(figures())
