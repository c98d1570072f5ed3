"""The ordinary mode, in which the player's own game is on the table."""

from spider.controller.commands import (
    CardCommand,
    FinishForMe,
    HintCommand,
    ModeCommand,
    NamingCommand,
    Restart,
    ReturnToAttempt,
    StuckCommand,
    ToggleBookmark,
    Undo,
    UndoAll,
)
from spider.controller.context import Context
from spider.controller.events import BookmarkChanged, GameShown
from spider.controller.games.bookmarks import toggle_bookmark
from spider.controller.jobs import Job
from spider.controller.mode import Mode, View
from spider.controller.watchers.situation import SituationWatcher
from spider.rules.actions import Play
from spider.rules.errors import Illegal, Reason
from spider.solver.fair.endgame import short_finish

from . import moves, restarting
from .hints import Hints
from .naming import Naming
from .stuck import Stuck

NO_FINISH = Reason("The coach found no quick way to finish from here.")
NO_VIEWER = Reason("Open the timeline or a review first.")


class PlayMode(Mode):
    def __init__(self, context: Context, situation: SituationWatcher) -> None:
        self._context = context
        self._situation = situation
        self._naming = Naming(context)
        self._hints = Hints(context)
        self._stuck = Stuck(context, self._hints)

    @property
    def view(self) -> View:
        game = self._context.games.game
        return View(game.position, game.score, game.moves)

    def do(self, command: ModeCommand) -> None:
        context, games = self._context, self._context.games
        if isinstance(command, Undo) and (abandoned := games.just_abandoned):
            games.resume(abandoned)
            context.show_game(GameShown("resumed"))
        elif isinstance(command, Undo) and self._situation.situation == "restarted":
            self._return_to_attempt(None)
        elif isinstance(command, CardCommand):
            moves.do(context, command)
        elif isinstance(command, NamingCommand):
            self._naming.do(command)
        elif isinstance(command, HintCommand):
            self._hints.do(command)
        elif isinstance(command, StuckCommand):
            self._stuck.do(command)
        elif isinstance(command, FinishForMe):
            self._finish()
        elif isinstance(command, Restart):
            restarting.restart(context)
        elif isinstance(command, UndoAll):
            restarting.undo_all(context, command.score)
        elif isinstance(command, ReturnToAttempt):
            self._return_to_attempt(command.number)
        elif isinstance(command, ToggleBookmark):
            here = tuple(games.game.line[: games.game.cursor])
            context.emit(BookmarkChanged(toggle_bookmark(games, here)))
        else:
            raise Illegal(NO_VIEWER)

    def _return_to_attempt(self, number: int | None) -> None:
        self._context.games.return_to_attempt(number)
        self._context.show_game(GameShown("resumed", same_deal=True))

    def _finish(self) -> None:
        context = self._context
        if not self._situation.finish_offered:
            raise Illegal(NO_FINISH)
        context.interrupt()
        if line := self._situation.known_finish:
            self._play_out(line)
        else:  # the player has made other moves since it was offered
            context.search(Job.HINT, short_finish(context.games.game.position), self._play_out)

    def _play_out(self, line: tuple[Play, ...] | None) -> None:
        self._situation.offer_finish(None)
        if not line:
            raise Illegal(NO_FINISH)
        moves.play_in_turn(self._context, line)
