"""Keeps the page and the game's own words in the language that the player wants."""

import json
from collections.abc import Callable

from spider.controller.controller import Controller
from spider.rules.errors import Reason
from spider.text import language
from spider.text.messages import explain

from .ports import ROOT, Host

NOT_DOWNLOADED = Reason("That language could not be downloaded. Check your connection and try again.")


def use_page_language(host: Host) -> None:
    text = host.languages.catalogue(host.languages.shown())
    compiled = json.loads(text) if text else None
    language.use(language.Catalogue(compiled["game"], compiled["plurals"]) if compiled else language.ENGLISH, host.intl)


class LanguageSwitch:
    def __init__(self, host: Host, controller: Controller, retell: Callable[[], None]) -> None:
        """`retell` writes again whatever the game has written on the page."""
        self._host, self._controller, self._retell = host, controller, retell
        self._setting = ""

    def follow(self) -> None:
        """A choice that was made elsewhere waits for a dialog to close, so that nothing in it is lost."""
        host, setting = self._host, self._controller.settings["language"]
        wanted = host.languages.choose(setting)
        if setting != self._setting:
            # The page keeps this for its next first paint.
            host.page.set_attribute(ROOT, "data-language", setting)
            if self._setting:
                host.shell.table_settled()
            self._setting = setting
        if wanted == host.languages.shown() or host.page.current_dialog() not in ("", "settings"):
            return
        if host.languages.catalogue(wanted):
            host.languages.show(wanted)
            use_page_language(host)
            host.page.set_text("#settings .refusal", "")
            self._retell()
            host.shell.table_settled()
        else:
            host.languages.fetch(wanted)

    def fetched(self, arrived: bool) -> None:
        if arrived:
            self.follow()
        else:
            self._host.page.set_text("#settings .refusal", explain(NOT_DOWNLOADED))
