"""Joins the account to the page: tells it what happens there, and shows what comes of it."""

from collections.abc import Callable

from spider.controller.commands import ChangePlayer, Refresh, Resume
from spider.controller.events import SettingsChanged, Won
from spider.history.storage.store import Store
from spider.online.account import Account
from spider.online.arrivals import Arrival
from spider.online.exchange import Request
from spider.online.jobs import OnlineJob
from spider.online.state import Deleted, SignedOut
from spider.text.messages import _
from spider.ui.screen import BackOnline, Heard, OtherTabWrote, Routes, Screen, Settled, VisibilityChanged
from spider.ui.ui import Ui

from .account import AccountDialogs
from .comparisons import Comparisons


class PageHost:
    def __init__(self, ui: Ui) -> None:
        self._network, self._scheduler = ui.host.network, ui.host.scheduler

    def now(self) -> int:
        return self._scheduler.now()

    def send(self, request: Request, replied: Callable[[int, str], None]) -> None:
        self._network.send(*request, replied)

    def later(self, job: OnlineJob, milliseconds: int, action: Callable[[], None]) -> None:
        self._scheduler.later(job, milliseconds, action)

    def cancel(self, job: OnlineJob) -> None:
        self._scheduler.cancel(job)


class Service(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._account = Account(ui.controller.store, PageHost(ui), self)
        self._dialogs = AccountDialogs(ui, self._account)
        self._comparisons = Comparisons(ui, self._account)
        ui.controller.attach_account(self._account)

    def routes(self) -> Routes:
        return self._dialogs.routes() | self._comparisons.routes()

    def hear(self, event: Heard) -> None:
        match event:
            case Settled() | BackOnline():
                self._account.wake()
            case VisibilityChanged(visible):
                self._account.set_visible(visible)
            case OtherTabWrote():
                self._account.follow()
            case Won() | SettingsChanged():
                self.ui.host.scheduler.later(OnlineJob.DELIVER, 0, lambda: self._account.player.deliver())
        self._dialogs.hear(event)
        self._comparisons.hear(event)

    # What the account tells its listener

    def player_changed(self, store: Store) -> None:
        self.ui.selection.put_back()
        self.page.close_dialogs()
        self.controller.do(ChangePlayer(store))

    def arrived(self, arrival: Arrival) -> None:
        self.controller.do(Refresh("account"))
        if arrival.daily and self.controller.is_playing:
            self.controller.do(Resume(arrival.daily))
        if arrival.forked:
            text = _("You played the same game differently on two devices. You’ll find both versions in Statistics.")
            self.ui.notices.say(text, stays=True)

    def lost_account(self, state: SignedOut | Deleted) -> None:
        self._dialogs.tell_lost(state)

    def progressed(self) -> None:
        self._dialogs.show_state()
        self._comparisons.follow_rounds()
