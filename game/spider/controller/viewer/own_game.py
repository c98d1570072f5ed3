"""Subjects that the game on the table can go to. Each step shows the score that playing from it would give."""

from collections.abc import Sequence

from spider.controller.context import Context
from spider.controller.events import GameShown
from spider.controller.games.branches import Line
from spider.controller.games.price import Price, Way, price_of, way_to
from spider.controller.mode import View
from spider.rules.actions import Move, Play, shared_length
from spider.rules.game import Game, score_of
from spider.solver.answers import Hint

from .subject import Subject, Track


class OwnGame(Subject):
    def __init__(self, context: Context, line: Line, start: int = 0) -> None:
        """The track shows `line` from its play number `start` on."""
        self._context = context
        self._show(line, start)

    def line_at(self, step: int) -> Line:
        return self._line[: self._start + step]

    def way_at(self, step: int) -> Way:
        return way_to(self._context.games.game, self.line_at(step))

    def price_at(self, step: int) -> Price:
        return price_of(self._context.games.game, self.way_at(step), self.track.views[step].position)

    def play_from(self, step: int) -> None:
        self._take(self.way_at(step))

    def _show(self, line: Line, start: int = 0) -> None:
        self._line, self._start = line, start
        self.track = Track(line[start:], tuple(_views_along(self._context.games.game, line)[start:]))

    def _take(self, way: Way) -> None:
        if way.actions:
            self._context.games.act(*way.actions)
        self._context.show_game(GameShown("played_from_here", same_deal=True))


class PlanPreview(OwnGame):
    """The moves of a hint's plan."""

    kind = "plan"

    def __init__(self, context: Context, hint: Hint, moves: Sequence[Play]) -> None:
        self.hint, self.steps, game = hint, hint.steps, context.games.game
        super().__init__(context, (*game.line[: game.cursor], *moves), game.cursor)
        self.track = self.track.with_nothing_turned()


class WinPreview(OwnGame):
    """A win that the coach found, from the point where `start` plays had been made."""

    kind = "win"

    def __init__(self, context: Context, start: int, plays: Sequence[Play]) -> None:
        super().__init__(context, (*context.games.game.line[:start], *plays), start)


def _views_along(game: Game, line: Line) -> list[View]:
    fork = shared_length(game.line[: game.cursor], line)
    views = []
    for length, position in enumerate(game.positions[: fork + 1]):
        undos = game.undos + game.cursor - length
        views.append(View(position, score_of(game.moves, undos, len(position.runs)), game.moves))
    position, moves, undos = game.positions[fork], game.moves, game.undos + game.cursor - fork
    for play in line[fork:]:
        position = position.play(play)
        if isinstance(play, Move):
            moves += 1
        views.append(View(position, score_of(moves, undos, len(position.runs)), moves))
    return views
