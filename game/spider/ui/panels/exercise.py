"""The teacher's words beside the table, during a lesson or a puzzle."""

from typing import NamedTuple

from spider.controller.commands import Close
from spider.controller.events import ModeEntered, Taught
from spider.controller.exercises.exercise_mode import ExerciseMode
from spider.controller.exercises.lesson import LessonExercise
from spider.controller.exercises.own_puzzle import OwnPuzzle
from spider.controller.exercises.puzzle import PuzzleExercise
from spider.controller.exercises.shipped_puzzle import ShippedPuzzle
from spider.learning.lessons import LESSONS
from spider.text import puzzles
from spider.text.advice import advised
from spider.text.lessons import scripts, why_wrong
from spider.text.messages import _, sentences
from spider.ui.markup import Markup, button, join, tag
from spider.ui.ports import CURSOR_COLUMN, ROOT
from spider.ui.screen import Heard, Screen
from spider.ui.ui import Ui
from spider.ui.writer import hand_on_focus


class Words(NamedTuple):
    place: str  # such as "Lesson 2 of 16"
    title: str
    text: str
    offers: Markup  # the buttons that lead on


class ExercisePanel(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._introduced: ExerciseMode | None = None  # the one whose title has been read aloud

    def hear(self, event: Heard) -> None:
        if mode := self.controller.exercise_mode:
            if isinstance(event, ModeEntered):
                self.page.focus(CURSOR_COLUMN)
            elif isinstance(event, Taught):
                self._teach(mode, event)

    @property
    def is_closable(self) -> bool:
        return self.controller.exercise_mode is not None

    def close(self) -> None:
        self.controller.do(Close())

    def refresh(self) -> None:
        writer, mode, viewer = self.ui.writer, self.controller.exercise_mode, self.controller.viewer
        if mode:
            kind = "lesson" if isinstance(mode.exercise, LessonExercise) else "puzzle"
        else:
            kind = "puzzle" if viewer and viewer.subject.kind == "answer" else ""
        writer.attribute(ROOT, "data-lesson", kind or None)
        writer.shown("#lesson, #lesson-leave", mode is not None)
        if not mode:
            return
        words = self._words(mode)
        writer.text("#caption", words.place)
        writer.attribute("#lesson", "data-mood", _mood(mode))
        writer.text("#lesson-title", words.title)
        writer.text("#lesson-text", words.text)
        if isinstance(mode.exercise, LessonExercise):
            done, here = self.controller.history.lessons_done(), mode.exercise.name
            writer.html(
                "#lesson-dots", join(tag("i", data_done=name in done, data_here=name == here) for name in LESSONS)
            )
        if writer.is_new("#lesson-offers", "offers", words.offers):
            writer.html("#lesson-offers", words.offers)
            if mode.now.verdict != "open" and words.offers:
                hand_on_focus(self.page, "#columns", "#lesson-offers .primary")

    def _teach(self, mode: ExerciseMode, event: Taught) -> None:
        ui, position, words = self.ui, mode.now.position, self._words(mode)
        heard = words.text
        if mode is not self._introduced:
            self._introduced = mode
            # Translators: {place} is "Lesson 2 of 12".
            heard = sentences(_("{place}: {title}.", place=words.place, title=words.title), heard)
        elif event.after_play and mode.now.verdict == "open" and isinstance(mode.exercise, PuzzleExercise):
            return  # a puzzle's goal is not read again after every move
        ui.notices.clear()
        if event.way:
            ui.selection.put_back()
            ui.table.point(event.way)
            heard = sentences(heard, advised(event.way, position, by_column=True))
        ui.notices.announce(heard, adds=event.after_play)
        if position.won:
            ui.table.celebrate()
        elif mode.is_done:
            ui.feedback.signal("run")

    def _words(self, mode: ExerciseMode) -> Words:
        exercise = mode.exercise
        if isinstance(exercise, LessonExercise):
            return _of_lesson(exercise, mode)
        if isinstance(exercise, ShippedPuzzle):
            return _of_shipped(exercise, mode)
        assert isinstance(exercise, OwnPuzzle)
        text = puzzles.of_own(exercise, mode)
        offers = _puzzle_offers(exercise, mode, button(_("More puzzles"), "puzzles.open", primary=mode.is_done))
        return Words(_("Puzzle"), _("From your own games"), text, offers)


def _mood(mode: ExerciseMode) -> str:
    if mode.is_done:
        return "done"
    return "slip" if mode.now.has_failed else "ask"


def _of_lesson(lesson: LessonExercise, mode: ExerciseMode) -> Words:
    script, names = scripts()[lesson.name], list(LESSONS)
    number = names.index(lesson.name) + 1
    if mode.is_done and number < len(names):
        text, offer = script.moral, button(_("Next lesson"), "lessons.start", names[number], primary=True)
    elif mode.is_done:
        puzzles_next = button(_("Puzzles"), "puzzles.open")
        text, offer = script.moral, join([button(_("Back to my game"), "watch.close", primary=True), puzzles_next])
    elif mode.now.has_failed:
        text, offer = why_wrong(mode.now.verdict, script), button(_("Try again"), "game.undo", primary=True)
    else:
        text, offer = script.asks[lesson.stage(mode.moments).number], Markup()
    return Words(_("Lesson {number} of {total}", number=number, total=len(names)), script.title, text, offer)


def _of_shipped(puzzle: ShippedPuzzle, mode: ExerciseMode) -> Words:
    title = puzzles.level_name(puzzle.puzzle.level)
    offers = _puzzle_offers(puzzle, mode, button(_("Next puzzle"), "puzzles.another", primary=mode.is_done))
    return Words(_("Puzzle {number}", number=puzzle.puzzle.number), title, puzzles.of_shipped(puzzle, mode), offers)


def _puzzle_offers(puzzle: PuzzleExercise, mode: ExerciseMode, way_on: Markup) -> Markup:
    again = button(_("Try again"), "game.restart", primary=mode.now.has_failed)
    if mode.is_done:
        can_do_better = isinstance(puzzle, ShippedPuzzle) and puzzle.result(mode.moments) != "star"
        return join([way_on, again]) if can_do_better and not puzzle.has_answer else way_on
    if mode.now.has_failed:
        return join([again, way_on])
    return way_on if puzzle.has_answer else Markup()
