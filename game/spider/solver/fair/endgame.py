"""Wins a game in which every card is face up. Finish for me and the hints both ask here, so they agree."""

from collections.abc import Sequence

from spider.rules.actions import Play
from spider.rules.position import Position
from spider.rules.unknown import has_unknown
from spider.solver import core
from spider.solver.exhaustive import explore
from spider.solver.task import Effort, Task, part
from spider.solver.winning.shortest import short_win
from spider.solver.winning.tidy import polished

from .visible import masked

WIDTHS = (16, 256)
BUDGET = 60_000  # positions, for the beams and again for the search of every move


def short_finish(position: Position, barred: Sequence[Position] = ()) -> Task[tuple[Play, ...] | None]:
    """A win in as few moves as a small search can find, through no `barred` position. None if a card is unseen."""
    if position.won:
        return ()
    view = masked(position)
    if has_unknown(view):
        return None
    if line := (yield from part(short_win(view, WIDTHS, Effort(BUDGET), barred=barred), 0.0, 0.6)):
        return line
    everything = core.Exhaustion(view, to_win=True, shortest=False, room=BUDGET)
    for passed in barred:
        everything.bar(passed)
        yield 0.6
    line = yield from part(explore(everything, Effort(BUDGET), BUDGET), 0.6, 1.0)
    return line and (yield from part(polished(view, line), 1.0, 1.0))
