"""`./build.sh bench history`: the native CPU time of work on a long history, each as a ratio to a baseline."""

import gc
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


def _milliseconds(work):
    gc.collect()
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def _compare(what, work, baseline, most, rounds=5):
    """The two take turns and the middle round counts, so that a change in the machine's speed cancels out."""
    pairs = [(_milliseconds(work), _milliseconds(baseline)) for _ in range(rounds)]
    pairs.sort(key=lambda pair: pair[0] / pair[1])
    return ratio(what, *pairs[rounds // 2], most)


def _absorb(games, at_a_time):
    store = Store(Saves(MemoryStorage(), print))
    for at in range(0, len(games), at_a_time):
        store.absorb(games[at : at + at_a_time], synced=True, now=NOON)
    return store


def figures():
    chance, game = random.Random(1), played(hints=1, bookmarks=(1,))
    copies = [game._replace(steps=20, log="".join(chance.choices(["__", "--"], k=20))) for _ in range(8000)]
    yield _compare(
        "Merging 8,000 copies of a game, to ten times 800",
        lambda: merge(copies),
        lambda: [merge(copies[at : at + 800]) for at in range(0, 8000, 800)],
        1.7,
    )

    won, lost = played(moves="D U " * 50, state=WON), played(moves="D U " * 50, state=LEFT)
    games = many(10_000, won) + many(10_000, lost, seed=2)
    rows = [game.write() for game in games]

    def absorb_at_once():
        return _absorb(games, len(games))

    def parse():
        return [parse_record(row) for row in rows]

    def count():
        return figures_of(variant_history(store, "spider4", NOON).games)

    store = absorb_at_once()
    yield _compare(
        "20,000 games in a sync's pages, to all at once", lambda: _absorb(games, PAGE_GAMES), absorb_at_once, 4
    )
    yield _compare("Storing 20,000 games, to parsing them", absorb_at_once, parse, 6)
    yield _compare("The statistics of 20,000 games, to parsing them", count, parse, 1.4)


def main(_argv: list[str]) -> int:
    return report(figures())
