"""I'm stuck: it warns that the coach will look at every card, and then offers what fits the answer."""

from spider.controller import events
from spider.controller.commands import AskWayOut, CancelSearch, TakeWayOut, WatchWayOut
from spider.text import advice
from spider.text.messages import _
from spider.ui.markup import Markup, button, join
from spider.ui.screen import DialogChanged, Heard, Routes, Screen
from spider.ui.writer import hand_on_focus


class StuckDialog(Screen):
    def routes(self) -> Routes:
        do = self.controller.do
        return {
            "stuck.open": lambda _: self._open(),
            "stuck.ask": lambda _: do(AskWayOut()),
            "stuck.take": lambda _: do(TakeWayOut()),
            "stuck.watch": lambda _: do(WatchWayOut()),
        }

    def hear(self, event: Heard) -> None:
        match event:
            case events.Searching(progress):
                self._show_stage("busy")
                self.page.set_attribute("#stuck-progress", "value", f"{progress:.3f}")
            case events.SearchCancelled():
                self._show_stage("ask")
            case events.WayOutFound():
                self.page.set_text("#stuck-answer", advice.way_out(event))
                self.page.set_html("#stuck-offers", _offers(event))
                self._show_stage("found")
            case DialogChanged(name) if name != "stuck" and self.controller.is_playing:
                self.controller.do(CancelSearch())

    def _open(self) -> None:
        """The warning is given only while there is something to lose by it."""
        games = self.controller.games
        needs_warning = games.can_spoil(games.game.deal) and not games.current.won
        self.ui.interrupt()
        self.page.set_text("#stuck-answer", "")
        self.page.set_shown("#stuck-warning", needs_warning)
        self._show_stage("ask")
        if needs_warning or self.controller.do(AskWayOut()):
            self.ui.show_dialog("stuck")

    def _show_stage(self, stage: str) -> None:
        if self.ui.writer.is_new("#stuck", "stage", stage):
            hand_on_focus(self.page, "#stuck .row", "#stuck-answer")
            for each in "ask", "busy", "found":
                self.page.set_shown(f"#stuck-{each}", each == stage)


def _offers(found: events.WayOutFound) -> Markup:
    watch = button(_("Watch a win"), "stuck.watch")
    if found.verdict == "winnable":
        return join([button(_("Show the next move"), "stuck.take", primary=True), watch])
    review = button(_("Review"), "review.open")
    if found.way_back:
        label = _("Go back (−{points})", points=found.way_back.price.points)
        return join([button(label, "stuck.take", primary=True), watch, review])
    return join([button(_("New game"), "game.new", primary=True), review])
