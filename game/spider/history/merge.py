"""Joins copies of a history, for tabs, backups and accounts alike.

Order and repetition make no difference. A copy of a game gives way to one that went on from it;
where two copies went different ways, both lines are kept under the game's ID.
"""

from collections.abc import Iterable

from .record import ASSISTED, LEFT, WON, Record


def merge(records: Iterable[Record]) -> list[Record]:
    """Sorted by ID, and each game's leading line first."""
    copies: dict[str, list[Record]] = {}
    for record in records:
        copies.setdefault(record.id, []).append(record)
    return [line for game in sorted(copies) for line in _lines(copies[game])]


def leading(merged: Iterable[Record]) -> list[Record]:
    """Of the result of `merge`, the one line of each game that counts."""
    first: dict[str, Record] = {}
    for record in merged:
        first.setdefault(record.id, record)
    return list(first.values())


def _lines(copies: list[Record]) -> list[Record]:
    if len(copies) == 1:
        return copies
    # Hidden cards that were seen on one device were seen.
    if any(ASSISTED in copy.marks for copy in copies):
        copies = [copy.marked(ASSISTED) for copy in copies]
    kept: list[Record] = []
    for copy in sorted(copies, key=_progress, reverse=True):
        if not any(_went_on_from(later, copy) for later in kept):
            kept.append(copy)
    return sorted(kept, key=_lead)


def _progress(copy: Record) -> tuple[object, ...]:
    return copy.state == WON, copy.steps, copy.touched, copy.state == LEFT, copy.seconds, copy.has_replay, copy


def _went_on_from(later: Record, earlier: Record) -> bool:
    if later.state == earlier.state == WON and later.touched != earlier.touched:
        return False  # won on two devices: the first win must stay
    if not (later.has_replay and earlier.has_replay):
        return later.steps >= earlier.steps
    return later.log.startswith(earlier.log)


def _lead(line: Record) -> tuple[object, ...]:
    """The first win leads; without a win, the line played last."""
    return (0, line.touched, line) if line.state == WON else (1, -line.touched, line)
