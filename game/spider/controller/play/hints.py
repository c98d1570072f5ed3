"""Hints: the best plan first, and the next best each time that the player asks again."""

from typing import assert_never

from spider.controller.commands import AskHint, HintCommand, PlayHint, PreviewHint
from spider.controller.context import Context
from spider.controller.events import HintFound, NoHint, WinningPlayShown
from spider.controller.games.recorded_game import RecordedGame
from spider.controller.jobs import Job
from spider.controller.viewer.own_game import PlanPreview
from spider.controller.viewer.viewer_mode import ViewerMode
from spider.rules.actions import Move, Play
from spider.rules.errors import Illegal, Reason
from spider.rules.position import Position
from spider.solver.answers import Hint
from spider.solver.hints import suggest

from . import moves

ALREADY_WON = Reason("You have already won this game.")
NOT_ASKED = Reason("Ask for a hint first.")


class Hints:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._asked_at: tuple[RecordedGame, int] | None = None
        self._hints: list[Hint] = []
        self._place = 0
        self._winning_plays: dict[tuple[str, Position], Play] = {}

    def show_winning_play(self, play: Play) -> None:
        """The coach knows what saves the game here, so Hint must not send the player the losing way again."""
        games = self._context.games
        self._winning_plays[games.record.id, games.game.position] = play
        self._context.emit(WinningPlayShown(play))

    def do(self, command: HintCommand) -> None:
        context, games = self._context, self._context.games
        if games.current.won:
            raise Illegal(ALREADY_WON)
        games.game.position.check_named()
        context.interrupt()
        winning_play = self._winning_plays.get((games.record.id, games.game.position))
        match command:
            case AskHint() if winning_play:
                context.emit(WinningPlayShown(winning_play))
            case PlayHint() if winning_play:
                moves.play(context, [winning_play])
            case AskHint() if self._asked_at == self._moment:
                self._show(self._place + 1)
            case AskHint():
                context.search(Job.HINT, suggest(games.game), self._found)
            case PlayHint():
                moves.play(context, [self._shown.play])
            case PreviewHint():
                preview = PlanPreview(context, self._shown, self._moves_of_plan())
                context.enter(ViewerMode(context, preview), same_deal=True)
            case _:
                assert_never(command)

    @property
    def _moment(self) -> tuple[RecordedGame, int]:
        """A game that is taken up again is a new object, and so starts from its best hint again."""
        current = self._context.games.current
        return current, current.record.steps

    @property
    def _shown(self) -> Hint:
        if self._asked_at != self._moment or not self._hints:
            raise Illegal(NOT_ASKED)
        return self._hints[self._place]

    def _moves_of_plan(self) -> tuple[Play, ...]:
        """A deal cannot be shown without showing new cards, so the viewer stops before it."""
        moves_ = tuple(play for play in self._shown.plan if isinstance(play, Move))
        if not moves_:
            raise Illegal(NOT_ASKED)
        return moves_

    def _found(self, hints: list[Hint]) -> None:
        games = self._context.games
        if hints:
            games.amend(games.record._replace(hints=games.record.hints + 1))
        self._asked_at, self._hints = self._moment, hints
        self._show(0)

    def _show(self, place: int) -> None:
        if self._hints:
            self._place = place % len(self._hints)
            self._context.emit(HintFound(self._hints[self._place], self._place))
        else:
            self._context.emit(NoHint())
