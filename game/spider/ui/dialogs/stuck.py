"""Hints on the table, and the dialog of help that looks at hidden cards."""

from collections.abc import Callable
from typing import assert_never

from spider.controller import events
from spider.controller.commands import PreviewHint
from spider.solver.answers import Hint
from spider.text import advice
from spider.text.messages import _
from spider.ui.markup import button, join
from spider.ui.news import ways_out
from spider.ui.notices import Offer
from spider.ui.ui import Ui


class CoachDialog:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._show_again: Callable[[], None] | None = None

    def open(self) -> None:
        self._ui.interrupt()
        self._answer("")
        self._ui.show_dialog("coach")

    def preview(self) -> None:
        self._ui.controller.do(PreviewHint())
        self._ui.after_replay = self._show_again

    def hear(self, event: events.CoachEvent) -> None:
        ui = self._ui
        match event:
            case events.HintFound(hint, place):
                self._show_hint(hint, place)
            case events.NoHint():
                ui.notices.say(_("No move that makes progress was found."), ways_out())
            case events.Searching(progress):
                if not progress:
                    self._answer("")
                ui.page.set_attribute("#coach-progress", "value", f"{progress:.3f}")
                ui.page.set_shown("#coach-busy", True)
            case events.SearchCancelled():
                self._answer(_("Stopped. Nothing was given away."))
            case events.Judged():
                self._answer(_verdict(event))
            case events.TurningFound(turning, position):
                self._answer(advice.turning_point(turning, position))
                offers = button(_("Go back and play it"), "coach.go_back", "play", primary=True)
                ui.page.set_html("#coach-offers", join([offers, button(_("Only go back"), "coach.go_back")]))
            case events.TakenBack(turning):
                ui.table.point(turning.plays[0])
                ui.notices.say(advice.saving(turning, ui.controller.position), [Offer(_("Play it"), "hints.play")])
            case events.WouldBeLoss():
                text = _("The coach has played this game to its end, so taking over here counts as a loss.")
                offers_ = [
                    Offer(_("Make the last move myself"), "watch.last_move"),
                    Offer(_("Count it as lost"), "watch.take_over", "at_a_loss"),
                ]
                ui.notices.say(text, offers_)
            case _:
                assert_never(event)

    def _show_hint(self, hint: Hint, place: int) -> None:
        ui = self._ui
        self._show_again = lambda: self._show_hint(hint, place)
        ui.selection.put_back()
        ui.table.point(hint.play)
        seen, heard = (
            advice.hinted(hint, ui.controller.position, is_best=not place, by_column=by) for by in (False, True)
        )
        offers = [Offer(_("Play it"), "hints.play")]
        if hint.plan[1:]:
            offers += Offer(_("Preview"), "hints.preview"), Offer(_("Play all"), "hints.play_all")
        ui.notices.say(seen, offers, aloud=heard)

    def _answer(self, text: str) -> None:
        page = self._ui.page
        if page.has_focus("#coach-busy"):
            page.focus("#coach-answer")
        page.set_shown("#coach-busy", False)
        page.set_text("#coach .refusal", "")
        page.set_text("#coach-answer", text)
        page.set_html("#coach-offers", "")


def _verdict(event: events.Judged) -> str:
    match event.question, event.verdict:
        case "take_back", "winnable":
            return _("No need: there is a way to win from where you are.")
        case "take_back", _:
            return _("No win was found from any position of this game, not even the first.")
        case "show_me", "lost":
            return _("There is no win from here. Try Take me back.")
        case "show_me", _:
            return _("No win was found from here. Try Take me back.")
        case _, "winnable":
            return _("Yes. There is a way to win from here.")
        case _, "lost":
            return _("No. Every line from here was tried, and none wins.")
        case _:
            return _("Not sure. No win was found, but not every line could be tried.")
