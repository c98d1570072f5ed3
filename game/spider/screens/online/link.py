"""The page, as the online parts see it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from spider.history.store import Store
from spider.host import network, page, schedule
from spider.online.errand import Request

if TYPE_CHECKING:
    from spider.app import App


class PageLink:
    def __init__(self, app: App) -> None:
        self._app = app

    @property
    def store(self) -> Store:
        return self._app.store

    def now(self) -> int:
        return schedule.now()

    def send(self, request: Request, replied: Callable[[int, str], None]) -> None:
        network.send(request, replied)

    def later(self, milliseconds: int, action: Callable[[], None]) -> None:
        schedule.later("online.courier", milliseconds, action)

    def change_player(self) -> None:
        self._app.change_player()

    def refresh(self) -> None:
        app = self._app
        before = app.sitting.record
        app.refresh()
        if app.sitting.record.log not in ("", before.log) and not app.replay:
            app.notices.say("This is your game as you left it on another device.")
        app.run("today.check")
        if page.open_dialog() == "daily":
            app.run("daily.open")

    def tell(self, news: str) -> None:
        self._app.notices.say(news, stays=True)
