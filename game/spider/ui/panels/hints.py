"""A hint on the table: an arrow, and a notice that says what the move is for."""

from spider.controller import events
from spider.controller.commands import AskHint, PlayHint, PreviewHint
from spider.text import advice
from spider.text.messages import _
from spider.ui.notices import Offer
from spider.ui.screen import Heard, Routes, Screen
from spider.ui.ui import Ui

from .news import ways_out


class HintNotice(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._latest: events.HintFound | None = None

    def routes(self) -> Routes:
        do = self.controller.do
        return {
            "hints.next": lambda _: do(AskHint()),
            "hints.play": lambda _: do(PlayHint()),
            "hints.why": lambda _: self._explain(),
        }

    def hear(self, event: Heard) -> None:
        ui = self.ui
        match event:
            case events.HintFound():
                self._show(event)
            case events.NoHint():
                ui.notices.say(_("The coach found no useful move."), ways_out())
            case events.WinningPlayShown(play):
                self.page.close_dialogs()
                ui.table.point(play)
                seen, heard = (advice.winning(play, self.controller.position, by_column=by) for by in (False, True))
                ui.notices.say(seen, [Offer(_("Play it"), "hints.play")], aloud=heard)

    def _explain(self) -> None:
        if (latest := self._latest) and self.controller.do(PreviewHint()):
            self.ui.after_viewer = lambda: self._show(latest)

    def _show(self, found: events.HintFound) -> None:
        ui, hint, position = self.ui, found.hint, self.controller.position
        self._latest = found
        ui.selection.put_back()
        ui.table.point(hint.play)
        seen, heard = (advice.hinted(hint, position, is_best=found.place == 0, by_column=by) for by in (False, True))
        offers = [Offer(_("Play it"), "hints.play")]
        if hint.aim.moves > 1:
            offers.append(Offer(_("Why?"), "hints.why"))
        ui.notices.say(seen, offers, aloud=heard)
