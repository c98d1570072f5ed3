"""A first visit: asks how many suits to play with, and offers the first lesson until that is dismissed."""

from spider.controller.commands import Choose, NewGame
from spider.history.record import LINKED
from spider.ui.screen import Routes, Screen


class Welcome(Screen):
    def routes(self) -> Routes:
        return {
            "welcome.choose": self._choose,
            "welcome.learn": lambda _: self.ui.follow("lessons.start"),
            "welcome.dismiss": lambda _: self.controller.do(Choose("tip_lesson", "off")),
        }

    def refresh(self) -> None:
        controller, writer = self.controller, self.ui.writer
        if not (controller.settings.on("tip_lesson") and controller.is_playing and not controller.position.won):
            writer.shown("#welcome", False)
            return
        asks, offers_lesson = self._asks_for_suits(), not controller.history.lessons_done()
        writer.shown("#welcome-ask", asks)
        writer.shown("#welcome-lesson", offers_lesson)
        writer.shown("#welcome", asks or offers_lesson)

    def _asks_for_suits(self) -> bool:
        """A first move answers the question too. Someone who came for a particular game isn't asked."""
        settings, record = self.controller.settings, self.controller.games.record
        is_answered = "suits" in settings.chosen or not settings.on("tip_move") or record.steps > 0
        return not (is_answered or record.is_daily or LINKED in record.marks)

    def _choose(self, suits: str) -> None:
        self.controller.do(Choose("suits", suits))
        self.controller.do(NewGame())
