"""The shipped puzzles. builder/puzzles/ makes data/puzzles.txt, whose rows are numbered from 1 and only ever added."""

import os
from functools import cache
from typing import Literal, NamedTuple, cast, get_args

from spider.rules.actions import Move
from spider.rules.errors import Grouped, Malformed, Reason
from spider.rules.notation import parse_actions, parse_deal
from spider.rules.position import Position

from .goals import Goal, Pursuit

PATH = os.path.join(os.path.dirname(__file__), "data", "puzzles.txt")
HEADING = "spider-puzzles 1"
LEVELS = (1, 2, 3, 4, 5)

NO_SUCH_PUZZLE = Reason("There is no such puzzle. The puzzles are numbered from 1 to {last}.")

Aim = Literal["run", "empty", "turn", "win"]
Theme = Literal["order", "park", "spare", "split", "swap", "make_room", "two_columns", "use_run"]
THEMES: tuple[Theme, ...] = get_args(Theme)


class Puzzle(NamedTuple):
    number: int
    level: int
    theme: Theme
    aim: Aim
    position: str  # its ID
    solution: str  # in notation; no way is shorter

    @property
    def suits(self) -> int:
        return int(self.position.partition("-")[0].removeprefix("spider"))

    def opening(self) -> Position:
        return parse_deal(self.position).opening()

    def moves(self) -> tuple[Move, ...]:
        return tuple(move for move in parse_actions(self.solution) if isinstance(move, Move))

    def write(self) -> str:
        return " ".join(map(str, self))


def parse_puzzle(row: str) -> Puzzle:
    number, level, theme, aim, position, solution = row.split(" ", 5)
    return Puzzle(int(number), int(level), cast(Theme, theme), cast(Aim, aim), position, solution)


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    with open(PATH, encoding="ascii") as file:
        heading, *rows = file.read().splitlines()
    if heading != HEADING:
        raise ValueError(f"puzzles.txt should begin with “{HEADING}”, not “{heading[:40]}”.")
    return tuple(parse_puzzle(row) for row in rows if not row.startswith("#"))


def puzzle_numbered(number: int) -> Puzzle:
    """Raises Malformed if there is none."""
    puzzles = all_puzzles()
    if not 1 <= number <= len(puzzles):
        raise Malformed(NO_SUCH_PUZZLE, last=Grouped(len(puzzles)))
    return puzzles[number - 1]


def pursuit_of(aim: Aim, start: Position, fewest_moves: int) -> Pursuit:
    """A puzzle's aim, as the kind of goal that a lesson has."""
    empty = start.columns.count(())
    goals = {
        "run": Goal(fewest_moves, finished=1),
        "empty": Goal(fewest_moves, empty=empty + 1),
        "turn": Goal(fewest_moves, turned=1, empty=empty),
        "win": Goal(fewest_moves, finished=start.variant.runs - len(start.runs)),
    }
    return Pursuit(goals[aim], start)
