"""Follows plays from a masked position."""

from collections.abc import Iterable, Sequence

from spider.rules.actions import Play
from spider.rules.position import Position

from .visible import progressed


class Path:
    """A way from one position to another that forgets its circles. `plays[n]` leads on from `views[n]`."""

    def __init__(self, start: Position) -> None:
        self.views = [start]
        self.plays: list[Play] = []
        self._places = {start: 0}

    def add(self, play: Play) -> None:
        view = self.views[-1].play(play)
        if view in self._places:
            while self.views[-1] != view:
                del self._places[self.views.pop()]
                self.plays.pop()
        else:
            self._places[view] = len(self.views)
            self.views.append(view)
            self.plays.append(play)


def without_circles(view: Position, plays: Iterable[Play]) -> tuple[Play, ...]:
    path = Path(view)
    for play in plays:
        path.add(play)
    return tuple(path.plays)


def views_along(view: Position, plays: Iterable[Play]) -> list[Position]:
    """The position before the plays, and after each."""
    views = [view]
    for play in plays:
        views.append(views[-1].play(play))
    return views


def up_to_progress(view: Position, plays: Sequence[Play]) -> tuple[Play, ...]:
    """The plays as far as their first progress, which make a plan. Empty if they make none."""
    for count, after in enumerate(views_along(view, plays)):
        if progressed(view, after):
            return tuple(plays[:count])
    return ()
