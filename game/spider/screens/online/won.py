"""After a Daily Deal's first finish: the question whether to send it, and then the player's place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spider.host import page, schedule
from spider.online import results
from spider.online.protocol import closing_time

from ..won import Shown
from . import board, courier_of

if TYPE_CHECKING:
    from spider.app import App


def begin(app: App, _: str) -> None:
    day, sending = _counting_day(app), app.sitting.settings["send_results"]
    page.set_shown("#won-ask", day is not None and sending == "ask" and schedule.now() < closing_time(day))
    page.set_shown("#won-board", day is not None and sending == "on")
    page.set_shown("#won-declined", False)
    if day is not None and sending == "on":
        page.set_attribute("#won-best", "data-value", str(day))
        board.begin(app, "won", day)


def update(app: App, _: str) -> None:
    if (day := _counting_day(app)) is not None and app.sitting.settings.on("send_results"):
        board.update(app, "won", day)


def answer(app: App, sending: str) -> None:
    app.sitting.choose("send_results", sending)
    courier_of(app).deliver()
    begin(app, "")
    page.set_shown("#won-declined", sending == "off")
    page.focus("#won-declined" if sending == "off" else "#won .board-words")


def _counting_day(app: App) -> int | None:
    """The day that the game in the dialog counts for."""
    record = app.state(Shown).record
    day = record.deal.day if record else None
    win = None if day is None else results.counting_wins(app.store).get(day)
    return day if record and win and win.id == record.id else None
