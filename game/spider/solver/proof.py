"""Runs the exhaustive search of core/exhaustion.py in slices."""

from __future__ import annotations

from collections.abc import Iterable

from spider.rules.actions import Play
from spider.rules.position import Position

from . import core
from .codes import decoded
from .task import Effort, Task

SLICE = 1500  # positions
PROGRESS_BUDGET = 1_000_000
PROGRESS_ROOM = 200_000


def explore(everything: core.Exhaustion, effort: Effort, most: int) -> Task[tuple[Play, ...] | None]:
    """The line that it finds within `most` positions. It can be run again, and goes on where it stopped."""
    stop = effort.spent + most
    while everything.open() and effort.spent < stop:
        effort.spent += everything.run(min(SLICE, stop - effort.spent))
        yield effort.progress
    found = everything.found()
    return None if found is None else decoded(found)


def way_to_progress(view: Position, barred: Iterable[Position]) -> Task[tuple[Play, ...] | None]:
    """Tries the moves that a beam leaves out: first for the shortest way, then for a long one that is not barred."""
    effort, near = Effort(PROGRESS_BUDGET), core.Exhaustion(view, to_win=False, shortest=True, room=PROGRESS_ROOM)
    plays = yield from explore(near, effort, PROGRESS_BUDGET // 4)
    if plays or near.proven():
        return plays
    far = core.Exhaustion(view, to_win=False, shortest=False, room=PROGRESS_ROOM)
    for position in barred:
        far.bar(position)
        yield effort.progress
    return (yield from explore(far, effort, effort.left))
