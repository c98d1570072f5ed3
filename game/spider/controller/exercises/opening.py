"""The commands that open a lesson or a puzzle."""

from contextlib import suppress
from typing import assert_never

from spider.controller.commands import ExerciseOpener, NextPuzzle, OpenLesson, OpenOwnPuzzle, OpenPuzzle
from spider.controller.context import Context
from spider.controller.games.games import Games
from spider.learning.own_mistakes import own_puzzles
from spider.learning.progress import Progress
from spider.learning.puzzles import puzzle_numbered
from spider.rules.errors import Explained, Illegal, Reason

from .exercise import Exercise
from .exercise_mode import ExerciseMode
from .lesson import LessonExercise
from .own_puzzle import OwnPuzzle
from .shipped_puzzle import ShippedPuzzle

NO_OWN_PUZZLE = Reason("When a review finds a blunder in one of your games, you can try it again here.")


def open_exercise(context: Context, command: ExerciseOpener) -> None:
    context.enter(ExerciseMode(context, _exercise(context.games, command)))


def _exercise(games: Games, command: ExerciseOpener) -> Exercise:
    items = games.store.items
    match command:
        case OpenLesson(name):
            return LessonExercise(games.store, name)
        case OpenPuzzle(number):
            return ShippedPuzzle(games, puzzle_numbered(number), NextPuzzle())
        case NextPuzzle(level, theme):
            puzzle = Progress(items).next_puzzle(games.now(), games.settings.variant.suits, level, theme)
            return ShippedPuzzle(games, puzzle, command)
        case OpenOwnPuzzle(key):
            progress, now = Progress(items), games.now()
            wanted = [mistake for mistake in own_puzzles(items) if key in (None, mistake.key)]
            for mistake in sorted(wanted, key=lambda mistake: progress.urgency(mistake.key, now)):
                with suppress(Explained):  # a damaged one must not hide the others
                    return OwnPuzzle(games, mistake)
            raise Illegal(NO_OWN_PUZZLE)
        case _:
            assert_never(command)
