"""The Settings dialog. Every choice is saved, and shown on the table, as it is made."""

from spider.controller.commands import Choose
from spider.controller.events import SettingsChanged
from spider.history.settings import CHOICES
from spider.ui.screen import Heard, Routes, Screen


class SettingsDialog(Screen):
    def routes(self) -> Routes:
        return {"settings.open": lambda _: self._open(), "settings.choose": self._choose}

    def hear(self, event: Heard) -> None:
        if isinstance(event, SettingsChanged) and self.page.current_dialog() == "settings":
            self._fill()

    def _open(self) -> None:
        self.ui.interrupt()
        self._fill()
        self.ui.show_dialog("settings")

    def _choose(self, choice: str) -> None:
        name, _equals, value = choice.partition("=")
        self.controller.do(Choose(name, value))
        if name == "print_size":  # the dialog has grown or shrunk, and the focus scrolls the choice back into view
            self.page.focus(f'#settings [name="{name}"][value="{self.controller.settings[name]}"]')
        if choice == "sound=on":
            self.ui.host.sound.play("run")

    def _fill(self) -> None:
        settings = self.controller.settings
        for name in CHOICES:
            self.page.set_value(f'#settings [name="{name}"]', settings[name])
        # Other suits can't be shown on the table without ending its game.
        self.page.set_shown("#settings-next", settings.variant.suits != self.controller.position.variant.suits)
