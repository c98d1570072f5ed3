"""Joins copies of a history, for tabs, backups and accounts alike.

Order and repetition make no difference. A copy of a game gives way to one that went on from it;
where two copies went different ways, both lines are kept under the game's ID.
"""

from collections.abc import Iterable
from itertools import pairwise

from .annotations import LINE_MARKS, pooled
from .record import LEFT, WON, Record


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
    if len(copies) == 1 or len(copies := list(set(copies))) == 1:
        return copies
    copies = sorted(pooled(copies), key=_progress)
    # A win gives way only to a copy of itself: of a game won on two devices, the first win must stay.
    wins = {(copy.touched, copy.steps, copy.log): copy for copy in copies if copy.state == WON}
    replayable = {(touched, steps) for touched, steps, log in wins if log}
    won = [win for win in wins.values() if win.log or (win.touched, win.steps) not in replayable]
    # In the order of their logs, whatever went on from a copy comes straight after it.
    by_log = sorted((copy for copy in copies if copy.has_replay), key=lambda copy: copy.log)
    ends = [copy for copy, following in pairwise(by_log) if not following.log.startswith(copy.log)] + by_log[-1:]
    # Without its log, a copy cannot show that it went on from another, nor that another did not go on from it.
    if not copies[-1].has_replay:
        ends.append(copies[-1])
    others = [end for end in ends if end.state != WON]
    # The first win leads; without a win, the line played last.
    won.sort(key=lambda win: (win.touched, _progress(win)))
    return won + sorted(others, key=lambda line: (line.stamp, _progress(line)), reverse=True)


def _progress(copy: Record) -> tuple[object, ...]:
    """Of all that `pooled` leaves as it is, so that pooling never changes the order."""
    marks = [mark for mark in copy.marks if mark in LINE_MARKS]
    return (
        copy.steps, copy.state == WON, copy.stamp, copy.state == LEFT, copy.has_replay, copy.seconds, len(marks), marks,
        copy.score, copy.moves, copy.undos, copy.began, copy.deal_id, copy.log,
        copy.earlier_seconds, copy.starting_seconds, copy.bookmarks, copy.groups, copy.removed_bookmarks,
    )  # fmt: skip
