"""Searches for a puzzle's goal by every legal move, with no deal, and no card turned before the last move."""

from typing import NamedTuple

from spider.rules.actions import Play
from spider.rules.cards import ACE, KING, make_face
from spider.rules.counting import face_up_counts
from spider.rules.position import Position
from spider.solver import core
from spider.solver.exhaustive import explore
from spider.solver.task import Effort, Task

from .visible import masked

BUDGET, ROOM = 600_000, 100_000  # positions tried, and kept
ANY_LENGTH = 2 * ROOM  # moves; no line is that long, so only what can never meet the goal is left out


class Wanted(NamedTuple):
    """What is still to be done."""

    turn: bool  # a card
    runs: int  # to finish
    empty: int  # columns at the end


def out_of_reach(position: Position, wanted: Wanted) -> Task[bool]:
    """Whether it is proven that no moves meet the goal. A search that is too large proves nothing."""
    everything = _search(position, wanted, ANY_LENGTH, shortest=False)
    yield from explore(everything, Effort(BUDGET), BUDGET)
    return everything.proven()


def shortest_way(position: Position, wanted: Wanted, most_moves: int) -> Task[tuple[Play, ...] | None]:
    """A way than which none is shorter. None if there is none within `most_moves`, or the search is too large."""
    effort = Effort(BUDGET)
    for moves in range(1, most_moves + 1):  # a tight limit leaves out far more than it costs to begin again
        everything = _search(position, wanted, moves, shortest=True)
        plays = yield from explore(everything, effort, effort.left)
        if not everything.proven():
            return plays
    return None


def _search(position: Position, wanted: Wanted, most_moves: int, *, shortest: bool) -> "core.Exhaustion":
    view, showing = masked(position._replace(stock=())), face_up_counts(position)
    finishable = sum(min(showing[make_face(rank, suit)] for rank in range(ACE, KING + 1)) for suit in range(4))
    cards_left = sum(map(len, view.columns)) - KING * wanted.runs
    everything = core.Exhaustion(view, to_win=False, shortest=shortest, room=ROOM)
    everything.aim_at(core.Target(sum(view.hidden), wanted.turn, cards_left, wanted.empty, finishable), most_moves)
    return everything
