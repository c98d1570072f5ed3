"""Hints: the best plan first, and the next best each time that the player asks again."""

from typing import assert_never

from spider.controller.commands import AskHint, HintCommand, PlayHint, PreviewHint
from spider.controller.context import Context
from spider.controller.events import HintFound, NoHint, TakenBack
from spider.controller.viewer.viewer_mode import LookingAhead
from spider.rules.errors import Illegal, Reason
from spider.rules.game import Game
from spider.rules.position import Position
from spider.solver.answers import Hint, Turning
from spider.solver.task import Task

from . import moves

ALREADY_WON = Reason("You have already won this game.")
NOT_ASKED = Reason("Ask for a hint first.")


class Hints:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._asked_at: object = None
        self._hints: list[Hint] = []
        self._place = 0
        self._turnings: dict[tuple[str, Position], Turning] = {}

    def remember(self, turning: Turning) -> None:
        """The coach knows what saves the game here, so a hint must not send the player the losing way again."""
        games = self._context.games
        self._turnings[games.record.id, games.game.position] = turning

    def do(self, command: HintCommand) -> None:
        context, games = self._context, self._context.games
        if games.current.won:
            raise Illegal(ALREADY_WON)
        games.game.position.check_named()
        context.interrupt()
        turning = self._turnings.get((games.record.id, games.game.position))
        match command:
            case AskHint() if turning:
                context.emit(TakenBack(turning))
            case PlayHint() if turning:
                moves.play(context, turning.plays[:1])
            case AskHint() if self._asked_at == self._moment:
                self._place += 1
                self._tell()
            case AskHint():
                context.search("hint", _suggest(games.game), self._found)
            case PlayHint(whole_plan):
                moves.play_in_turn(context, self._shown.plan if whole_plan else (self._shown.play,))
            case PreviewHint():
                context.enter(LookingAhead.of_plan(context, self._shown.plan), same_deal=True)
            case _:
                assert_never(command)

    @property
    def _moment(self) -> object:
        """A game that is taken up again starts from its best hint again."""
        current = self._context.games.current
        return current, current.record.steps

    @property
    def _shown(self) -> Hint:
        if self._asked_at != self._moment or not self._hints:
            raise Illegal(NOT_ASKED)
        return self._hints[self._place]

    def _found(self, hints: list[Hint]) -> None:
        games = self._context.games
        self._asked_at, self._hints, self._place = self._moment, hints, 0
        if hints:
            games.amend(games.record._replace(hints=games.record.hints + 1))
        self._tell()

    def _tell(self) -> None:
        if self._hints:
            self._place %= len(self._hints)
        self._context.emit(HintFound(self._hints[self._place], self._place) if self._hints else NoHint())


def _suggest(game: Game) -> Task[list[Hint]]:
    from spider.solver.hints import suggest  # the solver has loaded by a task's first step

    return (yield from suggest(game))
