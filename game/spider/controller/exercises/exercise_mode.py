"""Plays a lesson or a puzzle on a position of its own. The player's game waits, and nothing is counted."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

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
from spider.controller.jobs import Job
from spider.controller.mode import Mode, View
from spider.controller.play.moves import plays_for
from spider.controller.viewer.viewer_mode import ViewerMode
from spider.rules.actions import Move, Play
from spider.rules.errors import Illegal, Reason
from spider.rules.game import NOTHING_TO_UNDO

from .answer import PuzzleAnswer
from .exercise import Answer, Exercise, Idea, Moment, Pointer, Verdict

NOT_IN_EXERCISE = Reason("You can’t do that in a lesson or a puzzle.")
IS_DONE = Reason("You’ve done this one. Choose Restart to play it again.")
TAKE_BACK_FIRST = Reason("Undo that move first, and then try another.")

ExerciseCommand = MoveCards | TapCards | DealRow | Undo | Restart | AskHint | PlayHint | Close


class ExerciseMode(Mode):
    def __init__(self, context: Context, exercise: Exercise) -> None:
        self._context, self.exercise = context, exercise
        self.moments = [Moment(exercise.start)]

    @property
    def now(self) -> Moment:
        return self.moments[-1]

    @property
    def is_done(self) -> bool:
        return self.now.verdict == "done"

    @property
    def view(self) -> View:
        return View(self.now.position, 0, sum(isinstance(moment.play, Move) for moment in self.moments))

    def enter(self) -> None:
        self._carry_on()

    def leave(self) -> None:
        self._context.cancel(Job.EXERCISE)

    def do(self, command: ModeCommand) -> None:
        if not isinstance(command, ExerciseCommand):
            raise Illegal(NOT_IN_EXERCISE)
        match command:
            case MoveCards() | TapCards() | DealRow():
                if self.now.verdict != "open":
                    raise Illegal(IS_DONE if self.is_done else TAKE_BACK_FIRST)
                self._play(*plays_for(command, self.now.position))
            case Undo():
                if len(self.moments) == 1:
                    raise Illegal(NOTHING_TO_UNDO)
                self._go_back(len(self.moments) - 2)
                self._carry_on()
            case Restart():
                self._go_back(0)
                self._carry_on()
            case AskHint() | PlayHint():
                self._help(plays_it=isinstance(command, PlayHint))
            case Close():
                self._context.close_mode()
            case _:
                assert_never(command)

    def _play(self, play: Play) -> None:
        before, after = self.now, self.exercise.after(self.moments, play)
        self.moments.append(after)
        if after.position != before.position:  # a puzzle takes a deal as an answer, and deals nothing
            self._context.emit(Played((play,), (before.position, after.position)))
        self.exercise.note(self.moments)
        self._carry_on(after_play=True)

    def _go_back(self, plays_kept: int) -> None:
        undone = self.moments[plays_kept + 1 :]
        del self.moments[plays_kept + 1 :]
        if len(undone) == 1 and undone[0].play and undone[0].position != self.now.position:
            self._context.emit(Undone((undone[0].play,), self.now.position))
        elif undone:
            self._context.emit(Jumped())

    def _help(self, *, plays_it: bool) -> None:
        match self.exercise.help(self.moments):
            case Idea():
                self._context.emit(Taught())
            case Pointer(plays_kept, play):
                self._go_back(plays_kept)
                if plays_it:
                    self._play(play)
                else:
                    self._context.cancel(Job.EXERCISE)
                    self._context.emit(Taught(play))
            case Answer(plays):
                answer = PuzzleAnswer(self.exercise.start, plays, self._take_up)
                self._context.enter(ViewerMode(self._context, answer, parent=self), same_deal=True)

    def _take_up(self, plays: Sequence[Play]) -> None:
        """Comes back from the viewer, with these plays of the answer made."""
        del self.moments[1:]
        for play in plays:
            self.moments.append(self.exercise.after(self.moments, play))
        self._context.enter(self, same_deal=True)

    def _carry_on(self, *, after_play: bool = False) -> None:
        context = self._context
        context.cancel(Job.EXERCISE)
        context.emit(Taught(self.exercise.unasked_pointer(self.moments), after_play))
        if search := self.exercise.closer_look(self.moments):
            begin = context.search if self.now.verdict == "weighing" else context.chore
            begin(Job.EXERCISE, search, self._judged)

    def _judged(self, verdict: Verdict) -> None:
        if verdict != self.now.verdict:
            self.moments[-1] = replace(self.now, verdict=verdict)
            self.exercise.note(self.moments)
            self._context.emit(Taught())
