"""Joins the account to the page: tells it what happens there, and shows what comes of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from spider.controller import events
from spider.controller.commands import ChangePlayer, Refresh
from spider.history.record import Record
from spider.history.storage.store import Store
from spider.online.account import Account
from spider.online.exchange import Request
from spider.online.state import Deleted, Kind, SignedOut
from spider.text.messages import _
from spider.ui.ui import Ui

if TYPE_CHECKING:
    from .account import AccountDialogs
    from .comparisons import Comparisons

_WITH_ACCOUNT = ("settings", "account", "erase")
_WITH_STANDINGS = ("won", "daily", "standings")


class PageHost:
    def __init__(self, ui: Ui) -> None:
        self._network, self._scheduler = ui.host.network, ui.host.scheduler

    def now(self) -> int:
        return self._scheduler.now()

    def send(self, request: Request, replied: Callable[[int, str], None]) -> None:
        self._network.send(*request, replied)

    def later(self, name: str, milliseconds: int, action: Callable[[], None]) -> None:
        self._scheduler.later(name, milliseconds, action)

    def cancel(self, name: str) -> None:
        self._scheduler.cancel(name)


class Service:
    def __init__(self, ui: Ui, won_game: Callable[[], Record]) -> None:
        self._ui, self._won_game = ui, won_game
        self.account = Account(ui.controller.store, PageHost(ui), self)
        self._dialog = ""
        self._was_busy = False
        ui.controller.listeners.append(self._hear)
        ui.controller.store.watchers.append(self._saving)
        ui.host.scheduler.later("online.start", 0, self._start)

    @cached_property
    def dialogs(self) -> AccountDialogs:
        from .account import AccountDialogs

        return AccountDialogs(self._ui, self.account)

    @cached_property
    def comparisons(self) -> Comparisons:
        from .comparisons import Comparisons

        return Comparisons(self._ui, self.account, self._won_game)

    # From the page

    def _start(self) -> None:
        self.account.start()
        self.dialog_changed()

    def dialog_changed(self) -> None:
        page = self._ui.page
        page.set_value('.account:not([open]) :is([type="password"], [name="code"])', "")
        before, self._dialog = self._dialog, page.current_dialog()
        if self._dialog != before and self._dialog in _WITH_STANDINGS:
            self.comparisons.begin(self._dialog)
        self.progressed()

    def storage_changed(self) -> None:
        self.account.follow()
        self.progressed()

    def _hear(self, told: list[events.Event]) -> None:
        if any(isinstance(event, events.Won | events.SettingsChanged) for event in told):
            self._ui.host.scheduler.later("online.deliver", 0, lambda: self.account.player.deliver())

    def _saving(self, _: list[str]) -> None:
        self.account.player.moved()

    # From the account

    def player_changed(self, store: Store) -> None:
        store.watchers.append(self._saving)
        self._ui.selection.put_back()
        self._ui.page.close_dialogs()
        self._ui.controller.do(ChangePlayer(store))

    def arrived(self, forked: bool) -> None:
        self._ui.controller.do(Refresh("account"))
        if forked:
            text = _("A game went on differently on two devices. Both lines are kept under Statistics.")
            self._ui.notices.say(text, stays=True)

    def lost_account(self, state: SignedOut | Deleted) -> None:
        self.dialogs.tell_lost(state)

    def found_out(self, kind: Kind, done: bool) -> None:
        self.dialogs.tell_outcome(kind, done)

    def progressed(self) -> None:
        dialog, busy = self._ui.page.current_dialog(), self.account.player.rounds.busy
        round_ended, self._was_busy = self._was_busy and not busy, busy
        if self.account.recovery_code or dialog == "recovery-code":
            self.dialogs.show_code()
        elif dialog in _WITH_ACCOUNT:
            self.dialogs.fill(dialog)
        elif round_ended and dialog == self._dialog and dialog in _WITH_STANDINGS:
            self.comparisons.update()
