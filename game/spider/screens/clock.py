"""Play time. It runs from the first action, and only while the player can see the cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spider.history.underway import Underway
from spider.host import page, schedule

from . import words

if TYPE_CHECKING:
    from spider.app import App

LONGEST_TICK_MS = 5000  # any longer, and the device was asleep


class Clock:
    def __init__(self, app: App) -> None:
        self._app = app
        self._visible = not page.is_hidden()
        self._running: tuple[Underway, float] | None = None  # for which game, and since when
        self._shown = ""

    def set_visible(self, visible: bool) -> None:
        self._visible = visible
        self.count()

    def count(self) -> None:
        """Adds the time since the last count, and starts or stops as need be."""
        now, underway = schedule.ticks(), self._app.sitting.underway
        if self._running and self._running[0] is underway and not underway.won:
            underway.played_ms += round(min(now - self._running[1], LONGEST_TICK_MS))
        playing = bool(underway.game.actions) and not underway.won and not self._app.replay
        if playing and self._visible and not page.open_dialog():
            self._running = underway, now
            schedule.later("clock", 1005 - underway.played_ms % 1000, self.count)
        else:
            self._running = None
            schedule.cancel("clock")
        self._show("–" if self._app.replay else words.duration(underway.played_ms // 1000))

    def _show(self, time: str) -> None:
        if time != self._shown:
            self._shown = time
            page.set_html("#time", "".join(f"<i>{sign}</i>" if sign.isdigit() else sign for sign in time))
