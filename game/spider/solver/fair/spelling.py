"""Turns what a search found into few single moves, which the plain rules have replayed."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from spider.rules.actions import DEAL, Move, Play
from spider.rules.cards import ACE, rank
from spider.rules.position import Position
from spider.rules.sequences import routes
from spider.solver import core
from spider.solver.codes import SWAP, decoded, encoded
from spider.solver.task import Task, finish

from .paths import Path, views_along
from .visible import progressed

SIMPLE_SWAP = 3  # moves


def spelled_out(view: Position, codes: Iterable[int]) -> Task[tuple[Play, ...]]:
    """Single moves up to the first progress, without circles. Empty if the rules allow no such moves."""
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
        if len(plays) > 1:
            yield 0.0
    return ()


def shortened(view: Position, plays: Sequence[Play]) -> Task[tuple[Play, ...]]:
    """The fewest plays that a small search finds to the same table. Only the last of them may make progress."""
    moves = [play for play in plays if play != DEAL]
    if len(moves) < 2:
        return tuple(plays)
    search = core.Shortcut(view, encoded(moves))
    while search.widen():
        yield 0.0
    return (*decoded(search.found()), *plays[len(moves) :])


@lru_cache(maxsize=256)  # the plans from one position have much in common
def _single_moves(view: Position, code: int) -> tuple[Play, ...]:
    [play] = decoded([code % SWAP])
    if not isinstance(play, Move) or (code < SWAP and play.size <= view.movable(play.source)):
        return (play,)
    if code < SWAP:
        return routes(view, play.source, play.size).get(play.target, ())
    size = play.size + rank(view.columns[play.source][-1]) - rank(view.columns[play.target][-1])
    back = Move(play.target, play.source, size)
    plays = min((*_swaps(view, play, back), *_swaps(view, back, play)), key=len, default=())
    return finish(shortened(view, plays)) if len(plays) > SIMPLE_SWAP else plays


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
