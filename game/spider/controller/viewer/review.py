"""A game's moves with the coach's judgement of them. Moves that were taken back are left out."""

from collections.abc import Sequence
from contextlib import suppress

from spider.controller.context import Context
from spider.controller.events import ReviewFinished
from spider.controller.games.recorded_game import Attempt, earlier_attempts
from spider.controller.jobs import Job
from spider.history import log as logs
from spider.history.record import Record
from spider.learning.own_mistakes import keep_mistake
from spider.rules.actions import UNDO, Action, line_after, places_of
from spider.rules.errors import Illegal, Malformed, Reason
from spider.rules.game import Game
from spider.solver.fair.stretches import stretches_of
from spider.solver.findings import Choice, Detour, Review
from spider.solver.review import judge

from .recordings import BetterPlan, Recording

NO_MOVES = Reason("There is nothing to review yet. Make a few moves first.")
NO_MISTAKE = Reason("The review has no better plan there.")


class GameReview(Recording):
    def __init__(self, context: Context, record: Record, attempt: int | None) -> None:
        """`attempt` is the number of one from before a Restart, or None for the latest."""
        self.record, self.attempts = record, _attempts_with_plays(record)
        wanted = [each for each in self.attempts if attempt in (None, each.number)]
        if not wanted:
            raise Illegal(NO_MOVES)
        self.attempt = wanted[-1]
        super().__init__(context, "review", record.deal, self.attempt.actions)
        self.line = line_after(self.attempt.actions)
        self._keep_only(_last_visits(self.attempt.actions), self.line)
        self.won = self.track.views[-1].position.won
        earlier = _games_before(record, self.attempt)
        self.took_moves_back = UNDO in self.attempt.actions or bool(earlier)
        self.first_step = 0 if self.won else len(self.line)  # a won table is empty
        self.review = Review()
        self._stretches = stretches_of(Game.replay(record.deal, self.attempt.actions), earlier)
        self._judged = 0  # how many of the stretches

    @property
    def is_whole(self) -> bool:
        return self._judged == len(self._stretches)

    @property
    def progress(self) -> float:
        return self._judged / len(self._stretches)

    @property
    def detours(self) -> list[Detour]:
        """Wasted moves matter in a win. Where they are also a mistake, that is shown in their place."""
        shown_otherwise = [mistake.detour for mistake in self.review.mistakes]
        return [detour for detour in self.review.detours if self.won and detour not in shown_otherwise]

    def start_work(self) -> None:
        if not self.is_whole:
            self._context.search(Job.REVIEW, judge(self._stretches[self._judged]), self._found)

    def stop_work(self) -> None:
        self._context.cancel(Job.REVIEW)

    def better_plan(self, step: int) -> BetterPlan:
        for mistake in self.review.mistakes:
            if mistake.contrast and mistake.contrast.step == step:
                return BetterPlan(self._context, self.deal, self.actions_at(step), mistake.contrast, mistake)
        for detour in self.detours:
            if detour.step == step:
                return BetterPlan(self._context, self.deal, self.actions_at(step), detour, None)
        raise Illegal(NO_MISTAKE)

    def _found(self, choices: list[Choice]) -> None:
        self.review = Review((*self.review.choices, *choices))
        self._judged += 1
        if self.is_whole:
            self._store_accuracy()
            self._keep_mistakes()
            self._context.emit(ReviewFinished())
        else:
            self.start_work()

    def _keep_mistakes(self) -> None:
        """For the private puzzles, and for Statistics."""
        games, record = self._context.games, self.record
        if games.store.copies_of(record.id):  # unless it was erased meanwhile
            for mistake in self.review.costliest:
                position, played = self.track.views[mistake.start].position, record.played_at(games.now())
                keep_mistake(games.store.items, record.id, self.attempt.number, played, position, mistake)

    def _store_accuracy(self) -> None:
        """A game's accuracy is that of its latest attempt."""
        store = self._context.games.store
        is_kept = store.copies_of(self.record.id)  # it may have been erased meanwhile
        if self.attempt == self.attempts[-1] and self.review.graded and is_kept:
            store.file([self.record.with_accuracy(self.review.accuracy)])


def _attempts_with_plays(record: Record) -> list[Attempt]:
    """Oldest first."""
    latest = Attempt(record.log.count(logs.RESTART), logs.unpack(record.log))
    return [attempt for attempt in (*earlier_attempts(record), latest) if line_after(attempt.actions)]


def _games_before(record: Record, attempt: Attempt) -> list[Game]:
    """Every try that a Restart had ended by then, for the cards that it showed."""
    games = []
    for part in filter(None, record.log.split(logs.RESTART)[: attempt.number]):
        with suppress(Malformed, Illegal):  # damage to an old attempt must not cost the present one
            games.append(Game.replay(record.deal, logs.unpack(part)))
    return games


def _last_visits(actions: Sequence[Action]) -> list[int]:
    """For each point of the line that stands, how many actions had been done when the game was last there."""
    return [place - 1 for place in places_of(actions)] + [len(actions)]
