"""Tries every legal move, to say whether a card can still be turned or a run finished."""

from collections.abc import Iterable

from spider.rules.actions import Play
from spider.rules.position import Position
from spider.rules.unknown import unnamed
from spider.solver import core
from spider.solver.exhaustive import explore
from spider.solver.task import Effort, Task

from .visible import masked

BUDGET, ROOM = 1_000_000, 200_000  # positions tried, and kept


def dead_end(position: Position) -> Task[bool]:
    """Whether it is proven that no line of play can turn a card, finish a run or deal."""
    if position.won or position.stock or unnamed(position):  # gaps can always be filled, or else need not be
        return False
    everything = core.Exhaustion(masked(position), to_win=False, shortest=False, room=ROOM)
    yield from explore(everything, Effort(BUDGET), BUDGET)
    return everything.proven()


def way_to_progress(view: Position, barred: Iterable[Position]) -> Task[tuple[Play, ...] | None]:
    """Tries the moves that a beam leaves out: first for the shortest way, then for a long one that is not barred."""
    effort, near = Effort(BUDGET), core.Exhaustion(view, to_win=False, shortest=True, room=ROOM)
    plays = yield from explore(near, effort, BUDGET // 4)
    if plays or near.proven():
        return plays
    far = core.Exhaustion(view, to_win=False, shortest=False, room=ROOM)
    for position in barred:
        far.bar(position)
        yield effort.progress
    return (yield from explore(far, effort, effort.left))
