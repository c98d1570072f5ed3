"""The list of lessons."""

from spider.controller.commands import OpenLesson
from spider.learning.lessons import LESSONS
from spider.text.lessons import scripts
from spider.text.messages import _, ngettext, pgettext
from spider.ui.markup import Markup, join, option, tag
from spider.ui.screen import Routes, Screen


class LessonsDialog(Screen):
    def routes(self) -> Routes:
        return {"lessons.open": lambda _: self._open(), "lessons.start": self._start}

    def _open(self) -> None:
        done, up_next = self.controller.history.lessons_done() & LESSONS.keys(), self._up_next()
        self.ui.interrupt()
        progress = ngettext(
            "You have done {done} of {count} lesson.",
            "You have done {done} of {count} lessons.",
            len(LESSONS),
            done=len(done),
        )
        self.page.set_text("#lessons-progress", progress)
        entries = (_entry(name, scripts()[name].title, name in done, name == up_next) for name in LESSONS)
        self.page.set_html("#lessons-list", join(entries))
        self.ui.show_dialog("lessons")

    def _start(self, name: str) -> None:
        """With no name, it starts the first lesson that is not done."""
        self.controller.do(OpenLesson(name or self._up_next() or next(iter(LESSONS))))

    def _up_next(self) -> str:
        return next((name for name in LESSONS if name not in self.controller.history.lessons_done()), "")


def _entry(name: str, title: str, is_done: bool, is_next: bool) -> Markup:
    state = ""
    if is_done:
        state = pgettext("of a lesson", "Done")
    elif is_next:
        state = _("Up next")
    return tag("li", option(title, state, "lessons.start", name, data_done=is_done, data_next=is_next))
