"""Notes which lesson or puzzle is open, so that a reload can open it again. docs/formats.md has the format."""

from typing import NamedTuple

from spider.controller.mode import Mode
from spider.controller.viewer.viewer_mode import ViewerMode
from spider.history.storage.saves import Saves

from .exercise_mode import ExerciseMode
from .lesson import LessonExercise
from .own_puzzle import OwnPuzzle
from .shipped_puzzle import ShippedPuzzle

KEY = "exercise"


class Noted(NamedTuple):
    kind: str  # "lesson", "puzzle" or "own"
    name: str


class ExerciseNote:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self.before_reload: Noted | None = None
        for note in saves.notes(KEY):
            kind, _, name = note.partition(" ")
            self.before_reload = Noted(kind, name)
        self._noted = self.before_reload

    def follow(self, mode: Mode) -> None:
        """It writes only when this tab's exercise changes, so play in another tab leaves the note alone."""
        noted = _exercise_in(mode)
        if noted != self._noted:
            self._noted = noted
            self._saves.set_notes(KEY, [" ".join(noted)] if noted else [])


def _exercise_in(mode: Mode | None) -> Noted | None:
    match mode:
        case ViewerMode(parent=parent):  # a puzzle's answer
            return _exercise_in(parent)
        case ExerciseMode(exercise=LessonExercise(name=name)):
            return Noted("lesson", name)
        case ExerciseMode(exercise=ShippedPuzzle(puzzle=puzzle)):
            return Noted("puzzle", str(puzzle.number))
        case ExerciseMode(exercise=OwnPuzzle(mistake=mistake)):
            return Noted("own", mistake.key)
        case _:
            return None
