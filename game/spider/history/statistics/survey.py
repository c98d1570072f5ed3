"""One variant's games at a glance, without making a record of each: that is too slow for a long history.

A page of the archive is cut into columns at once. Only the games that need more than their own line to tell
how they count are parsed and merged: those under way, of several lines, in a slot, Daily Deals and the like.
"""

from collections import Counter
from collections.abc import Container, Iterator, Sequence, Set
from functools import cache, lru_cache
from itertools import chain, compress, repeat
from typing import NamedTuple

from spider.history.clock import is_ahead
from spider.history.merge import leading, merge
from spider.history.record import PLAYING, SHOWN, UNCOUNTED, WON, Record, parse_record
from spider.history.storage.store import Store

from .figures import counted, variant_of
from .outcome import Outcome

_FIELDS = 13  # of a line, with those of version 2 joined to its log
_number = cache(int)  # few differ, and looking one up is quicker than reading it


class Survey(NamedTuple):
    variants: set[str]  # the IDs of all that have been played
    games: list[Outcome]  # as `statistics.counted` gives them
    parsed: list[Record]  # merged; every line that is not in `games` is here
    uncounted: list[Record]  # the leading lines of practice, and of games under way


class Skimmed(NamedTuple):
    """What one page holds."""

    variants: set[str]
    plain: list[Outcome]  # of the variant that was asked for
    others: list[str]  # its other lines


def survey(store: Store, variant: str, now: int, on_table: Container[str] = ()) -> Survey:
    in_slots = store.in_slots()
    variants = {variant_of(record.deal_id) for record in in_slots}
    games: list[Outcome] = []
    lines: list[str] = []
    for skimmed in skim(store, variant):
        variants |= skimmed.variants
        games += skimmed.plain
        lines += skimmed.others
    games.sort()
    ahead = set()
    while games and is_ahead(games[-1].at, now):
        ahead.add(games.pop().id)
    others = [*in_slots, *store.saves.sort_out(lines, parse_record).read, *chain(*store.lines_of_many(ahead).values())]
    records = merge(others)
    variants.update(variant_of(record.deal_id) for record in records)
    records = [record for record in records if variant_of(record.deal_id) == variant]
    counts = counted(records, now, on_table)
    if counts:
        games = sorted([*games, *(_outcome(record, now) for record in counts)])
    ids = {record.id for record in counts}
    return Survey(variants, games, records, [record for record in leading(records) if record.id not in ids])


def latest(store: Store, found: Survey, most: int, now: int) -> list[Record]:
    """The lines of its latest games, counted or not, newest first."""
    parsed = {record.id for record in found.parsed}
    lines = [line for game in found.games[-most:] if game.id not in parsed for line in store.lines_of(game.id)]
    return sorted([*found.parsed, *lines], key=lambda line: line.played_at(now), reverse=True)[:most]


def skim(store: Store, variant: str) -> Iterator[Skimmed]:
    """A page at a time. Each is remembered until it changes, so this can be done ahead."""
    in_slots = {record.id for record in store.in_slots()}
    for page in filter(None, store.pages()):
        try:
            yield _skim(page, variant, frozenset(game for game in in_slots if game in page))
        except ValueError:  # it holds something damaged or newer
            yield Skimmed(set(), [], page.split("\n"))


@lru_cache(maxsize=80)
def _skim(page: str, variant: str, in_slots: frozenset[str]) -> Skimmed:
    _, ids, deals, states, _, touched, seconds, scores, moves, undos, steps, marks, tails = _columns(page)
    kinds = list(map(str.rstrip, deals, repeat("0123456789")))
    variants = {kind: variant_of(kind) for kind in {*kinds}}
    if variant not in variants.values():
        return Skimmed({*variants.values()}, [], [])
    is_plain, wins = [True] * len(ids), list(map(WON.__eq__, states))
    for at in chain(
        _places(kinds, variants.keys() - {f"{variant}-"}),
        _places(states, {PLAYING}.intersection(states)),
        _places(ids, in_slots.intersection(ids) | _repeated(ids)),
        _places(marks, {marked for marked in {*marks} if UNCOUNTED in marked or SHOWN in marked}),
    ):
        is_plain[at] = False
    accuracies: list[int | None] = [None] * len(ids)
    for at, tail in enumerate(tails if ",a=" in page or ",e=" in page else ()):
        if ";e=" in tail:
            is_plain[at] = False
        elif ";a=" in tail:
            accuracies[at] = _accuracy(tail, steps[at])
    clocks = list(map(_number, seconds))
    numbers = (map(_number, column) for column in (scores, moves, undos))
    rows = zip(map(int, touched), ids, wins, marks, *numbers, clocks, clocks, accuracies, strict=True)
    plain = list(map(tuple.__new__, repeat(Outcome), compress(rows, is_plain)))  # with no Python call for each
    lines = zip(page.split("\n"), kinds, is_plain, strict=True) if len(plain) < len(ids) else ()
    others = [line for line, kind, done in lines if not done and variants[kind] == variant]
    return Skimmed({*variants.values()}, plain, others)


def _places(column: Sequence[object], values: Set[object]) -> list[int]:
    return [at for at, value in enumerate(column) if value in values] if values else []


def _columns(page: str) -> list[list[str]]:
    for name in "abceghr" if "=" in page else "":
        page = page.replace(f",{name}=", f";{name}=")
    cells = page.replace("\n", ",").split(",")
    if len(cells) % _FIELDS or not {*cells[::_FIELDS]} <= {"1", "2"}:
        raise ValueError
    return [cells[at::_FIELDS] for at in range(_FIELDS)]


def _repeated(ids: list[str]) -> set[str]:
    return set() if len({*ids}) == len(ids) else {game for game, count in Counter(ids).items() if count > 1}


def _accuracy(tail: str, steps: str) -> int | None:
    accuracy, reviewed = tail.partition(";a=")[2].partition(";")[0].split(".")
    return int(accuracy) if reviewed in ("0", steps) else None


def _outcome(record: Record, now: int) -> Outcome:
    return Outcome(record.played_at(now), *(getattr(record, name) for name in Outcome._fields[1:]))
