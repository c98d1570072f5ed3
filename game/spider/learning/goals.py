"""What a lesson or a puzzle asks for, and a small search that says whether a lesson's goal can still be met."""

from collections.abc import Iterator
from typing import NamedTuple

from spider.rules.actions import Move, Play
from spider.rules.cards import KING, follows
from spider.rules.position import Position
from spider.solver.fair.goals import Wanted


class Goal(NamedTuple):
    """The least that must be gained, within so many plays. Columns count from 1, as in notation."""

    plays: int
    turned: int = 0  # cards
    column: int = 0  # where they must turn; 0 for anywhere
    joined: int = 0  # cards that come to lie on the next of their own suit
    finished: int = 0  # runs
    dealt: int = 0  # rows, and no more
    empty: int = 0  # columns that are empty at the end
    tempting: str = ""  # wrong first plays, for which the lesson has words of its own
    pointed: bool = False  # the way is shown unasked


class Pursuit:
    """A goal, measured from the position where it was set."""

    def __init__(self, goal: Goal, start: Position) -> None:
        self.goal, self.start = goal, start
        self._at_start = self._gains(start)
        self._known: dict[tuple[Position, int], bool] = {}

    def is_met(self, position: Position) -> bool:
        return not self._lacking(position)

    def wanted(self, position: Position) -> Wanted:
        """What is left of a puzzle's goal, for the solver's much larger search."""
        finished = len(position.runs) - len(self.start.runs)
        return Wanted(self.goal.turned > 0, max(self.goal.finished - finished, 0), self.goal.empty)

    def can_meet(self, position: Position, plays: int) -> bool:
        lacking = self._lacking(position)
        if not 0 < lacking <= plays:
            return not lacking
        if (position, plays) not in self._known:
            self._known[position, plays] = next(self.ways(position, plays), None) is not None
        return self._known[position, plays]

    def ways(self, position: Position, plays: int) -> Iterator[Play]:
        """The plays that begin a way to the goal."""
        for play in position.legal():
            if play == by_first_gap(play, position) and self.can_meet(position.play(play), plays - 1):
                yield play

    def _lacking(self, position: Position) -> int:
        """No fewer plays than this are needed, since a move in a lesson gains at most one of each thing."""
        goal = self.goal
        if self.start.deals_left - position.deals_left > goal.dealt:
            return goal.plays + 1  # what a deal joins by luck is not the pupil's doing
        wanted = goal.turned, goal.joined, goal.finished, goal.dealt
        short = (want - now + was for want, now, was in zip(wanted, self._gains(position), self._at_start, strict=True))
        return max(0, goal.empty - position.columns.count(()), *short)

    def _gains(self, position: Position) -> tuple[int, int, int, int]:
        column, runs = self.goal.column, len(position.runs)
        hidden = position.hidden[column - 1] if column else sum(position.hidden)
        return -hidden, _joins(position) if self.goal.joined else 0, runs, -position.deals_left


def _joins(position: Position) -> int:
    piles = map(position.face_up, range(len(position.columns)))
    return sum(sum(map(follows, pile[1:], pile)) for pile in piles if pile[1:]) + (KING - 1) * len(position.runs)


def by_first_gap(play: Play, position: Position) -> Play:
    """One empty column is as good as another, so the first stands for them all."""
    if isinstance(play, Move) and not position.columns[play.target]:
        return play._replace(target=position.columns.index(()))
    return play
