"""The part of Statistics that names the player's commonest kind of mistake, and leads to practice for it."""

from spider.learning.own_mistakes import THEME_FOR
from spider.text import review
from spider.text.messages import _
from spider.ui.markup import button, join, tag
from spider.ui.screen import DialogChanged, Heard, Screen


class CommonestMistake(Screen):
    def hear(self, event: Heard) -> None:
        if event != DialogChanged("statistics"):
            return
        found = self.controller.history.commonest_mistake()
        self.page.set_shown("#commonest-mistake", found is not None)
        if found:
            principle, count, total = found
            share = _("This tip fits {fitting} of the {total} mistakes from your reviews:", fitting=count, total=total)
            ways = (
                button(_("Take the lesson"), "lessons.start", principle),
                button(_("Practise with puzzles"), "puzzles.theme", THEME_FOR[principle]),
            )
            body = tag("p", share, " ", tag("b", review.principle(principle))), tag("div", *ways, class_="row")
            self.page.set_html("#commonest-mistake-body", join(body))
