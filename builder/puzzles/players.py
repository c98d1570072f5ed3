"""The players whose games the puzzles come from, and the rules of thumb that a puzzle has to defeat."""

from collections.abc import Callable, Iterator
from random import Random

from spider.rules.actions import Move
from spider.rules.cards import ACE, fits, follows, rank
from spider.rules.deals import Deal
from spider.rules.position import Position
from spider.solver.fair.analysis import NARROW
from spider.solver.fair.model import new_planner, quick_plan
from spider.solver.fair.visible import masked

# How wide each player searches, and the share of its choices that it makes by a rule of thumb instead.
STRENGTHS = ((1, 0.6), (2, 0.3), (8, 0.1), (30, 0.0))
MOST_MOVES = 40  # by one rule of thumb

Preference = Callable[[Position, Move], tuple[int, ...]]


def positions_of_game(deal: Deal, dice: Random) -> Iterator[Position]:
    """Each position at which the player has just seen something new."""
    width, careless = dice.choice(STRENGTHS)
    planner, position = new_planner(deal.variant, NARROW | {"width": width}), deal.opening()
    while not position.won:
        yield position
        view = masked(position)
        habit = by_preference(view, dice.choice(PREFERENCES)) if dice.random() < careless else []
        plays = habit or quick_plan(planner, view)
        if not plays:
            return
        for play in plays:
            position = position.play(play)


def rules_of_thumb(view: Position) -> Iterator[list[Move]]:
    """What each rule would play, up to the first card that turns."""
    for column in range(len(view.columns)):
        yield _by_digging(view, column)
    for preference in PREFERENCES:
        yield by_preference(view, preference)


def by_preference(start: Position, preference: Preference) -> list[Move]:
    """Makes the most attractive of the moves that plainly gain something, again and again."""
    position, moves = start, list[Move]()
    while position.hidden == start.hidden and len(moves) < MOST_MOVES:
        gaining = [move for move in _whole_runs(position) if _gains(position, move)]
        if not gaining:
            break
        moves.append(max(gaining, key=lambda move: preference(position, move)))
        position = position.play(moves[-1])
    return moves


def _by_digging(start: Position, column: int) -> list[Move]:
    """Takes run after run off one column, each to its best place."""
    position, moves = start, list[Move]()
    while position.hidden == start.hidden:
        size = position.movable(column)
        choices = [Move(column, target, size) for target in position.targets(column, size)]
        if not choices:
            break
        moves.append(max(choices, key=lambda move: _own_suit_first(position, move)))
        position = position.play(moves[-1])
    return moves


def _whole_runs(position: Position) -> Iterator[Move]:
    """The first empty column stands for them all."""
    takers: dict[int, list[int]] = {}  # by the rank that they take, or 0 for any
    for target, pile in enumerate(position.columns):
        if not pile or rank(pile[-1]) != ACE:
            takers.setdefault(rank(pile[-1]) - 1 if pile else 0, []).append(target)
    for source, pile in enumerate(position.columns):
        if size := position.movable(source):
            for target in takers.get(rank(pile[-size]), []) + takers.get(0, [])[:1]:
                yield Move(source, target, size)


def _gains(position: Position, move: Move) -> bool:
    cards = position.face_up(move.source)
    lies_well = move.size < len(cards) and fits(cards[-move.size], cards[-move.size - 1])
    if position.columns[move.target]:
        return _joins(position, move) or not lies_well
    return not lies_well and move.size < len(position.columns[move.source])


def _joins(position: Position, move: Move) -> bool:
    onto = position.columns[move.target]
    return bool(onto) and follows(position.columns[move.source][-move.size], onto[-1])


def _own_suit_first(position: Position, move: Move) -> tuple[int, ...]:
    return _joins(position, move), bool(position.columns[move.target]), rank(position.columns[move.source][-move.size])


def _turning_first(position: Position, move: Move) -> tuple[int, ...]:
    uncovers = move.size == len(position.face_up(move.source))
    return bool(position.columns[move.target]), uncovers, *_own_suit_first(position, move)


def _short_columns_first(position: Position, move: Move) -> tuple[int, ...]:
    return bool(position.columns[move.target]), move.size - len(position.columns[move.source]), _joins(position, move)


PREFERENCES: tuple[Preference, ...] = (_own_suit_first, _turning_first, _short_columns_first)
