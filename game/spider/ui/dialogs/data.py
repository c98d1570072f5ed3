"""Your data: back up, import and erase."""

from __future__ import annotations

import json
from contextlib import nullcontext
from typing import TYPE_CHECKING

from spider.controller.commands import ChangePlayer, Refresh
from spider.history.sharing import backup
from spider.history.storage.store import Store
from spider.history.text import decode
from spider.rules.days import date_of
from spider.rules.errors import Malformed
from spider.text.messages import _, ngettext, sentences
from spider.ui.ui import Ui

from . import sharing

if TYPE_CHECKING:
    from spider.online.account import Account


class DataDialog:
    def __init__(self, ui: Ui, account: Account | None) -> None:
        self._ui, self._account = ui, account

    def open(self) -> None:
        self._ui.interrupt()
        self._ui.page.set_html("#data-shared", "")
        self._ui.page.set_text("#data-outcome", "")
        self._ui.show_dialog("data")

    def download(self) -> None:
        controller = self._ui.controller
        self._ui.host.device.download(
            f"spider-solitaire-{date_of(controller.games.today)}.txt", backup.make(controller.store)
        )

    def copy(self) -> None:
        sharing.copy(self._ui, backup.make(self._ui.controller.store), "#data-shared")

    def paste(self, form: str) -> None:
        if self._import(json.loads(form)["code"]):
            self._ui.page.set_value("#data-code", "")

    def read(self, content: bytes) -> None:
        if len(content) > backup.MOST_BYTES:
            self._refuse(Malformed(backup.TOO_BIG))
        else:
            self._import(decode(content))

    def erase(self) -> None:
        ui = self._ui
        with self._account.erasing() if self._account else nullcontext():
            ui.controller.saves.erase()
        ui.host.shell.forget()
        ui.page.close_dialogs()
        if not self._account:
            ui.controller.do(ChangePlayer(Store(ui.controller.saves)))
        ui.notices.say(_("Your data has been erased from this browser."))

    def _import(self, text: str) -> bool:
        controller = self._ui.controller
        try:
            with self._account.importing() if self._account else nullcontext():
                imported = backup.restore(controller.store, text, controller.games.now())
        except Malformed as error:
            self._refuse(error)
            return False
        controller.do(Refresh("backup"))
        done = ngettext(
            "Imported {count:,} game, {new:,} new here.",
            "Imported {count:,} games, {new:,} of them new here.",
            imported.games,
            new=imported.new,
        )
        unsaved = _("It could not all be saved in this browser, so keep the backup.") * (not controller.saves.saving)
        self._report(sentences(done, unsaved), "answer")
        return True

    def _refuse(self, error: Malformed) -> None:
        self._report(_("{cause} Nothing was changed.", cause=error), "answer trouble")

    def _report(self, text: str, kind: str) -> None:
        self._ui.page.set_attribute("#data-outcome", "class", kind)
        self._ui.page.set_text("#data-outcome", text)
