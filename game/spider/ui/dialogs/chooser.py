"""The chooser, behind the game's name on the table. Its choices are settings, so New game deals another of the same."""

from spider.history.settings import Settings
from spider.text.games import variant_name
from spider.text.messages import _
from spider.ui.ui import Ui

_CHOICES = "game", "suits", "winnable", "relaxed", "gaps"


class ChooserDialog:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui

    def open(self) -> None:
        self._ui.interrupt()
        self.fill()
        self._ui.show_dialog("chooser")

    def fill(self) -> None:
        page, settings = self._ui.page, self._ui.controller.settings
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
