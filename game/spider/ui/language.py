"""Keeps the page and the game's own words in the language that the player wants."""

import json

from spider.controller.events import GameShown, SettingsChanged
from spider.text import language
from spider.text.messages import _

from .ports import ROOT, Host
from .screen import BackOnline, DialogChanged, Heard, PreferencesChanged, Screen


def use_page_language(host: Host) -> None:
    text = host.languages.catalogue(host.languages.shown())
    compiled = json.loads(text) if text else None
    language.use(language.Catalogue(compiled["game"], compiled["plurals"]) if compiled else language.ENGLISH, host.intl)


def report_missing_language(host: Host) -> None:
    message = _("The language couldn’t be downloaded. Check your connection and try again.")
    host.page.set_text("#settings .refusal", message)


class LanguageSwitch(Screen):
    def hear(self, event: Heard) -> None:
        match event:
            case GameShown("start"):
                self._keep_for_next_visit()
                self._follow()
            case SettingsChanged():
                if self._keep_for_next_visit():
                    self.ui.host.shell.table_settled()
                self._follow()
            case DialogChanged() | PreferencesChanged() | BackOnline():
                self._follow()

    def _keep_for_next_visit(self) -> bool:
        """The page reads this attribute for its next first paint. Returns True if it changed."""
        setting = self.controller.settings["language"]
        is_new = self.ui.writer.is_new(ROOT, "language", setting)
        if is_new:
            self.page.set_attribute(ROOT, "data-language", setting)
        return is_new

    def _follow(self) -> None:
        """A choice that was made elsewhere waits for a dialog to close, so that nothing typed in it is lost."""
        host = self.ui.host
        wanted = host.languages.choose(self.controller.settings["language"])
        if wanted == host.languages.shown() or self.page.current_dialog() not in ("", "settings"):
            return
        if host.languages.catalogue(wanted):
            host.languages.show(wanted)
            use_page_language(host)
            self.page.set_text("#settings .refusal", "")
            host.shell.table_settled()
        else:
            host.languages.fetch(wanted)
