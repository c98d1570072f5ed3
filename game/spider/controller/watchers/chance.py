"""The chance of winning during play, for a player who has asked to see it."""

from spider.controller.context import Context
from spider.controller.jobs import Job
from spider.history.record import CHANCE_SHOWN
from spider.rules.position import Position
from spider.solver import chance_of


class Chance:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._game_id = ""
        self._position: Position | None = None  # the one that was last asked about
        self.value: float | None = None  # within one game, the last value stands until the next is worked out

    def follow(self, *, is_named: bool) -> None:
        """Called after anything has happened."""
        context, games = self._context, self._context.games
        if not (games.settings.on("show_chance") and context.is_playing and is_named):
            context.cancel(Job.CHANCE)
            self._position = self.value = None
            return
        if games.record.id != self._game_id:
            self._game_id, self._position, self.value = games.record.id, None, None
        if games.game.position != self._position:
            self._position = games.game.position
            context.chore(Job.CHANCE, chance_of(self._position, "full"), self._found)

    def _found(self, chance: float) -> None:
        games, self.value = self._context.games, chance
        if CHANCE_SHOWN not in games.record.marks and not games.current.won:
            games.amend(games.record.marked(CHANCE_SHOWN))
