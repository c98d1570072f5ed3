"""The Settings dialog. Every choice is saved, and shown on the table, as it is made."""

from spider.controller.commands import Choose
from spider.history.settings import CHOICES
from spider.ui.ui import Ui


class SettingsDialog:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui

    def open(self) -> None:
        self._ui.interrupt()
        self.fill()
        self._ui.show_dialog("settings")

    def choose(self, choice: str) -> None:
        name, _equals, value = choice.partition("=")
        self._ui.controller.do(Choose(name, value))
        if choice == "sound=on":
            self._ui.host.sound.play("run")

    def fill(self) -> None:
        page, settings = self._ui.page, self._ui.controller.settings
        for name in CHOICES:
            page.set_value(f'#settings [name="{name}"]', settings[name])
