"""Joins the account to the page, on a site that has a service."""

from spider.controller.events import ResultShown
from spider.history.record import Record

from .online.service import Service
from .screen import BackOnline, DialogChanged, Heard, LanguageChanged, OtherTabWrote, Routes, Screen, VisibilityChanged
from .ui import Ui


class OnlineScreen(Screen):
    _won_game: Record

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.service = Service(ui, lambda: self._won_game)
        ui.controller.attach_account(self.service.account)

    def routes(self) -> Routes:
        service = self.service
        return {
            "standings.open": lambda day: service.comparisons.open(day),
            "standings.turn": lambda days: service.comparisons.turn(int(days)),
            "standings.watch": lambda at: service.comparisons.watch(int(at)),
            "standings.retry": lambda dialog: service.comparisons.retry(dialog),
            "standings.answer": lambda sending: service.comparisons.answer(sending),
            "account.open": lambda _: service.dialogs.open(),
            "account.enter": lambda dialog: service.dialogs.enter(dialog),
            "account.sign_up": lambda form: service.dialogs.sign_up(form),
            "account.sign_in": lambda form: service.dialogs.sign_in(form),
            "account.recover": lambda form: service.dialogs.recover(form),
            "account.copy_code": lambda _: service.dialogs.copy_code(),
            "account.save_code": lambda _: service.dialogs.save_code(),
            "account.code_kept": lambda _: service.dialogs.code_kept(),
            "account.confirm": lambda dialog: service.dialogs.confirm(dialog),
            "account.sync": lambda _: service.dialogs.sync(),
            "account.set_listed": lambda value: service.dialogs.set_listed(value),
            "account.download": lambda _: service.dialogs.download(),
            "account.change_password": lambda form: service.dialogs.change_password(form),
            "account.replace_code": lambda form: service.dialogs.replace_code(form),
            "account.sign_out": lambda _: service.dialogs.sign_out(),
            "account.sign_out_everywhere": lambda _: service.dialogs.sign_out_everywhere(),
            "account.delete": lambda form: service.dialogs.delete(form),
            "account.offer_games": lambda _: service.dialogs.offer_games(),
            "account.close_deleted": lambda form: service.dialogs.close_deleted(form),
        }

    def hear(self, event: Heard) -> None:
        match event:
            case ResultShown(record):
                self._won_game = record
            case DialogChanged():
                self.service.dialog_changed()
            case LanguageChanged():
                self.service.progressed()
            case VisibilityChanged(visible):
                self.service.account.set_visible(visible)
            case BackOnline():
                self.service.account.wake()
            case OtherTabWrote():
                self.service.storage_changed()
