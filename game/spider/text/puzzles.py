"""What the puzzles say."""

from functools import reduce
from typing import NamedTuple, assert_never

from spider.controller.exercises.exercise_mode import ExerciseMode
from spider.controller.exercises.own_puzzle import OwnPuzzle
from spider.controller.exercises.shipped_puzzle import ShippedPuzzle
from spider.learning.puzzles import Theme
from spider.rules.actions import DEAL, Move
from spider.rules.position import Position

from . import formats
from .messages import _, ngettext, sentences


class ThemeWords(NamedTuple):
    name: str
    idea: str  # the first hint


def themes() -> dict[Theme, ThemeWords]:
    return {
        "order": ThemeWords(
            _("The right order"), _("You don’t need to park any card. Find the right order for your moves.")
        ),
        "spare": ThemeWords(_("A place to wait"), _("Let a card wait on another card, and move it again later.")),
        "park": ThemeWords(_("Parking a card"), _("Park a card in an empty column, and take it out again later.")),
        "make_room": ThemeWords(_("Making room"), _("Empty a column first, and then use it.")),
        "split": ThemeWords(_("Breaking up a run"), _("Break up a run, and move only a part of it.")),
        "swap": ThemeWords(
            _("Swapping suits"), _("Swap the cards at the ends of two columns, so that one reaches its own suit.")
        ),
        "use_run": ThemeWords(_("Using a run first"), _("Let other cards wait on a run before you finish it.")),
        "two_columns": ThemeWords(_("Two empty columns"), _("Use two empty columns at the same time.")),
    }


def level_name(level: int) -> str:
    return _("Level {level}", level=level)


def of_shipped(puzzle: ShippedPuzzle, mode: ExerciseMode) -> str:
    fewest = len(puzzle.answer)
    if mode.now.verdict == "turned":
        if puzzle.puzzle.aim == "turn":
            return _("You turned over a card, but you have fewer empty columns than before.")
        return _("You turned over a card before you reached the goal.")
    if mode.now.has_failed:
        return _("You can’t reach the goal from here any more.")
    theme = themes()[puzzle.puzzle.theme]
    star = ngettext(
        "You earn a star if you solve it in {count} move.", "You earn a star if you solve it in {count} moves.", fewest
    )
    if not mode.is_done:
        return sentences(_goal(puzzle), theme.idea if puzzle.has_idea else star)
    if puzzle.result(mode.moments) == "star":
        solved = _("Solved in the fewest moves. You’ve earned a star!")
    elif puzzle.has_answer:
        solved = _("Solved, with the help of the answer.")
    else:
        solved = sentences(_("Solved!"), star)
    return sentences(solved, _("Theme: {theme}.", theme=theme.name))


def of_own(puzzle: OwnPuzzle, mode: ExerciseMode) -> str:
    if mode.now.verdict == "weighing":
        return _("The coach is checking your moves…")
    if mode.now.has_failed:
        if mode.now.play == DEAL:
            return _("There is something clearly better than dealing here.")
        return _("There is something clearly better than those moves.")
    if mode.is_done:
        return _("Solved! Your plan is about as good as the coach’s.")
    if puzzle.has_idea:
        return sentences(_own_goal(puzzle), _own_idea(puzzle))
    return sentences(_when_missed(puzzle), _own_goal(puzzle))


def _when_missed(puzzle: OwnPuzzle) -> str:
    played = puzzle.mistake.played
    if puzzle.days_ago == 0:
        return _("You missed a better plan here today.")
    if 0 < puzzle.days_ago < 7:
        # Translators: {weekday} is "Tuesday", with no article or preposition.
        return _("You missed a better plan here on {weekday}.", weekday=formats.local(played, weekday="long"))
    return _("You missed a better plan here on {date}.", date=formats.local(played, day="numeric", month="long"))


def _own_goal(puzzle: OwnPuzzle) -> str:
    """What the coach's plan does. Any plan that is about as good counts too."""
    if puzzle.answer[-1] == DEAL:
        return _("Make any moves that help, and then deal.")
    if len(reduce(Position.play, puzzle.answer, puzzle.start).runs) > len(puzzle.start.runs):
        return _("Find the best way to finish a run.")
    return _("Find the best way to turn over a card.")


def _own_idea(puzzle: OwnPuzzle) -> str:
    moves = [play for play in puzzle.answer if isinstance(play, Move)]
    if not moves:
        return _("The coach would deal at once.")
    return ngettext(
        "The coach needs {count} move, and starts in column {column}.",
        "The coach needs {count} moves, and starts in column {column}.",
        len(moves),
        column=moves[0].source + 1,
    )


def _goal(puzzle: ShippedPuzzle) -> str:
    aim, empty = puzzle.puzzle.aim, puzzle.pursuit.goal.empty
    caution = _("Don’t turn over a card before that.") if any(puzzle.start.hidden) else ""
    match aim:
        case "win":
            return _("Win the game.")
        case "run":
            return sentences(_("Finish a run."), caution)
        case "empty":
            return sentences(
                ngettext("End with {count} empty column.", "End with {count} empty columns.", empty), caution
            )
        case "turn" if empty:
            return ngettext(
                "Turn over a card, and still have {count} empty column.",
                "Turn over a card, and still have {count} empty columns.",
                empty,
            )
        case "turn":
            return _("Turn over a card.")
        case _:
            assert_never(aim)
