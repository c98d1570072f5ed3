"""Finds ways to finish a suit whose cards are all face up, by thinking in sequences and swaps, and spells them out."""

from collections.abc import Iterable, Iterator

from spider.rules.actions import Move, Play
from spider.rules.cards import ACE, rank
from spider.rules.counting import whole_suits
from spider.rules.position import Position
from spider.rules.sequences import routes
from spider.solver import core
from spider.solver.codes import decoded
from spider.solver.task import Task
from spider.solver.weights import hint_weights

from .paths import Path, views_along
from .visible import progressed

SWAP = 1 << 12  # as in core/combined.py
WIDTH = 160


def suit_plans(view: Position) -> Task[list[tuple[Play, ...]]]:
    """At most one plan for each suit. Only four suits tangle the table enough for this to be worth its time."""
    if view.variant.suits < 4 or view.variant.relaxed:
        return []
    plans = []
    for suit in whole_suits(view):
        search = core.SuitSearch(view, hint_weights(view.variant)[view.deals_left], suit, WIDTH)
        while search.widen():
            yield 0.0
        if plays := (yield from spelled_out(view, search.found())):
            plans.append(plays)
    return plans


def spelled_out(view: Position, codes: Iterable[int]) -> Task[tuple[Play, ...]]:
    """Single moves up to the first progress. Empty if the rules allow no such moves."""
    # No route starts on an unknown card, so Aces stand in for those: nothing goes on an Ace either.
    piles = zip(view.columns, view.hidden, strict=True)
    view = view._replace(columns=tuple((ACE,) * down + pile[down:] for pile, down in piles))
    path = Path(view)
    for code in codes:
        plays = _single_moves(path.views[-1], code)
        if not plays:
            break
        for play in plays:
            path.add(play)
            if progressed(view, path.views[-1]):
                return tuple(path.plays)
        yield 0.0
    return ()


def _single_moves(view: Position, code: int) -> tuple[Play, ...]:
    [play] = decoded([code % SWAP])
    if not isinstance(play, Move):
        return (play,)
    if code < SWAP:
        return routes(view, play.source, play.size).get(play.target, ())
    size = play.size + rank(view.columns[play.source][-1]) - rank(view.columns[play.target][-1])
    back = Move(play.target, play.source, size)
    return min((*_swaps(view, play, back), *_swaps(view, back, play)), key=len, default=())


def _swaps(view: Position, one: Move, other: Move) -> Iterator[tuple[Move, ...]]:
    """The ways in which one tail waits, on a spare card or in an empty column, while the other takes its place."""
    ways = routes(view, one.source, one.size)
    for aside in {bool(view.columns[column]): column for column in reversed(ways)}.values():
        plays = ways[aside]
        for source, target, size in other, one._replace(source=aside):
            here = views_along(view, plays)[-1]
            if progressed(view, here):  # the plan ends here
                break
            route = routes(here, source, size).get(target)
            if not route:
                plays = ()
                break
            plays += route
        if plays:
            yield plays
