"""The screens of the optional service. A site that was built without one never loads them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spider.host import page, schedule
from spider.online.courier import Courier
from spider.online.session import load_session

from .link import PageLink

if TYPE_CHECKING:
    from spider.app import App

LOOK_EVERY_MS = 60_000  # a window that stays in view still learns what was played on another device

# The screen that fills each dialog's online part.
SCREENS = {"won": "won", "daily": "daily", "standings": "standings", "settings": "account", "account": "account"}


class Started:
    courier: Courier | None = None


def courier_of(app: App) -> Courier:
    started = app.state(Started)
    if not started.courier:
        started.courier = Courier(PageLink(app))
        started.courier.watchers.append(lambda: _round_changed(app))
    return started.courier


def hear(app: App, news: str) -> None:
    courier = courier_of(app)
    if news == "erased" or (news in ("storage", "visible") and _follow_other_tab(app)):
        courier.begin_again()
    elif news in ("ready", "visible", "online", "won", "settings"):
        courier.deliver()
    elif news == "saved":
        courier.changed()
    elif news == "hidden":
        courier.leaving()
    elif news.endswith("_shown"):
        _update_dialog(app, "begin")


def _follow_other_tab(app: App) -> bool:
    """True if someone signed in or out there."""
    if courier_of(app).session or not (app.store.prefix or load_session(app.saves)):
        return False
    page.close_dialogs()
    app.change_player()
    return True


def _round_changed(app: App) -> None:
    courier = courier_of(app)
    _update_dialog(app, "update")
    if courier.signed_in and not (courier.busy or courier.trouble):
        schedule.later("online.look", LOOK_EVERY_MS, lambda: None if page.is_hidden() else courier.deliver())
    else:
        schedule.cancel("online.look")


def _update_dialog(app: App, verb: str) -> None:
    if screen := SCREENS.get(page.open_dialog()):
        app.run(f"online.{screen}.{verb}")
