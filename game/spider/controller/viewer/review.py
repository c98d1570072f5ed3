"""The mode for looking back over a game. It shows the player's own positions, and plans with no card turned."""

from __future__ import annotations

from typing import assert_never

from spider.controller.commands import (
    Close,
    ContinueReview,
    OpenReview,
    ReviewCommand,
    ShowStep,
    StopReview,
    TryFrom,
    WatchBetter,
    WatchCommand,
)
from spider.controller.context import Context
from spider.controller.events import GameShown, Reviewed, WouldAssist
from spider.controller.games.recorded_game import NO_REPLAY, Attempt, earlier_attempts, line_after
from spider.history import log as logs
from spider.history.record import ASSISTED, CHANCE_SHOWN, UNCOUNTED, WON, Record
from spider.rules.actions import UNDO
from spider.rules.errors import Explained, Illegal, Malformed, Reason
from spider.rules.game import Game
from spider.solver.fair.stretches import Stretch, stretches_of
from spider.solver.findings import Choice, Review
from spider.solver.task import Task

from .viewer_mode import ViewerMode

NO_MOVES = Reason("There is nothing to review yet. Make a few moves first.")
DAMAGED = Reason("That game’s moves are damaged, so it cannot be reviewed. Its result is kept.")
NO_MISTAKE = Reason("The review has no better plan there.")


def open_review(context: Context, command: OpenReview) -> None:
    """A game that can still be played on has then been shown its chance of winning."""
    mode, games = ReviewMode(context, command), context.games
    is_present = command.record.id == games.record.id
    if not is_present:
        lines = games.store.lines_of(command.record.id)[:1]
        games.store.file([line.marked(CHANCE_SHOWN) for line in lines if line.state != WON])
    elif not games.current.won and CHANCE_SHOWN not in games.record.marks:
        games.amend(games.record.marked(CHANCE_SHOWN))
    context.enter(mode, same_deal=is_present and context.is_playing)
    mode.do(ContinueReview())


class ReviewMode(ViewerMode):
    takes = WatchCommand | ReviewCommand
    refusal = Reason("This is a review. Close it to play.")

    def __init__(self, context: Context, command: OpenReview) -> None:
        """Raises Explained if there is nothing to review."""
        self.record = record = command.record
        if not record.has_replay:
            raise Malformed(NO_REPLAY)
        try:
            self.attempts = _attempts(record)
            wanted = (attempt for attempt in reversed(self.attempts) if command.attempt in (None, attempt.number))
            self.attempt = next(wanted, Attempt(0, []))
            game = Game.replay(record.deal, self.attempt.actions)
        except Explained:
            raise Malformed(DAMAGED) from None
        if not game.cursor:
            raise Illegal(NO_MOVES)
        self.line, self.won, self.has_undos = game.line[: game.cursor], game.position.won, UNDO in game.actions
        super().__init__(context, "review", Game(game.deal), self.line)
        self._own = self.actions, self.views
        self._stretches = stretches_of(game.positions, self.line)
        self.review = command.known or Review()
        self.better: Choice | None = None  # the mistake whose better plan is on the table
        self.step = 0 if self.won else len(self.line)  # a won table is empty

    @property
    def is_whole(self) -> bool:
        return self._next is None

    @property
    def is_working(self) -> bool:
        return self._context.running("review")

    @property
    def progress(self) -> float:
        return len(self.review.choices) / sum(map(len, self._stretches))

    @property
    def own_step(self) -> int:
        """Where in the player's line the table stands, or parts from it."""
        return self.better.start if self.better else self.step

    @property
    def _next(self) -> Stretch | None:
        done = self.review.choices[-1].start if self.review.choices else -1
        return next((stretch for stretch in self._stretches if stretch[0].start > done), None)

    def do(self, command: WatchCommand | ReviewCommand) -> None:
        if isinstance(command, Close) and self.better:
            command = ShowStep(self.better.start)
        if isinstance(command, WatchCommand):
            self._watch(command)
            return
        self.pause()
        match command:
            case ShowStep(step):
                self.better, self.subject, (self.actions, self.views) = None, "review", self._own
                self._go_to(step)
            case WatchBetter(step):
                self._watch_better(self._mistake_at(step))
            case TryFrom(step, assisted):
                self._try(self._mistake_at(step), assisted)
            case StopReview():
                self._context.cancel("review")
            case ContinueReview():
                self._work()
            case _:
                assert_never(command)

    def _work(self) -> None:
        if stretch := self._next:
            self._context.search("review", _judge(stretch), self._found)
            return
        self._context.cancel("review")
        store = self._context.games.store
        if self.attempt == self.attempts[-1]:
            lines = (line for line in store.lines_of(self.record.id) if line.log == self.record.log)
            store.file([line.with_accuracy(self.review.accuracy) for line in lines])

    def _found(self, choices: list[Choice]) -> None:
        if self._context.mode is self:
            self.review = Review((*self.review.choices, *choices))
            self._work()
            self._context.emit(Reviewed(self.is_whole))

    def _mistake_at(self, step: int) -> Choice:
        for mistake in self.review.mistakes:
            if mistake.start == step:
                return mistake
        raise Illegal(NO_MISTAKE)

    def _watch_better(self, mistake: Choice) -> None:
        self.better, self.subject = mistake, "plan"
        self._run_plan(Game.replay(self.record.deal, self.line[: mistake.start]), mistake.better)
        self._go_to(0)

    def _try(self, mistake: Choice, assisted: bool) -> None:
        """Practice turns up cards that the player never saw, which any later game of the deal could use."""
        context, games, deal = self._context, self._context.games, self.record.deal
        played = games.store.games_of(deal.id)
        at_stake = any(game.state != WON and not {ASSISTED, UNCOUNTED} & set(game.marks) for game in played)
        if at_stake and not assisted:
            self.do(ShowStep(mistake.start))
            context.emit(WouldAssist(mistake.start))
            return
        games.check_day(deal)
        if at_stake or not any(game.is_win for game in played):
            games.peek_at(deal)
        games.open_position(deal, self.line[: mistake.start])
        context.switch(context.playing)
        context.emit(GameShown("practice", same_deal=True))


def _attempts(record: Record) -> list[Attempt]:
    """Those in which a play stands, oldest first."""
    latest = Attempt(record.log.count(logs.RESTART), logs.unpack(record.log))
    return [attempt for attempt in (*earlier_attempts(record), latest) if line_after(attempt.actions)]


def _judge(stretch: Stretch) -> Task[list[Choice]]:
    from spider.solver.review import judge  # the solver has loaded by a task's first step

    return (yield from judge(stretch))
