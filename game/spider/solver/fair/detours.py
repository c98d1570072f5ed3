"""Finds wasted moves: a shorter way to the same table, which needs no card that the player had not seen."""

from spider.rules.actions import Play
from spider.rules.errors import Illegal
from spider.rules.position import Position
from spider.solver.findings import Detour
from spider.solver.task import Task, part

from .endgame import short_finish
from .paths import Path, views_along
from .spelling import shortened
from .stretches import Leg, Stretch, shows_cards


def detour_in(leg: Leg) -> Task[Detour | None]:
    if len(leg.plays) < 2:
        return None
    path = Path(leg.view)
    for play in leg.plays:
        path.add(play)
        yield 0.0
    shorter = yield from shortened(leg.view, path.plays)
    return (yield from _if_wasteful(leg.view, Detour(leg.start, leg.plays, shorter)))


def detour_in_ending(stretch: Stretch) -> Task[Detour | None]:
    """For the stretch that wins a game, in which every card is face up."""
    plays = tuple(play for leg in stretch for play in leg.plays)
    shorter = yield from part(short_finish(stretch[0].view), 0.0, 0.0)
    return (yield from _if_wasteful(stretch[0].view, Detour(stretch[0].start, plays, shorter))) if shorter else None


def _if_wasteful(view: Position, detour: Detour) -> Task[Detour | None]:
    """From the player's first move that the shorter way could not begin with."""
    if detour.wasted <= 0:
        return None
    step, played, better = detour
    while (rest := _rest_after(view, better, played[0])) is not None:
        view, step, played, better = view.play(played[0]), step + 1, played[1:], rest
        yield 0.0
    return Detour(step, played, better)


def _rest_after(view: Position, way: tuple[Play, ...], first: Play) -> tuple[Play, ...] | None:
    """What is left of a way, if it can begin with this play and still reach its table."""
    if first not in way:
        return None
    rest = list(way)
    rest.remove(first)
    try:
        *_, last_but_one, end = views_along(view, [first, *rest])
    except Illegal:
        return None
    return tuple(rest) if end == views_along(view, way)[-1] and not shows_cards(view, last_but_one) else None
