"""A lesson: a few goals in turn, each within so many plays. It saves nothing but that it was done."""

from typing import NamedTuple

from spider.history.storage.store import Store
from spider.learning.goals import Pursuit, by_first_gap
from spider.learning.lessons import LESSONS
from spider.rules.actions import Move, Play
from spider.rules.errors import Illegal, Reason
from spider.rules.notation import parse_actions, parse_deal
from spider.rules.position import Position

from .exercise import Exercise, Moment, Moments, Pointer, Slip

NO_SUCH_LESSON = Reason("There is no such lesson.")
NO_HINT_NEEDED = Reason("This lesson is done.")


class Stage(NamedTuple):
    number: int  # how many goals have been met
    pursuit: Pursuit
    plays_left: int


class LessonExercise(Exercise):
    def __init__(self, store: Store, name: str) -> None:
        if name not in LESSONS:
            raise Illegal(NO_SUCH_LESSON)
        self._store, self.name = store, name
        self._goals = LESSONS[name].goals
        self._pursuits: dict[tuple[int, Position], Pursuit] = {}  # each remembers what it has searched
        self.start = parse_deal(LESSONS[name].position).opening()

    def stage(self, moments: Moments) -> Stage:
        """The goal that the next play is for. A right play never wastes one, so counting the plays tells."""
        number, begun, made = 0, 0, len(moments) - 1
        while number < len(self._goals) - 1 and made >= begun + self._goals[number].plays:
            number, begun = number + 1, begun + self._goals[number].plays
        goal, start = self._goals[number], moments[begun].position
        pursuit = self._pursuits.setdefault((number, start), Pursuit(goal, start))
        return Stage(number, pursuit, begun + goal.plays - made)

    def after(self, moments: Moments, play: Play) -> Moment:
        stage, before = self.stage(moments), moments[-1].position
        position = before.play(play)
        if not stage.pursuit.can_meet(position, stage.plays_left - 1):
            return Moment(position, play, _slip(stage, before, play))
        is_last = stage.number == len(self._goals) - 1 and stage.plays_left == 1
        return Moment(position, play, "done" if is_last else "open")

    def note(self, moments: Moments) -> None:
        if moments[-1].verdict == "done":
            self._store.finish_lesson(self.name)

    def help(self, moments: Moments) -> Pointer:
        if moments[-1].verdict == "done":
            raise Illegal(NO_HINT_NEEDED)
        kept = moments[:-1] if moments[-1].has_failed else moments
        return Pointer(len(kept) - 1, self._way(kept))

    def unasked_pointer(self, moments: Moments) -> Play | None:
        if moments[-1].verdict == "open" and self.stage(moments).pursuit.goal.pointed:
            return self._way(moments)
        return None

    def _way(self, moments: Moments) -> Play:
        stage = self.stage(moments)
        return next(stage.pursuit.ways(moments[-1].position, stage.plays_left))


def _slip(stage: Stage, position: Position, play: Play) -> Slip:
    goal = stage.pursuit.goal
    if stage.plays_left == goal.plays and by_first_gap(play, position) in parse_actions(goal.tempting):
        return "tempted"
    if not isinstance(play, Move):
        return "dealt"
    if play.size < position.movable(play.source):
        return "split"
    is_whole_column = play.size == len(position.columns[play.source])
    return "astray" if position.columns[play.target] or is_whole_column else "filled"
