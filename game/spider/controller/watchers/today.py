"""Watches the date, so that an open tab and the day's first visit notice the new Daily Deal."""

from spider.controller.context import Context
from spider.controller.events import DayChecked
from spider.controller.jobs import Job
from spider.rules.days import DAY_MS, FIRST_DAILY
from spider.rules.deals import daily_deal

LAST_DAY_SEEN = "day"
LOOK_EVERY_MS = 60_000  # the device's clock can be set, and a long timer oversleeps


class Today:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._day: int | None = None

    def check(self) -> None:
        games, today = self._context.games, self._context.games.today
        unplayed = today >= FIRST_DAILY and not games.store.wins_of(daily_deal(today).id)
        # The day of the last visit is stored, so that a reload does not offer the deal again.
        saves = games.store.saves
        last_seen = saves.notes(LAST_DAY_SEEN)
        is_new = self._day not in (None, today) or last_seen not in ([], [str(today)])
        if last_seen != [str(today)]:
            saves.set_notes(LAST_DAY_SEEN, [str(today)])
        self._context.emit(DayChecked(unplayed, is_new))
        self._day = today
        self._wait()

    def _wait(self) -> None:
        context = self._context
        if context.visible:
            context.later(Job.TODAY, min(LOOK_EVERY_MS, DAY_MS - context.games.now() % DAY_MS + 50), self._look)

    def _look(self) -> None:
        if self._context.games.today == self._day:
            self._wait()
        else:
            self.check()
