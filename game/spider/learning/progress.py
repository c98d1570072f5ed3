"""How a player has done at puzzles, and which one they get next. It is all worked out from a list of results."""

import re
from typing import Literal, NamedTuple, cast

from spider.history.belongings import PUZZLE_RESULT
from spider.history.storage.items import Items
from spider.rules.days import DAY_MS

from .puzzles import LEVELS, Puzzle, all_puzzles

COMES_BACK_MS = 3 * DAY_MS  # after a miss
FRESH_IN_MIND_MS = DAY_MS // 2  # solving a puzzle this soon after missing it does not keep it from coming back
SOLVED_TO_RISE, MISSED_TO_FALL = 3, 2  # new puzzles in a row

Result = Literal["missed", "solved", "star"]

_TEXT = re.compile(r"([^,]+),(\d{1,15}),(missed|solved|star)")


class Visit(NamedTuple):
    time: int
    result: Result


def note_result(items: Items, key: str, result: Result, now: int) -> None:
    """`key` is a puzzle's number, or that of one of the player's own mistakes."""
    items.add(PUZZLE_RESULT, f"{key},{now},{result}")


class Progress:
    def __init__(self, items: Items) -> None:
        matches = filter(None, map(_TEXT.fullmatch, items.texts(PUZZLE_RESULT)))
        self._visits: dict[str, list[Visit]] = {}  # oldest first, and so are the keys
        for time, result, key in sorted((int(match[2]), match[3], match[1]) for match in matches):
            self._visits.setdefault(key, []).append(Visit(time, cast(Result, result)))

    def is_solved(self, key: str) -> bool:
        return any(visit.result != "missed" for visit in self._visits.get(key, ()))

    def has_star(self, key: str) -> bool:
        return any(visit.result == "star" for visit in self._visits.get(key, ()))

    def is_due(self, key: str, now: int) -> bool:
        """Whether it was missed some days ago, and has not been solved on a later day."""
        visits = self._visits.get(key, [])
        misses = [visit.time for visit in visits if visit.result == "missed"]
        return bool(misses) and visits[-1].time < misses[-1] + FRESH_IN_MIND_MS and now >= misses[-1] + COMES_BACK_MS

    def urgency(self, key: str, now: int) -> tuple[bool, bool, bool, int]:
        """Sorts the due puzzles first, then the new ones, and then those that were left longest, with stars last."""
        last = self._visits[key][-1].time if key in self._visits else 0
        return not self.is_due(key, now), key in self._visits, self.has_star(key), last

    def level(self) -> int:
        """Only the first result of each puzzle counts. An easier one cannot raise it, nor a harder one lower it."""
        levels = {str(puzzle.number): puzzle.level for puzzle in all_puzzles()}
        level, solved, missed = LEVELS[0], 0, 0
        for key, visits in self._visits.items():
            if key not in levels:
                continue
            if visits[0].result != "missed" and levels[key] >= level:
                solved, missed = solved + 1, 0
            elif visits[0].result == "missed" and levels[key] <= level:
                solved, missed = 0, missed + 1
            if solved == SOLVED_TO_RISE:
                level, solved = min(level + 1, LEVELS[-1]), 0
            elif missed == MISSED_TO_FALL:
                level, missed = max(level - 1, LEVELS[0]), 0
        return level

    def next_puzzle(self, now: int, suits: int, level: int | None = None, theme: str | None = None) -> Puzzle:
        """The most urgent of that level and theme. Of equals, the nearest to the player's own level and suits."""
        own_level = self.level()

        def order(puzzle: Puzzle) -> tuple[object, ...]:
            is_unwanted = level not in (None, puzzle.level) or theme not in (None, puzzle.theme)
            distance = abs(puzzle.level - own_level), abs(puzzle.suits - suits)
            return is_unwanted, self.urgency(str(puzzle.number), now), distance

        return min(all_puzzles(), key=order)
