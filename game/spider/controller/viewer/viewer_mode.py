"""Steps through a subject, by hand or by itself. Looking changes nothing that is saved."""

from dataclasses import replace
from typing import assert_never

from spider.controller.commands import (
    BackToDeal,
    ChooseBranch,
    Close,
    FlipPlans,
    GoToBookmark,
    ModeCommand,
    PlayFromHere,
    PlayOrPause,
    StepBy,
    StepTo,
    TimelineCommand,
    ToggleBookmark,
    ViewerCommand,
    WatchBetterPlan,
)
from spider.controller.context import Context
from spider.controller.events import Played, Stepped
from spider.controller.jobs import Job
from spider.controller.mode import Mode, View
from spider.rules.actions import DEAL, UNDO
from spider.rules.errors import Illegal, Reason

from .recordings import BetterPlan
from .review import GameReview
from .subject import Subject
from .timeline import Timeline

STEP_MS = 620

ONLY_LOOKING = Reason("You’re only looking at these moves. To play, choose Play from here or Close.")
GAME_OVER = Reason("The game is over at this point. Go back a move or more to play.")


class ViewerMode(Mode):
    def __init__(self, context: Context, subject: Subject, parent: Mode | None = None) -> None:
        """Close returns to `parent`, or else to the game."""
        self._context = context
        self.parent = parent
        self.subject = subject
        self.step = subject.first_step
        self.running = False

    @property
    def view(self) -> View:
        return self.subject.track.views[self.step]

    @property
    def last_step(self) -> int:
        return len(self.subject.track.actions)

    @property
    def can_play_from_here(self) -> bool:
        """The player makes a game's last move, so that no win is handed to them."""
        return not self.view.position.won

    def enter(self) -> None:
        self.subject.start_work()
        if self.subject.runs_at_once and self.step == 0:
            self.running = True
            self._context.later(Job.WATCH, STEP_MS / 2, self._advance)

    def pause(self) -> None:
        self.running = False
        self._context.cancel(Job.WATCH)

    def leave(self) -> None:
        self.pause()
        self.subject.stop_work()

    def do(self, command: ModeCommand) -> None:
        subject = self.subject
        if isinstance(command, ViewerCommand):
            self._answer(command)
        elif isinstance(command, TimelineCommand) and isinstance(subject, Timeline):
            self._answer_timeline(subject, command)
        elif isinstance(command, WatchBetterPlan) and isinstance(subject, GameReview):
            plan = subject.better_plan(command.step)
            self.step = command.step
            self._context.enter(ViewerMode(self._context, plan, parent=self), same_deal=True)
        elif isinstance(command, FlipPlans) and isinstance(subject, BetterPlan):
            subject.flip()
            self._go_to(self.last_step)
        else:
            raise Illegal(ONLY_LOOKING)

    def _answer(self, command: ViewerCommand) -> None:
        match command:
            case StepBy(1):
                self.pause()
                self._advance()
            case StepBy(steps):
                self._go_to(self.step + steps)
            case StepTo(step):
                self._go_to(step)
            case PlayOrPause() if self.running:
                self.pause()
            case PlayOrPause():
                if self.step == self.last_step:
                    self._go_to(0)
                self.running = True
                self._advance()
            case PlayFromHere():
                if not self.can_play_from_here:
                    raise Illegal(GAME_OVER)
                self.subject.play_from(self.step)
                if self.parent and (practice := self._context.practice):  # it leads back to the review, not to a plan
                    self._context.practice = replace(practice, viewer=self.parent)
            case Close() if self.parent:
                self._context.enter(self.parent, same_deal=True)
            case Close():
                self._context.close_mode()
            case _:
                assert_never(command)

    def _answer_timeline(self, timeline: Timeline, command: TimelineCommand) -> None:
        match command:
            case ChooseBranch(number):
                timeline.show_branch(number)
                self._go_to(self.last_step)
            case GoToBookmark(number):
                self._go_to(timeline.show_bookmark(number))
            case ToggleBookmark():
                timeline.toggle_bookmark(self.step)
                self.pause()
            case BackToDeal():
                timeline.play_from_before_deal()
            case _:
                assert_never(command)

    def _go_to(self, step: int) -> None:
        self.pause()
        self.step = max(0, min(self.last_step, step))
        self._context.emit(Stepped())

    def _advance(self) -> None:
        context = self._context
        if self.step == self.last_step:
            self.running = False
            return
        before, action = self.view.position, self.subject.track.actions[self.step]
        self.step += 1
        after = self.view.position
        context.emit(Stepped() if action == UNDO else Played((action,), (before, after)))
        self.running = self.running and self.step < self.last_step
        if self.running:
            takes_longer = action == DEAL or len(after.runs) > len(before.runs)
            pause_ms = 2 * STEP_MS if takes_longer else STEP_MS
            context.later(Job.WATCH, pause_ms * (context.pace or 1), self._advance)
