"""Watches the date, so that an open tab notices the new Daily Deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spider.host import page, schedule
from spider.rules.days import DAY_MS, FIRST_DAILY
from spider.rules.deals import daily_deal

if TYPE_CHECKING:
    from spider.app import App

LOOK_EVERY_MS = 60_000  # the device's clock can be set, and a long timer oversleeps


class Seen:
    day: int | None = None


def check(app: App, _: str) -> None:
    today, seen = app.sitting.today, app.state(Seen)
    waiting = today >= FIRST_DAILY and not app.store.wins_of(daily_deal(today).id)
    page.set_flag("#daily-button", "data-waiting", waiting)
    if seen.day not in (None, today):
        app.standing.show()
        if page.open_dialog() == "daily":
            app.run("daily.open")
        elif waiting:
            app.notices.say("A new Daily Deal is ready.", [("Play it", "daily.play", "")])
    seen.day = today
    _wait(app, seen)


def _wait(app: App, seen: Seen) -> None:
    def look() -> None:
        if app.sitting.today == seen.day:
            _wait(app, seen)
        else:
            check(app, "")

    if not page.is_hidden():
        schedule.later("today", min(LOOK_EVERY_MS, DAY_MS - schedule.now() % DAY_MS + 50), look)
