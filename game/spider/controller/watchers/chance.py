"""The chance of winning during play, for a player who has asked to see it."""

from spider.controller.context import Context
from spider.history.record import CHANCE_SHOWN
from spider.rules.position import Position
from spider.solver.task import Task


class Chance:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._asked: tuple[str, Position] | None = None  # for which game and position
        self.value: float | None = None  # the last one stands until the next is worked out

    def follow(self, *, is_named: bool) -> None:
        """After anything has happened."""
        context, games = self._context, self._context.games
        wanted = games.settings.on("show_chance") and context.is_playing and is_named
        asked = (games.record.id, games.game.position) if wanted else None
        if asked == self._asked:
            return
        if not (asked and self._asked and asked[0] == self._asked[0]):
            self.value = None
        self._asked = asked
        if asked:
            context.chore("chance", _chance(asked[1]), self._found)
        else:
            context.cancel("chance")

    def _found(self, chance: float) -> None:
        games, self.value = self._context.games, chance
        if CHANCE_SHOWN not in games.record.marks and not games.current.won:
            games.amend(games.record.marked(CHANCE_SHOWN))


def _chance(position: Position) -> Task[float]:
    from spider.solver.fair.analysis import chance_of  # the solver has loaded by a task's first step

    return (yield from chance_of(position, "full"))
