"""Today's comparison in the Daily Deal's dialog. Unless results are being sent, nothing is asked until a press."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spider.host import page

from . import board

if TYPE_CHECKING:
    from spider.app import App


def begin(app: App, _: str) -> None:
    sending = app.sitting.settings.on("send_results")
    page.set_shown("#daily .board", sending)
    page.set_shown("#daily .board-retry", False)
    if sending:
        board.begin(app, "daily", app.sitting.today)


def update(app: App, _: str) -> None:
    if app.sitting.settings.on("send_results"):
        board.update(app, "daily", app.sitting.today)
