"""A puzzle's theme and level, from what its answer does. No person has rated them."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from spider.learning.puzzles import Theme
from spider.rules.actions import Move
from spider.rules.cards import Card, follows
from spider.rules.position import Position

MOST_EFFORT = (3, 5, 7, 10)  # at each level but the last


class Shift(NamedTuple):
    """One move of an answer. None stands for the bare table."""

    card: Card  # the highest that moves
    leaves: Card | None
    onto: Card | None
    splits: bool  # a run
    column: int  # that it goes to
    columns_used: int  # how many that were once empty now hold cards
    is_parked: bool  # it will move again


def level_of(start: Position, moves: Sequence[Move]) -> int:
    """A move that has to be undone later, or that breaks up a run, looks wrong, and so counts twice."""
    effort = sum(2 if shift.is_parked or shift.splits else 1 for shift in _shifts(start, moves))
    return bisect_left(MOST_EFFORT, effort) + 1


def theme_of(start: Position, moves: Sequence[Move]) -> Theme:
    """The first that is true, beginning with the least common skills."""
    shifts, end = _shifts(start, moves), start
    for move in moves:
        end = end.play(move)
    leaving = {card for run in end.runs[len(start.runs) :] for card in run}
    parked = [shift for shift in shifts if shift.is_parked]
    themes: dict[Theme, bool] = {
        "use_run": any(shift.onto in leaving and shift.card not in leaving for shift in parked),
        "swap": _swaps_suits(shifts),
        "two_columns": any(shift.columns_used > 1 for shift in shifts),
        "spare": any(shift.onto is not None for shift in parked),
        "park": bool(parked),
        "split": any(shift.splits for shift in shifts),
        "make_room": any(shift.onto is None and start.columns[shift.column] for shift in shifts),
    }
    return next((theme for theme, is_true in themes.items() if is_true), "order")


def _swaps_suits(shifts: list[Shift]) -> bool:
    began = {shift.card: shift.leaves for shift in reversed(shifts)}
    ended = {shift.card: shift.onto for shift in shifts}
    joined = [card for card, onto in ended.items() if onto is not None and follows(card, onto)]
    return any(
        one != other and ended[one] == began[other] and ended[other] == began[one] and began[one] is not None
        for one in joined
        for other in ended
    )


def _shifts(start: Position, moves: Sequence[Move]) -> list[Shift]:
    shifts, position, once_empty = [], start, set[int]()
    for move in moves:
        once_empty |= {column for column, pile in enumerate(position.columns) if not pile}
        source, target = position.columns[move.source], position.columns[move.target]
        leaves = source[-move.size - 1] if move.size < len(source) else None
        splits = move.size < position.movable(move.source)
        position = position.play(move)
        used = sum(bool(position.columns[column]) for column in once_empty)
        shifts.append(
            Shift(source[-move.size], leaves, target[-1] if target else None, splits, move.target, used, False)
        )
    cards = [shift.card for shift in shifts]
    return [shift._replace(is_parked=shift.card in cards[at + 1 :]) for at, shift in enumerate(shifts)]
