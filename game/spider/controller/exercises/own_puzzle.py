"""A blunder of the player's own, to be played again. A try ends where a card would turn, and none does."""

from spider.controller.games.games import Games
from spider.learning.own_mistakes import OwnMistake
from spider.rules.actions import DEAL, Play
from spider.solver import analyse
from spider.solver.fair.paths import without_circles
from spider.solver.fair.visible import masked, progressed
from spider.solver.findings import Choice
from spider.solver.task import Task

from .exercise import Moment, Moments, Verdict
from .puzzle import PuzzleExercise


class OwnPuzzle(PuzzleExercise):
    def __init__(self, games: Games, mistake: OwnMistake) -> None:
        super().__init__(games, mistake.key, *mistake.start_and_answer())
        self.mistake = mistake
        self.days_ago = games.local_today - games.local_day(mistake.played)  # by the player's own calendar

    def after(self, moments: Moments, play: Play) -> Moment:
        before = moments[-1].position
        position = before.play(play)
        if not progressed(before, position):
            return Moment(position, play)
        return Moment(before if play == DEAL else position._replace(hidden=before.hidden), play, "weighing")

    def closer_look(self, moments: Moments) -> Task[Verdict] | None:
        if moments[-1].verdict != "weighing":
            return None
        return self._weigh([moment.play for moment in moments if moment.play])

    def _weigh(self, plays: list[Play]) -> Task[Verdict]:
        """As the review would."""
        view = masked(self.start)
        plan = without_circles(view, plays)
        if plan == self.answer:
            return "done"
        found = yield from analyse(view, most=1, including=[plan])
        return "worse" if Choice(0, plan, found.chance, found.included[0].chance).is_mistake else "done"
