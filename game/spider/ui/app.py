"""Joins the host, the controller and the screens, and passes on what happens in the browser."""

import gc
from collections.abc import Sequence

from spider.controller.commands import Refresh, SetCovered, SetVisible, Start
from spider.controller.controller import SETTLE_MS, Controller
from spider.history.storage.saves import PREFIX
from spider.history.storage.store import Store
from spider.online.session import open_store
from spider.rules.notation import write_start

from .input.keys import Key, Keys
from .input.links import open_link
from .input.pointer import Pointer
from .jobs import PageJob
from .language import report_missing_language, use_page_language
from .ports import ROOT, Host
from .screen import (
    BackOnline,
    DialogChanged,
    Heard,
    LanguageChanged,
    OtherTabWrote,
    PreferencesChanged,
    Settled,
    VisibilityChanged,
    WonTablePressed,
)
from .screens import make_screens
from .ui import Ui

OTHER_TAB_MS = 30  # one action in another tab makes several writes in a row
EXERCISE_ROUTES = {"lesson": "lessons.start", "puzzle": "puzzles.number", "own": "puzzles.own"}


class App:
    def __init__(self, host: Host) -> None:
        use_page_language(host)
        self._host = host
        self._language = host.languages.shown()
        self.controller = Controller(
            host.storage, host.scheduler, host.scheduler, open_store if host.shell.service() else Store
        )
        self.ui = ui = Ui(host, self.controller)
        self.screens = make_screens(ui)
        self._pointer = Pointer(ui)
        self._keys = Keys(ui, self.screens)
        ui.routes |= self._keys.routes()
        for screen in self.screens:
            ui.routes |= screen.routes()
        self.controller.listeners.append(self._tell)
        on = host.events.on
        on("pointer", self._point)
        on("activate", ui.selection.activate)
        on("action", self._act)
        on("key", self._key)
        on("dialog", self._dialog)
        on("resize", self._resize)
        on("preferences", lambda: self._tell([PreferencesChanged()]))
        on("language", self._language_came)
        on("blur", ui.selection.drop_drag)
        on("visible", self._visible)
        on("online", lambda: self._tell([BackOnline()]))
        on("link", self._link)
        on("storage", self._storage)
        host.events.listen(self._fail)

    def start(self) -> None:
        ui, page = self.ui, self._host.page
        self._host.sound.enable(self.controller.settings.on("sound"))
        self.controller.do(Start(ui.table.pace, visible=not page.is_hidden(), covered=bool(page.current_dialog())))
        if link := page.take_link():
            open_link(ui, link)
        else:
            self._reopen_exercise()
        page.set_flag(".tool", "disabled", False)
        page.set_flag(ROOT, "data-ready", True)
        ui.table.fetch_courts()
        self._host.scheduler.later(PageJob.SETTLE, SETTLE_MS, self._settle)

    def _reopen_exercise(self) -> None:
        noted = self.controller.exercise_before_reload
        if noted and noted.kind in EXERCISE_ROUTES:
            self.ui.follow(EXERCISE_ROUTES[noted.kind], noted.name)

    def _tell(self, events: Sequence[Heard]) -> None:
        """The one way that screens learn what has happened."""
        for event in events:
            for screen in self.screens:
                screen.hear(event)
        if self._language != self._host.languages.shown():
            self._language = self._host.languages.shown()
            self.ui.writer.forget_all()
            self._tell([LanguageChanged()])
            return
        for screen in self.screens:
            screen.refresh()
        has_panel = any(screen.is_closable for screen in self.screens)
        if self.ui.writer.is_new(ROOT, "catches Back", has_panel):
            self._host.page.catch_back(has_panel)

    def _settle(self) -> None:
        # What exists by now stays until the page closes, and a collection that walked it would cost a frame.
        gc.freeze()
        self._tell([Settled()])

    def _act(self, route: str, value: str) -> None:
        self.ui.follow(route, value)
        self._tell([])  # a route may change a screen without giving any command

    def _point(self, phase: str, pointer: int, kind: str, x: float, y: float, press: str = "first") -> None:
        was_won = self.controller.position.won
        self._pointer.handle(phase, pointer, kind, x, y, press)
        if was_won and phase == "up" and press == "first":
            self._tell([WonTablePressed()])

    def _key(self, name: str, code: str, zone: str, chord: bool, shift: bool, repeat: bool) -> bool:
        key = Key(name, code, zone, chord, shift, repeat)
        if self.controller.is_playing and self.controller.position.won and key.is_plain_press:
            self._tell([WonTablePressed()])
            return True
        is_taken = self._keys.press(key)
        self._tell([])
        return is_taken

    def _dialog(self) -> None:
        dialog = self._host.page.current_dialog()
        self.ui.selection.drop_drag()
        self.controller.do(SetCovered(bool(dialog)))
        self._tell([DialogChanged(dialog)])

    def _resize(self) -> None:
        if self.ui.table.needs_fitting():
            self.ui.selection.put_back()
            self.ui.table.fit()
            self.ui.selection.show_cursor()

    def _language_came(self, arrived: bool) -> None:
        if arrived:
            self._tell([PreferencesChanged()])
        else:
            report_missing_language(self._host)

    def _visible(self, visible: bool) -> None:
        self._host.scheduler.pause(not visible)
        self.ui.selection.drop_drag()
        self.controller.do(SetVisible(visible))
        self._tell([VisibilityChanged(visible)])

    def _link(self) -> None:
        if link := self._host.page.take_link():
            open_link(self.ui, link)

    def _storage(self, key: str) -> None:
        """An empty key means that all of storage was cleared. A hidden tab catches up when it is shown."""
        if (not key or key.startswith(PREFIX)) and not self._host.page.is_hidden():
            self._host.scheduler.later(PageJob.FOLLOW_OTHER_TAB, OTHER_TAB_MS, self._follow_other_tab)

    def _follow_other_tab(self) -> None:
        self._tell([OtherTabWrote()])
        self.controller.do(Refresh())

    def _fail(self, error: Exception) -> None:
        game = self.controller.games.game
        self._host.shell.fail(f"{type(error).__name__}: {error}", write_start(game.deal, game.line[: game.cursor]))
