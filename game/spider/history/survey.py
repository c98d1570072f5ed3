"""One variant's games at a glance, without making a record of each: that is too slow for a long history.

A page of the archive is cut into columns at once. Only the games that need more than their own line to tell
how they count are parsed and merged: those under way, of several lines, in a slot, Daily Deals and the like.
"""

from collections import Counter
from collections.abc import Container
from functools import cache
from itertools import compress, repeat
from typing import NamedTuple

from .clock import SLACK_MS
from .merge import leading, merge
from .outcome import Outcome
from .record import PLAYING, SHOWN, UNCOUNTED, WON, Record, parse_record
from .statistics import counted, variant_of
from .store import Store

_FIELDS = 13  # of a line, with those of version 2 joined to its log
_number = cache(int)  # few differ, and looking one up is quicker than reading it


class Survey(NamedTuple):
    variants: set[str]  # the IDs of all that have been played
    games: list[Outcome]  # as `statistics.counted` gives them
    parsed: list[Record]  # merged; every line that is not in `games` is here
    uncounted: list[Record]  # the leading lines of practice, and of games under way


def survey(store: Store, variant: str, now: int, on_table: Container[str] = ()) -> Survey:
    in_slots = store.in_slots()
    variants = {variant_of(record.deal_id) for record in in_slots}
    games: list[Outcome] = []
    lines: list[str] = []
    for page in filter(None, store.pages()):
        try:
            found, plain, others = _skim(page, variant, now, {record.id for record in in_slots})
        except ValueError:  # it holds something damaged or newer
            found, plain, others = set(), [], page.split("\n")
        variants |= found
        games += plain
        lines += others
    records = merge([*in_slots, *store.saves.sort_out(lines, parse_record).read])
    variants.update(variant_of(record.deal_id) for record in records)
    records = [record for record in records if variant_of(record.deal_id) == variant]
    counts = counted(records, now, on_table)
    games += (_outcome(record, now) for record in counts)
    games.sort()
    ids = {record.id for record in counts}
    return Survey(variants, games, records, [record for record in leading(records) if record.id not in ids])


def latest(store: Store, found: Survey, most: int, now: int) -> list[Record]:
    """The lines of its latest games, counted or not, newest first."""
    parsed = {record.id for record in found.parsed}
    lines = [line for game in found.games[-most:] if game.id not in parsed for line in store.lines_of(game.id)]
    return sorted([*found.parsed, *lines], key=lambda line: line.played_at(now), reverse=True)[:most]


def _skim(page: str, variant: str, now: int, in_slots: set[str]) -> tuple[set[str], list[Outcome], list[str]]:
    """The page's variants, its plain games of `variant`, and that variant's other lines."""
    _, ids, deals, states, _, touched, seconds, scores, moves, undos, steps, marks, tails = _columns(page)
    kinds = [deal.rpartition("-")[0] for deal in deals]
    variants = {kind: variant_of(kind) for kind in {*kinds}}
    if variant not in variants.values():
        return {*variants.values()}, [], []
    times, apart, last = list(map(int, touched)), in_slots | _repeated(ids), now + SLACK_MS
    is_plain = [
        kind == variant and state != PLAYING and at <= last and game not in apart and UNCOUNTED not in marked
        for kind, state, at, game, marked in zip(kinds, states, times, ids, marks, strict=True)
    ]
    wins = [state == WON and SHOWN not in marked for state, marked in zip(states, marks, strict=True)]
    accuracies: list[int | None] = [None] * len(ids)
    for at, tail in enumerate(tails if "=" in page else ()):
        is_plain[at] &= ";e=" not in tail
        accuracies[at] = _accuracy(tail, steps[at]) if ";a=" in tail else None
    clocks = list(map(_number, seconds))
    numbers = (map(_number, column) for column in (scores, moves, undos))
    rows = zip(times, ids, wins, marks, *numbers, clocks, clocks, accuracies, strict=True)
    plain = list(map(tuple.__new__, repeat(Outcome), compress(rows, is_plain)))  # with no Python call for each
    lines = zip(page.split("\n"), kinds, is_plain, strict=True) if len(plain) < len(ids) else ()
    return {*variants.values()}, plain, [line for line, kind, done in lines if not done and variants[kind] == variant]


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
