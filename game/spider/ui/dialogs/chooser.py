"""The chooser, behind the suits on the table. Its choices are settings, so New game deals another of the same."""

from spider.controller.events import SettingsChanged
from spider.history.settings import Settings
from spider.text.games import variant_name
from spider.text.messages import _
from spider.ui.screen import Heard, Routes, Screen

_CHOICES = "game", "suits", "winnable", "relaxed", "gaps"


class ChooserDialog(Screen):
    def routes(self) -> Routes:
        return {"chooser.open": lambda _: self._open()}

    def _open(self) -> None:
        self.ui.interrupt()
        self._fill()
        self.ui.show_dialog("chooser")

    def hear(self, event: Heard) -> None:
        if isinstance(event, SettingsChanged) and self.page.current_dialog() == "chooser":
            self._fill()

    def _fill(self) -> None:
        page, settings = self.page, self.controller.settings
        for name in _CHOICES:
            page.set_value(f'#chooser [name="{name}"]', settings[name])
        # The difficulty is kept for when it applies again.
        ungraded = _why_ungraded(settings)
        page.set_value('#chooser [name="difficulty"]', "any" if ungraded else settings["difficulty"])
        page.set_flag('#chooser [name="difficulty"]', "disabled", bool(ungraded))
        page.set_text("#chooser-why", ungraded or _about(settings["difficulty"]))
        # Translators: a button. {variant} is like "Spider, 2 suits".
        page.set_text("#chooser-start", _("Start {variant}", variant=variant_name(settings.variant)))


def _why_ungraded(settings: Settings) -> str:
    variant = settings.variant
    if variant.game != "spider" or variant.relaxed or variant.gaps:
        return _("You can choose a difficulty only in Spider with the usual rules.")
    return "" if settings.on("winnable") else _("You can’t choose a difficulty for random games.")


def _about(difficulty: str) -> str:
    return {
        "any": _("You’ll get a mix of easier and harder games."),
        "easy": _("You can make some mistakes and still win."),
        "medium": _("You’ll need to play with some care."),
        "hard": _("You can win, but you may need several tries."),
    }[difficulty]
