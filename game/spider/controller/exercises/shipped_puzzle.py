"""One of the numbered puzzles. Any way to its goal counts, and a try fails only once that is proven."""

from spider.controller.commands import NextPuzzle
from spider.controller.games.games import Games
from spider.learning.progress import Result
from spider.learning.puzzles import Puzzle, pursuit_of
from spider.rules.actions import DEAL, Play
from spider.rules.errors import Illegal, Reason
from spider.rules.position import Position
from spider.solver.fair.goals import out_of_reach
from spider.solver.task import Task

from .exercise import Moment, Moments, Verdict
from .puzzle import PuzzleExercise

NO_DEAL = Reason("You can’t deal in this puzzle. The face-up cards are all that you need.")


class ShippedPuzzle(PuzzleExercise):
    def __init__(self, games: Games, puzzle: Puzzle, series: NextPuzzle) -> None:
        """`series` is the command that leads on to another of the same sort."""
        super().__init__(games, str(puzzle.number), puzzle.opening(), puzzle.moves())
        self.puzzle, self.series = puzzle, series
        self.pursuit = pursuit_of(puzzle.aim, self.start, len(self.answer))

    def after(self, moments: Moments, play: Play) -> Moment:
        if play == DEAL:
            raise Illegal(NO_DEAL)
        position = moments[-1].position.play(play)
        if self.pursuit.is_met(position):
            return Moment(position, play, "done")
        return Moment(position, play, "open" if position.hidden == self.start.hidden else "turned")

    def closer_look(self, moments: Moments) -> Task[Verdict] | None:
        is_in_doubt = len(moments) > 1 and moments[-1].verdict == "open"
        return self._prove_failure(moments[-1].position) if is_in_doubt else None

    def result(self, moments: Moments) -> Result:
        return "star" if len(moments) - 1 <= len(self.answer) and not self.has_answer else "solved"

    def _prove_failure(self, position: Position) -> Task[Verdict]:
        return "hopeless" if (yield from out_of_reach(position, self.pursuit.wanted(position))) else "open"
