"""The ordinary mode: the player's own game is on the table."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, assert_never

from spider.controller.commands import (
    AttemptCommand,
    CardCommand,
    CoachCommand,
    HintCommand,
    NamingCommand,
    Restart,
    ReturnToAttempt,
)
from spider.controller.context import Context, Mode, View
from spider.controller.events import GameShown
from spider.controller.watchers.situation import SituationWatcher
from spider.rules.errors import Illegal, Reason

from . import moves

if TYPE_CHECKING:
    from .hints import Hints
    from .naming import Naming
    from .stuck import Coach

AT_START = Reason("This deal is already at its start.")


class PlayMode(Mode):
    takes = CardCommand | NamingCommand | AttemptCommand | HintCommand | CoachCommand
    refusal = Reason("No replay is open.")

    def __init__(self, context: Context, lookout: SituationWatcher) -> None:
        self._context = context
        self._lookout = lookout

    @property
    def view(self) -> View:
        game = self._context.games.game
        return View(game.position, game.score, game.moves)

    def do(self, command: CardCommand | NamingCommand | AttemptCommand | HintCommand | CoachCommand) -> None:
        context, games = self._context, self._context.games
        if isinstance(command, CardCommand):
            moves.do(context, command)
        elif isinstance(command, NamingCommand):
            self._naming.do(command)
        elif isinstance(command, HintCommand):
            self._hints.do(command)
        elif isinstance(command, CoachCommand):
            self._coach.do(command)
        elif isinstance(command, Restart):
            if not games.game.actions:
                raise Illegal(AT_START)
            context.interrupt()
            was_won = games.current.won
            games.restart()
            context.emit(GameShown("again" if was_won else "restart"))
        elif isinstance(command, ReturnToAttempt):
            context.interrupt()
            games.return_to_attempt(command.number)
            context.emit(GameShown("resumed", same_deal=True))
        else:
            assert_never(command)

    @cached_property
    def _naming(self) -> Naming:
        from .naming import Naming

        return Naming(self._context)

    @cached_property
    def _hints(self) -> Hints:
        from .hints import Hints

        return Hints(self._context)

    @cached_property
    def _coach(self) -> Coach:
        from .stuck import Coach

        return Coach(self._context, self._lookout, self._hints)
