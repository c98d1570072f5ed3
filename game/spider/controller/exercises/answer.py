"""A puzzle's answer, as a subject for the viewer."""

from collections.abc import Callable, Sequence

from spider.controller.mode import View
from spider.controller.viewer.subject import Subject, Track
from spider.rules.actions import Move, Play
from spider.rules.position import Position
from spider.solver.fair.paths import views_along
from spider.solver.fair.steps import steps_of
from spider.solver.task import finish


class PuzzleAnswer(Subject):
    kind = "answer"

    def __init__(self, start: Position, plays: Sequence[Play], take_up: Callable[[Sequence[Play]], None]) -> None:
        self._take_up = take_up
        self._moves = tuple(play for play in plays if isinstance(play, Move))
        self.steps = finish(steps_of(start, plays))
        views = (View(position, 0, count) for count, position in enumerate(views_along(start, self._moves)))
        self.track = Track(self._moves, tuple(views)).with_nothing_turned()

    def play_from(self, step: int) -> None:
        """The player makes the last move, so that no puzzle is solved by watching."""
        self._take_up(self._moves[: min(step, len(self._moves) - 1)])
