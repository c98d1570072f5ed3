"""Finds wasted moves: a shorter way to the same table, which needs no card that the player had not seen."""

from spider.solver.findings import Detour
from spider.solver.task import Task, part

from .endgame import short_finish
from .paths import Path
from .spelling import shortened
from .stretches import Leg, Stretch


def detour_in(leg: Leg) -> Task[Detour | None]:
    if len(leg.plays) < 2:
        return None
    path = Path(leg.view)
    for play in leg.plays:
        path.add(play)
        yield 0.0
    shorter = yield from shortened(leg.view, path.plays)
    return _if_wasteful(Detour(leg.start, leg.plays, shorter))


def detour_in_ending(stretch: Stretch) -> Task[Detour | None]:
    """For the stretch that wins a game, in which every card is face up."""
    plays = tuple(play for leg in stretch for play in leg.plays)
    shorter = yield from part(short_finish(stretch[0].view), 0.0, 0.0)
    return _if_wasteful(Detour(stretch[0].start, plays, shorter)) if shorter else None


def _if_wasteful(detour: Detour) -> Detour | None:
    return detour if detour.wasted > 0 else None
