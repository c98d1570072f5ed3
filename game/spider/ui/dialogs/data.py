"""Your data: back up, import and erase. Any file that is chosen or dropped arrives here."""

import json

from spider.controller import events
from spider.controller.commands import EraseData, ImportBackup, MakeBackup, OpenDeal
from spider.history.sharing import backup
from spider.history.text import decode
from spider.rules.days import date_of
from spider.rules.errors import Explained, Malformed, Reason
from spider.rules.notation import LONGEST_TEXT, is_table
from spider.rules.saved_games import is_saved_game, parse_saved_game
from spider.text.messages import _, ngettext, sentences
from spider.ui.screen import Heard, Routes, Screen
from spider.ui.ui import Ui

from . import sharing

UNKNOWN_FILE = Reason("This is not a Spider Solitaire backup, or a saved game from KPat or Windows 7.")


class DataDialog(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        ui.host.events.on("file", lambda buffer: self._read(buffer.to_bytes()))

    def routes(self) -> Routes:
        do = self.controller.do
        return {
            "data.open": lambda _: self._open(),
            "data.download": lambda _: do(MakeBackup("file")),
            "data.copy": lambda _: do(MakeBackup("code")),
            "data.paste": self._paste,
            "data.ask_erase": lambda _: self.ui.show_dialog("erase"),
            "data.erase": lambda _: do(EraseData()),
        }

    def hear(self, event: Heard) -> None:
        ui = self.ui
        match event:
            case events.BackupMade(text, "file"):
                ui.host.device.download(f"spider-solitaire-{date_of(self.controller.games.today)}.txt", text)
            case events.BackupMade(text, "code"):
                sharing.copy(ui, text, "#data-shared")
            case events.BackupImported():
                self._report(_imported(event), "answer")
            case events.Refused(error) if self.page.current_dialog() == "data":
                self._refuse(error)
            case events.DataErased():
                ui.host.shell.forget()
                self.page.close_dialogs()
                ui.notices.say(_("Your data has been erased from this browser."))

    def _open(self) -> None:
        self.ui.interrupt()
        self.page.set_html("#data-shared", "")
        self.page.set_text("#data-outcome", "")
        self.ui.show_dialog("data")

    def _paste(self, form: str) -> None:
        if self.controller.do(ImportBackup(json.loads(form)["code"])):
            self.page.set_value("#data-code", "")

    def _read(self, content: bytes) -> None:
        if is_saved_game(content):
            self._open_saved_game(content)
        elif len(content) > backup.MOST_BYTES:
            self._open()
            self._refuse(Malformed(backup.TOO_BIG))
        elif len(text := decode(content)) <= LONGEST_TEXT and is_table(text):
            self.ui.follow("deals.type", text)
        else:
            self._open()
            self.controller.do(ImportBackup(text))

    def _open_saved_game(self, content: bytes) -> None:
        try:
            self.controller.do(OpenDeal(parse_saved_game(content)))
        except Malformed as error:
            if self.page.current_dialog() == "data":
                self._refuse(error)
            else:
                self.ui.feedback.refuse(error)

    def _refuse(self, error: Explained) -> None:
        """Beside the import's own buttons, and not at the dialog's foot."""
        self.page.set_text("#data .refusal", "")
        if error.reason is backup.NOT_A_BACKUP:
            error = Malformed(UNKNOWN_FILE)
        self._report(_("{cause} Nothing was changed.", cause=error), "answer trouble")

    def _report(self, text: str, kind: str) -> None:
        self.page.set_attribute("#data-outcome", "class", kind)
        self.page.set_text("#data-outcome", text)


def _imported(event: events.BackupImported) -> str:
    text = ngettext(
        "Imported {count:,} game, {new:,} new here.",
        "Imported {count:,} games, {new:,} of them new here.",
        event.imported.games,
        new=event.imported.new,
    )
    return text if event.is_saved else sentences(text, _("This browser couldn’t save all of it, so keep the backup."))
