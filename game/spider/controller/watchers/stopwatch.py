"""Play time. It runs from the first action, and only while the player can see the cards."""

from spider.controller.context import Context
from spider.controller.games.recorded_game import RecordedGame
from spider.controller.jobs import Job
from spider.controller.ports import Clock

LONGEST_TICK_MS = 5000  # any longer, and the device was asleep


class Stopwatch:
    def __init__(self, context: Context, clock: Clock) -> None:
        self._context = context
        self._clock = clock
        self._running: tuple[RecordedGame, float] | None = None  # for which game, and since when

    def stop(self) -> None:
        """Adds the time since it was started."""
        if self._running:
            current, since = self._running
            current.played_ms += round(min(self._clock.ticks() - since, LONGEST_TICK_MS))
        self._running = None

    def start_if_playing(self) -> None:
        context, current = self._context, self._context.games.current
        if current.game.actions and not current.won and context.is_playing and context.visible and not context.covered:
            self._running = current, self._clock.ticks()
            context.later(Job.TICK, 1005 - current.played_ms % 1000, lambda: None)
        else:
            context.cancel(Job.TICK)
