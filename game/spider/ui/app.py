"""Joins the host, the controller and the page, and opens the table."""

import gc
from collections.abc import Generator
from typing import TYPE_CHECKING

from spider.controller.commands import CancelSearch, Refresh, SetCovered, SetPace, SetVisible, Start
from spider.controller.controller import SETTLE_MS, Controller
from spider.controller.events import Event, SettingsChanged
from spider.history.storage.saves import PREFIX
from spider.rules.notation import write_start

from .input.pointer import Pointer
from .language import LanguageSwitch, use_page_language
from .ports import ROOT, Host
from .presenter import Presenter
from .routes import Routes
from .ui import Ui

if TYPE_CHECKING:
    from .online.service import Service


class App:
    """Answers what happens in the browser."""

    def __init__(self, host: Host) -> None:
        use_page_language(host)
        self._host = host
        self.controller = controller = _controller(host)
        self.ui = ui = Ui(host, controller)
        self.routes = routes = Routes(ui)
        self._presenter = Presenter(ui, routes)
        self._language = LanguageSwitch(host, controller, self._retell)
        self._service: Service | None = None  # once it has loaded, on a site that has one
        controller.listeners += self._presenter.hear, self._hear

        on = host.events.on
        on("pointer", Pointer(ui).handle)
        on("activate", ui.selection.activate)
        on("action", routes.follow)
        on("file", lambda buffer: routes.data.read(buffer.to_bytes()))
        on("key", self._key)
        on("dialog", self._dialog)
        on("resize", self._resize)
        on("preferences", self._preferences)
        on("language", self._language.fetched)
        on("blur", ui.selection.drop_drag)
        on("visible", self._visible)
        on("online", self._online)
        on("link", self._link)
        on("storage", self._storage)
        host.events.listen(self._fail)

    def start(self) -> None:
        controller, ui, page = self.controller, self.ui, self._host.page
        self._host.sound.enable(controller.settings.on("sound"))
        controller.do(Start(ui.table.pace, visible=not page.is_hidden(), covered=bool(page.current_dialog())))
        self._language.follow()
        self._link()
        page.set_flag(".tool", "disabled", False)
        page.set_flag(ROOT, "data-ready", True)
        ui.table.fetch_courts()
        self._host.scheduler.later("started", SETTLE_MS, self._settle)

    def _settle(self) -> None:
        # What exists by now lives for good, and a collection that walked it would cost a frame.
        gc.freeze()
        self._host.scheduler.chore("parts", self._load_parts())
        if self._host.shell.service():
            self._service = self.routes.service

    def _load_parts(self) -> Generator[float, None, None]:
        """Those that answer during play, so that their first use is as quick as any other."""
        routes = self.routes
        for load in lambda: routes.toolbar, lambda: routes.keys, lambda: routes.coach, lambda: routes.won:
            load()
            yield 0
        yield from routes.statistics.read_ahead()

    def _hear(self, told: list[Event]) -> None:
        if SettingsChanged() in told:
            self._language.follow()
            self._host.scheduler.later("pace", 0, lambda: self.controller.do(SetPace(self.ui.table.pace)))

    def _retell(self) -> None:
        self._presenter.retell()
        if self._service:
            self._service.progressed()

    def _preferences(self) -> None:
        self._language.follow()
        self._presenter.apply_settings()
        self.controller.do(SetPace(self.ui.table.pace))

    def _key(self, name: str, code: str, zone: str, chord: bool, shift: bool, repeat: bool) -> bool:
        from .input.keys import Key

        return self.routes.keys.press(Key(name, code, zone, chord, shift, repeat))

    def _dialog(self) -> None:
        dialog = self._host.page.current_dialog()
        self.ui.selection.drop_drag()
        self.controller.do(SetCovered(bool(dialog)))
        self._language.follow()
        if dialog != "coach" and self._host.scheduler.running("coach"):
            self.controller.do(CancelSearch())
        if self._service:
            self._service.dialog_changed()

    def _resize(self) -> None:
        if self.ui.table.needs_fitting():
            self.ui.selection.put_back()
            self.ui.table.fit()
            self.ui.selection.show_cursor()

    def _visible(self, visible: bool) -> None:
        self._host.scheduler.pause(not visible)
        self.ui.selection.drop_drag()
        self.controller.do(SetVisible(visible))
        if self._service:
            self._service.account.set_visible(visible)

    def _online(self) -> None:
        if self._service:
            self._service.account.wake()
        self.ui.table.fetch_courts()
        self._language.follow()

    def _link(self) -> None:
        if link := self._host.page.take_link():
            from .input.links import open_link

            open_link(self.ui, link)

    def _storage(self, key: str) -> None:
        # A hidden tab catches up when it is shown. Several writes of one action arrive in a row.
        if (not key or key.startswith(PREFIX)) and not self._host.page.is_hidden():
            self._host.scheduler.later("storage", 30, self._follow_other_tab)

    def _follow_other_tab(self) -> None:
        if self._service:
            self._service.storage_changed()
        self.controller.do(Refresh())

    def _fail(self, error: Exception) -> None:
        game = self.controller.games.game
        self._host.shell.fail(f"{type(error).__name__}: {error}", write_start(game.deal, game.line[: game.cursor]))


def _controller(host: Host) -> Controller:
    if not host.shell.service():
        return Controller(host.storage, host.scheduler, host.scheduler)
    from spider.online.session import open_store

    return Controller(host.storage, host.scheduler, host.scheduler, open_store)
