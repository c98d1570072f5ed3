"""The chooser, behind the game's name on the table. Its choices are settings, so New game deals another of the same."""

from spider.controller.events import SettingsChanged
from spider.history.settings import Settings
from spider.text.games import variant_name
from spider.text.messages import _
from spider.ui.screen import Heard, Routes, Screen

_CHOICES = "game", "suits", "winnable", "relaxed", "gaps"


class ChooserDialog(Screen):
    def routes(self) -> Routes:
        return {
            "chooser.open": lambda _: self._open(),
        }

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
        return _("Only Spider without options is graded.")
    return "" if settings.on("winnable") else _("Random deals are not graded.")


def _about(difficulty: str) -> str:
    return {
        "any": _("A deal that can be won, of any difficulty."),
        "easy": _("A deal that forgives mistakes."),
        "medium": _("A deal that takes some care."),
        "hard": _("A deal that can be won, but seldom is."),
    }[difficulty]
