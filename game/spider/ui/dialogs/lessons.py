"""The list of lessons, and the teacher's words beside the table."""

from spider.controller.commands import OpenLesson
from spider.controller.events import Event, Played, Taught
from spider.controller.lessons.catalogue import LESSONS
from spider.controller.lessons.lesson_mode import LessonMode
from spider.text.advice import advised
from spider.text.lessons import scripts, why_wrong
from spider.text.messages import _, ngettext, pgettext, sentences
from spider.ui.markup import Markup, button, join, tag
from spider.ui.ports import CURSOR_COLUMN, ROOT
from spider.ui.ui import Ui

_TOOLS = "#lesson-leave, #lesson-list"


class LessonsDialog:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._shown: LessonMode | None = None
        self._offers = Markup()
        ui.controller.listeners.append(self._hear)
        ui.retellers.append(self._retell)

    def open(self) -> None:
        ui, done, following = self._ui, self._ui.controller.settings.lessons_done, self._following()
        ui.interrupt()
        progress = ngettext(
            "{done} of {count} lesson done.",
            "{done} of {count} lessons done.",
            len(LESSONS),
            done=len(done & LESSONS.keys()),
        )
        ui.page.set_text("#lessons-progress", progress)
        titles = {name: script.title for name, script in scripts().items()}
        ui.page.set_html(
            "#lessons-list", join(_entry(name, titles[name], name in done, name == following) for name in LESSONS)
        )
        ui.show_dialog("lessons")

    def start(self, name: str) -> None:
        """With no name, the first that is not done."""
        self._ui.controller.do(OpenLesson(name or self._following() or next(iter(LESSONS))))

    def _following(self) -> str:
        return next((name for name in LESSONS if name not in self._ui.controller.settings.lessons_done), "")

    def _hear(self, told: list[Event]) -> None:
        mode = self._ui.controller.mode
        lesson = mode if isinstance(mode, LessonMode) else None
        is_new = lesson is not self._shown
        if is_new:
            self._change_to(lesson)
        for event in told:
            if lesson and isinstance(event, Taught):
                self._teach(lesson, event, is_new, has_played=any(isinstance(each, Played) for each in told))

    def _change_to(self, lesson: LessonMode | None) -> None:
        ui, self._shown = self._ui, lesson
        if lesson or ui.page.has_focus(_TOOLS):
            ui.page.focus(CURSOR_COLUMN)
        ui.page.set_flag(ROOT, "data-lesson", bool(lesson))
        ui.page.set_shown(_TOOLS, bool(lesson))
        ui.notices.set_shown("#lesson", bool(lesson))

    def _teach(self, lesson: LessonMode, event: Taught, is_new: bool, *, has_played: bool) -> None:
        ui, now = self._ui, lesson.now
        heading, text = self._write(lesson)
        ui.notices.clear()
        heard = sentences(heading * is_new, text)
        if event.way:
            ui.selection.put_back()
            ui.table.point(event.way)
            heard = sentences(heard, advised(event.way, now.position, by_column=True))
        ui.notices.announce(heard, adds=has_played)
        if now.position.won:
            ui.table.celebrate()
        elif lesson.is_done:
            ui.feedback.signal("run")

    def _retell(self) -> None:
        if self._shown:
            self._write(self._shown)

    def _write(self, lesson: LessonMode) -> tuple[str, str]:
        """Returns the heading and the teacher's words, to be read aloud."""
        page, now, script = self._ui.page, lesson.now, scripts()[lesson.name]
        if lesson.is_done:
            mood, text, offers = "done", script.moral, self._ways_on(lesson)
        elif now.slip:
            mood, text, offers = "slip", why_wrong(now.slip, script), button(_("Try again"), "game.undo", primary=True)
        else:
            mood, text, offers = "ask", script.asks[now.stage], Markup()
        place = _("Lesson {number} of {total}", number=list(LESSONS).index(lesson.name) + 1, total=len(LESSONS))
        page.set_text("#caption", place)
        page.set_attribute("#lesson", "data-mood", mood)
        page.set_text("#lesson-title", script.title)
        page.set_text("#lesson-text", text)
        page.set_html("#lesson-dots", self._dots(lesson))
        self._offer(offers)
        # Translators: {place} is "Lesson 2 of 12".
        return _("{place}: {title}.", place=place, title=script.title), text

    def _offer(self, offers: Markup) -> None:
        """The focus goes to the way on, and back to the table after it."""
        page = self._ui.page
        if offers != self._offers:
            self._offers = offers
            if page.has_focus("#lesson-offers"):
                page.focus(CURSOR_COLUMN)
            page.set_html("#lesson-offers", offers)
            if offers and page.has_focus("#columns"):
                page.focus("#lesson-offers .primary")

    def _ways_on(self, lesson: LessonMode) -> Markup:
        names = list(LESSONS)
        if later := names[names.index(lesson.name) + 1 :]:
            return button(_("Next lesson"), "lessons.start", later[0], primary=True)
        return button(_("Back to my game"), "watch.close", primary=True)

    def _dots(self, lesson: LessonMode) -> Markup:
        done = self._ui.controller.settings.lessons_done
        return join(tag("i", data_done=name in done, data_here=name == lesson.name) for name in LESSONS)


def _entry(name: str, title: str, is_done: bool, is_next: bool) -> Markup:
    state = pgettext("of a lesson", "Done") if is_done else _("Up next") if is_next else ""
    control = tag(
        "button",
        tag("b", title),
        " ",
        tag("small", state),
        type="button",
        data_action="lessons.start",
        data_value=name,
        data_done=is_done,
        data_next=is_next,
    )
    return tag("li", control)
