"""The mode of a lesson. It plays on a position of its own, and saves nothing but that the lesson was done."""

from typing import Literal, NamedTuple, assert_never

from spider.controller.commands import (
    AskHint,
    Close,
    DealRow,
    ModeCommand,
    MoveCards,
    PlayHint,
    Restart,
    TapCards,
    Undo,
)
from spider.controller.context import Context
from spider.controller.events import Jumped, Played, Taught, Undone
from spider.controller.mode import Mode, View
from spider.controller.play.moves import plays_for
from spider.rules.actions import Move, Play
from spider.rules.errors import Illegal, Reason
from spider.rules.game import NOTHING_TO_UNDO
from spider.rules.notation import parse_actions, parse_deal
from spider.rules.position import Position

from .catalogue import LESSONS
from .goals import Pursuit, by_first_gap

NO_SUCH_LESSON = Reason("There is no such lesson.")
NOT_IN_LESSON = Reason("You can’t do that in a lesson.")
IS_DONE = Reason("This lesson is done.")
TAKE_BACK_FIRST = Reason("Undo that move first, and then try another.")

LessonCommand = MoveCards | TapCards | DealRow | Undo | Restart | AskHint | PlayHint | Close
Slip = Literal["tempted", "dealt", "split", "filled", "astray"]


class Moment(NamedTuple):
    position: Position
    stage: int  # how many goals have been met
    pursuit: Pursuit
    plays_left: int
    play: Play | None = None  # that led here
    slip: Slip | None = None  # why that play was wrong


class LessonMode(Mode):
    def __init__(self, context: Context, name: str) -> None:
        if name not in LESSONS:
            raise Illegal(NO_SUCH_LESSON)
        self._context, self.name = context, name
        self._goals = LESSONS[name].goals
        self._moments = [self._setting(0, parse_deal(LESSONS[name].position).opening())]

    @property
    def now(self) -> Moment:
        return self._moments[-1]

    @property
    def is_done(self) -> bool:
        return self.now.stage == len(self._goals)

    @property
    def view(self) -> View:
        return View(self.now.position, 0, len(self._moments) - 1)

    def enter(self) -> None:
        self._teach()

    def do(self, command: ModeCommand) -> None:
        if not isinstance(command, LessonCommand):
            raise Illegal(NOT_IN_LESSON)
        match command:
            case MoveCards() | TapCards() | DealRow():
                self._check_open()
                if self.now.slip:
                    raise Illegal(TAKE_BACK_FIRST)
                self._play(*plays_for(command, self.now.position))
            case Undo():
                self._undo()
            case Restart():
                del self._moments[1:]
                self._context.emit(Jumped())
            case AskHint() | PlayHint():
                self._check_open()
                if self.now.slip:
                    self._undo()
                if isinstance(command, AskHint):
                    self._context.emit(Taught(self._way()))
                    return
                self._play(self._way())
            case Close():
                self._context.close_mode()
                return
            case _:
                assert_never(command)
        self._teach(after_play=not isinstance(command, Undo | Restart))

    def _teach(self, *, after_play: bool = False) -> None:
        now = self.now
        is_pointed = now.pursuit.goal.pointed and not (now.slip or self.is_done)
        self._context.emit(Taught(self._way() if is_pointed else None, after_play))

    def _check_open(self) -> None:
        if self.is_done:
            raise Illegal(IS_DONE)

    def _way(self) -> Play:
        return next(self.now.pursuit.ways(self.now.position, self.now.plays_left))

    def _setting(self, stage: int, position: Position) -> Moment:
        goal = self._goals[stage]
        return Moment(position, stage, Pursuit(goal, position), goal.plays)

    def _play(self, play: Play) -> None:
        context, before = self._context, self.now
        after = before._replace(position=before.position.play(play), plays_left=before.plays_left - 1)
        if not before.pursuit.can_meet(after.position, after.plays_left):
            after = after._replace(slip=_slip(before, play))
        elif before.pursuit.is_met(after.position):
            stage = before.stage + 1
            after = self._setting(stage, after.position) if self._goals[stage:] else after._replace(stage=stage)
        self._moments.append(after._replace(play=play))
        context.emit(Played((play,), (before.position, after.position)))
        if self.is_done:
            context.games.store.finish_lesson(self.name)

    def _undo(self) -> None:
        if not (play := self.now.play):
            raise Illegal(NOTHING_TO_UNDO)
        self._moments.pop()
        self._context.emit(Undone((play,), self.now.position))


def _slip(before: Moment, play: Play) -> Slip:
    position, goal = before.position, before.pursuit.goal
    if before.plays_left == goal.plays and by_first_gap(play, position) in parse_actions(goal.tempting):
        return "tempted"
    if not isinstance(play, Move):
        return "dealt"
    if play.size < position.movable(play.source):
        return "split"
    is_whole_column = play.size == len(position.columns[play.source])
    return "astray" if position.columns[play.target] or is_whole_column else "filled"
