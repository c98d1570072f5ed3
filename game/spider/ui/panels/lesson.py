"""The teacher's words beside the table, during a lesson."""

from spider.controller.commands import Close
from spider.controller.events import ModeEntered, Taught
from spider.controller.lessons.catalogue import LESSONS
from spider.controller.lessons.lesson_mode import LessonMode
from spider.text.advice import advised
from spider.text.lessons import scripts, why_wrong
from spider.text.messages import _, sentences
from spider.ui.markup import Markup, button, join, tag
from spider.ui.ports import CURSOR_COLUMN, ROOT
from spider.ui.screen import Heard, Screen
from spider.ui.ui import Ui
from spider.ui.writer import hand_on_focus


class LessonPanel(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._introduced: LessonMode | None = None  # the lesson whose title has been read aloud

    def hear(self, event: Heard) -> None:
        if lesson := self.controller.lesson:
            if isinstance(event, ModeEntered):
                self.page.focus(CURSOR_COLUMN)
            elif isinstance(event, Taught):
                self._teach(lesson, event)

    @property
    def is_closable(self) -> bool:
        return self.controller.lesson is not None

    def close(self) -> None:
        self.controller.do(Close())

    def refresh(self) -> None:
        writer, lesson = self.ui.writer, self.controller.lesson
        writer.flag(ROOT, "data-lesson", lesson is not None)
        writer.shown("#lesson, #lesson-leave, #lesson-list", lesson is not None)
        if not lesson:
            return
        mood, text, offers = _words(lesson)
        done = self.controller.history.lessons_done()
        writer.text("#caption", _place(lesson))
        writer.attribute("#lesson", "data-mood", mood)
        writer.text("#lesson-title", scripts()[lesson.name].title)
        writer.text("#lesson-text", text)
        writer.html("#lesson-dots", join(tag("i", data_done=n in done, data_here=n == lesson.name) for n in LESSONS))
        if writer.is_new("#lesson-offers", "offers", offers):
            writer.html("#lesson-offers", offers)
            if offers:
                hand_on_focus(self.page, "#columns", "#lesson-offers .primary")

    def _teach(self, lesson: LessonMode, event: Taught) -> None:
        ui, position = self.ui, lesson.now.position
        heard = _words(lesson)[1]
        if lesson is not self._introduced:
            self._introduced = lesson
            # Translators: {place} is "Lesson 2 of 12".
            heard = sentences(_("{place}: {title}.", place=_place(lesson), title=scripts()[lesson.name].title), heard)
        ui.notices.clear()
        if event.way:
            ui.selection.put_back()
            ui.table.point(event.way)
            heard = sentences(heard, advised(event.way, position, by_column=True))
        ui.notices.announce(heard, adds=event.after_play)
        if position.won:
            ui.table.celebrate()
        elif lesson.is_done:
            ui.feedback.signal("run")


def _place(lesson: LessonMode) -> str:
    return _("Lesson {number} of {total}", number=list(LESSONS).index(lesson.name) + 1, total=len(LESSONS))


def _words(lesson: LessonMode) -> tuple[str, str, Markup]:
    """The teacher's mood, what they say, and the button that leads on."""
    script, now = scripts()[lesson.name], lesson.now
    if lesson.is_done:
        return "done", script.moral, _way_on(lesson)
    if now.slip:
        return "slip", why_wrong(now.slip, script), button(_("Try again"), "game.undo", primary=True)
    return "ask", script.asks[now.stage], Markup()


def _way_on(lesson: LessonMode) -> Markup:
    names = list(LESSONS)
    if later := names[names.index(lesson.name) + 1 :]:
        return button(_("Next lesson"), "lessons.start", later[0], primary=True)
    return button(_("Back to my game"), "watch.close", primary=True)
