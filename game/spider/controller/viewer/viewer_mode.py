"""Modes that step through a line of play. Looking changes nothing that is saved."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, assert_never

from spider.controller.commands import Close, PlayOrPause, StepBy, StepTo, TakeOver, WatchCommand
from spider.controller.context import Context, Mode, View
from spider.controller.events import GameShown, Played, Stepped, WouldBeLoss
from spider.rules.actions import DEAL, UNDO, Action, Play
from spider.rules.errors import Illegal, Reason
from spider.rules.game import Game
from spider.rules.position import Position

STEP_MS = 620

MOVED_ON = Reason("Your game has moved on in another tab, so this line no longer fits it.")

Subject = Literal["own", "friend", "stranger", "win", "plan", "timeline", "review"]


class ViewerMode(Mode):
    takes = WatchCommand
    refusal = Reason("This is a replay. Close it to play.")

    def __init__(self, context: Context, subject: Subject, game: Game, actions: Sequence[Action]) -> None:
        """The actions go on from `game`, which they change."""
        self._context = context
        self.subject = subject
        self.running = False
        self._load(game, actions)

    @property
    def view(self) -> View:
        return self.views[self.step]

    def do(self, command: Any) -> None:
        self._watch(command)

    def pause(self) -> None:
        self.running = False
        self._context.cancel("watch")

    def _load(self, game: Game, actions: Sequence[Action]) -> None:
        self.actions: list[Action] = []
        self.views = [View(game.position, game.score, game.moves)]
        for action in actions:
            self.actions.append(game.act(action))
            self.views.append(View(game.position, game.score, game.moves))
        self.step = 0

    def _run_plan(self, game: Game, plays: Sequence[Play]) -> None:
        """A plan runs by itself, and shows no card that the player has not seen."""
        self._load(game, [play for play in plays if play != DEAL])
        last = self.views[-1]
        self.views[-1] = last._replace(position=_unturned(last.position, self.views[0].position))
        self.running = True
        self._context.later("watch", STEP_MS / 2, self._advance)

    def _watch(self, command: WatchCommand) -> None:
        was_running = self.running
        self.pause()
        match command:
            case StepBy(1):
                self._advance()
            case StepBy(steps):
                self._go_to(self.step + steps)
            case StepTo(step):
                self._go_to(step)
            case PlayOrPause():
                if not was_running:
                    if self.step == len(self.actions):
                        self._go_to(0)
                    self.running = True
                    self._advance()
            case Close():
                self._context.close()
            case _:
                assert_never(command)

    def _go_to(self, step: int) -> None:
        self.step = max(0, min(len(self.actions), step))
        self._context.emit(Stepped())

    def _advance(self) -> None:
        context = self._context
        if self.step < len(self.actions):
            before, action = self.view.position, self.actions[self.step]
            self.step += 1
            context.emit(Stepped() if action == UNDO else Played((action,), (before, self.view.position)))
            if self.running and self.step < len(self.actions):
                slow = action == DEAL or len(self.view.position.runs) > len(before.runs)
                context.later("watch", STEP_MS * (context.pace or 1) * (1 + slow), self._advance)
                return
        self.running = False


class LookingAhead(ViewerMode):
    """A line that goes on from the player's own position, and that the player may take over."""

    takes = WatchCommand | TakeOver
    refusal = Reason("This is a replay. Take over to play.")

    @classmethod
    def of_win(cls, context: Context, plays: Sequence[Play]) -> LookingAhead:
        game = context.games.game
        return cls(context, "win", Game.replay(game.deal, game.actions), plays)

    @classmethod
    def of_plan(cls, context: Context, plays: Sequence[Play]) -> LookingAhead:
        game = Game.replay(context.games.game.deal, context.games.game.actions)
        preview = cls(context, "plan", game, ())
        preview._run_plan(game, plays)
        return preview

    def do(self, command: WatchCommand | TakeOver) -> None:
        if not isinstance(command, TakeOver):
            self._watch(command)
            return
        context, games = self._context, self._context.games
        self.pause()
        if self.views[0].position != games.game.position:
            context.close()
            raise Illegal(MOVED_ON)
        by_coach = self.subject == "win"
        if by_coach and self.view.position.won and not command.at_a_loss:
            context.emit(WouldBeLoss())
            return
        if self.step:
            games.act(*self.actions[: self.step], by_coach=by_coach)
        context.switch(context.playing)
        context.emit(GameShown("taken_over", same_deal=True))
        context.tell_win()


def _unturned(position: Position, start: Position) -> Position:
    return position._replace(hidden=start.hidden)
