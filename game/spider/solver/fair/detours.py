"""Finds wasted moves: a shorter way to the same table, which needs no card that the player had not seen."""

from collections import Counter
from heapq import heappop, heappush
from itertools import count, pairwise

from spider.rules.actions import DEAL, Move, Play
from spider.rules.cards import Card
from spider.rules.position import Position
from spider.solver.findings import Detour
from spider.solver.task import Task, part

from .endgame import short_finish
from .paths import Path
from .stretches import Leg, Stretch

BUDGET = 120  # positions whose moves are tried

Link = tuple[Card, Card]  # a card, after the one that it lies on


def detour_in(leg: Leg) -> Task[Detour | None]:
    if len(leg.plays) < 2:
        return None
    path = Path(leg.view)
    for play in leg.plays:
        path.add(play)
        yield 0.0
    moves = [play for play in path.plays if isinstance(play, Move)]
    goal = path.views[len(moves) - 1].lay(moves[-1]) if moves else leg.view
    shorter: tuple[Play, ...] = (yield from _shortest(leg.view, goal, len(moves) - 1)) or tuple(moves)
    if leg.plays[-1] == DEAL:
        shorter += (DEAL,)
    return _if_wasteful(Detour(leg.start, leg.plays, shorter))


def detour_in_ending(stretch: Stretch) -> Task[Detour | None]:
    """For the stretch that wins a game, in which every card is face up."""
    plays = tuple(play for leg in stretch for play in leg.plays)
    shorter = yield from part(short_finish(stretch[0].view), 0.0, 0.0)
    return _if_wasteful(Detour(stretch[0].start, plays, shorter)) if shorter else None


def _if_wasteful(detour: Detour) -> Detour | None:
    return detour if detour.wasted > 0 else None


def _shortest(start: Position, goal: Position, most: int) -> Task[tuple[Move, ...] | None]:
    """An A* search. A move changes what one card lies on, so each of the goal's links that is missing takes a move."""
    wanted, order = _links(goal), count()
    waiting: list[tuple[int, int, int, Position, tuple[Move, ...]]] = [(0, 0, next(order), start, ())]
    shortest = {start.columns: 0}
    for _ in range(BUDGET):
        if not waiting:
            break
        *_, view, moves = heappop(waiting)
        surplus = _links(view)
        surplus.subtract(wanted)
        missing = sum(-number for number in surplus.values() if number < 0)
        for move in view.legal():
            if not isinstance(move, Move):
                continue
            broken, made = _changed_links(view, move)
            left = missing
            if broken != made:
                left += (0 if surplus[broken] > 0 else 1) - (1 if surplus[made] < 0 else 0)
            if len(moves) + 1 + left > most:
                continue
            after = view.lay(move)
            if after.columns == goal.columns:
                return (*moves, move)
            if after.settled() is after and shortest.get(after.columns, most) > len(moves) + 1:
                shortest[after.columns] = len(moves) + 1
                heappush(waiting, (len(moves) + 1 + left, left, next(order), after, (*moves, move)))
        yield 0.0
    return None


def _links(view: Position) -> Counter[Link]:
    return Counter(link for column, pile in enumerate(view.columns) for link in pairwise((_floor(column), *pile)))


def _changed_links(view: Position, move: Move) -> tuple[Link, Link]:
    """The link that a move breaks, and the one that it makes."""
    source, target = ((_floor(column), *view.columns[column]) for column in (move.source, move.target))
    head = source[-move.size]
    return (source[-move.size - 1], head), (target[-1], head)


def _floor(column: int) -> Card:
    """Stands for the table under a column. No card is negative."""
    return -1 - column
