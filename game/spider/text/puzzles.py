"""What the puzzles say."""

from typing import NamedTuple, assert_never

from spider.controller.exercises.exercise_mode import ExerciseMode
from spider.controller.exercises.own_puzzle import OwnPuzzle
from spider.controller.exercises.shipped_puzzle import ShippedPuzzle
from spider.learning.puzzles import Theme
from spider.rules.actions import DEAL
from spider.rules.days import DAY_MS

from . import formats, review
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
            _("Swapping suits"), _("Swap the tails of two columns, so that a card reaches its own suit.")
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
    star = ngettext("{count} move earns a star.", "{count} moves earn a star.", fewest)
    if not mode.is_done:
        return sentences(_goal(puzzle), theme.idea if puzzle.has_idea else star)
    if puzzle.result(mode.moments) == "star":
        solved = _("Solved in the fewest moves. You’ve earned a star!")
    elif puzzle.has_answer:
        solved = _("Solved, with the help of the answer.")
    else:
        solved = sentences(_("Solved!"), star)
    return sentences(solved, _("Theme: {theme}.", theme=theme.name))


def of_own(puzzle: OwnPuzzle, mode: ExerciseMode, now: int) -> str:
    if mode.now.verdict == "weighing":
        return _("The coach is checking your moves…")
    if mode.now.has_failed:
        if mode.now.play == DEAL:
            return _("There is something clearly better than dealing here.")
        return _("There is something clearly better than those moves.")
    if mode.is_done:
        return _("Solved! Your plan is about as good as the coach’s.")
    if puzzle.has_idea:
        return review.principle(puzzle.mistake.principle)
    played = puzzle.mistake.played
    if 0 <= now - played < 6 * DAY_MS:
        # Translators: {weekday} is "Tuesday", with no article or preposition.
        asked = _("You played this on {weekday}. Find something better.", weekday=formats.local(played, weekday="long"))
    else:
        date = formats.local(played, day="numeric", month="long")
        asked = _("You played this on {date}. Find something better.", date=date)
    return sentences(asked, _("Play until a card would turn over, you finish a run, or you deal."))


def _goal(puzzle: ShippedPuzzle) -> str:
    aim, empty = puzzle.puzzle.aim, puzzle.pursuit.goal.empty
    match aim:
        case "win":
            return _("Win the game.")
        case "run":
            return _("Finish a run. Don’t turn over a card before that.")
        case "empty":
            return ngettext(
                "End with {count} empty column. Don’t turn over a card before that.",
                "End with {count} empty columns. Don’t turn over a card before that.",
                empty,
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
