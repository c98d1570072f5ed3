"""Joins copies of a history, for tabs, backups and accounts alike.

Order and repetition make no difference. A copy of a game gives way to one that went on from it. Where two copies went
different ways, both are kept under the game's ID, and one of them leads.
"""

from collections.abc import Iterable
from itertools import pairwise

from .pooling import OWN_MARKS, pooled
from .record import LEFT, WON, Record


def merge(records: Iterable[Record]) -> list[Record]:
    """Sorted by ID, with each game's leading copy first."""
    copies: dict[str, list[Record]] = {}
    for record in records:
        copies.setdefault(record.id, []).append(record)
    return [copy for game in sorted(copies) for copy in _merge_game(copies[game])]


def leading(merged: Iterable[Record]) -> list[Record]:
    """Of the result of `merge`, the one copy of each game that counts."""
    first: dict[str, Record] = {}
    for record in merged:
        first.setdefault(record.id, record)
    return list(first.values())


def _merge_game(copies: list[Record]) -> list[Record]:
    """The first win leads. Without a win, the copy that was played last does."""
    if len(copies) > 1:
        copies = list(set(copies))
    if len(copies) == 1:
        return copies
    copies = sorted(pooled(copies), key=_progress)
    wins = sorted(_different_wins(copies), key=lambda win: (win.touched, _progress(win)))
    others = [copy for copy in _furthest(copies) if copy.state != WON]
    return wins + sorted(others, key=lambda copy: (copy.stamp, _progress(copy)), reverse=True)


def _different_wins(copies: list[Record]) -> list[Record]:
    """A win gives way only to a copy of itself: of a game won on two devices, the first win must stay."""
    wins = {(copy.touched, copy.steps, copy.log): copy for copy in copies if copy.state == WON}.values()
    with_moves = {(win.touched, win.steps) for win in wins if win.log}
    return [win for win in wins if win.log or (win.touched, win.steps) not in with_moves]


def _furthest(copies: list[Record]) -> list[Record]:
    """Of copies in the order of their progress, those that no other went on from."""
    # In the order of their logs, whatever went on from a copy comes straight after it.
    by_log = sorted((copy for copy in copies if copy.has_replay), key=lambda copy: copy.log)
    furthest = [copy for copy, following in pairwise(by_log) if not following.goes_on_from(copy)] + by_log[-1:]
    # Without its log, a copy cannot show that it went on from another, nor that another did not go on from it.
    if not copies[-1].has_replay:
        furthest.append(copies[-1])
    return furthest


def _progress(copy: Record) -> tuple[object, ...]:
    """Orders copies by how far they got. The later entries only break ties, so that every device agrees."""
    marks = [mark for mark in copy.marks if mark in OWN_MARKS]
    return (
        copy.steps, copy.state == WON, copy.stamp, copy.state == LEFT, copy.has_replay, copy.seconds, len(marks), marks,
        copy.score, copy.moves, copy.undos, copy.began, copy.local_day or 0, copy.deal_id, copy.log,
        copy.earlier_seconds, copy.starting_seconds, copy.bookmarks, copy.groups, copy.removed_bookmarks,
    )  # fmt: skip
