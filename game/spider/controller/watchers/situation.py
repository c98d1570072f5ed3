"""Keeps up with the game: whether it is won, stuck or at a dead end, and whether it can be finished for the player."""

from spider.controller.context import Context
from spider.controller.events import Challenged, Situation, SituationChanged
from spider.controller.games.branches import Line, rest_from_each_position
from spider.controller.games.recorded_game import earlier_attempts
from spider.controller.jobs import Job
from spider.history.record import RESTARTED, SHOWN
from spider.history.sharing import friends
from spider.rules.position import Position
from spider.rules.unknown import unnamed
from spider.solver.fair.endgame import short_finish
from spider.solver.fair.progress import dead_end

LOOK_AFTER_MS = 450  # searches start once the move has been shown


class SituationWatcher:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._seen: tuple[str, str, int, bool] | None = None
        self._finishes: dict[Position, Line] = {}
        self.situation: Situation = "open"

    @property
    def finish_offered(self) -> bool:
        return bool(self._finishes)

    @property
    def known_finish(self) -> Line | None:
        return self._finishes.get(self._context.games.game.position)

    def follow(self) -> None:
        """Called after anything has happened."""
        context, record = self._context, self._context.games.record
        seen = record.id, record.deal_id, record.steps, context.is_playing
        is_new_challenge = any(isinstance(event, Challenged) for event in context.events)
        if seen == self._seen and not is_new_challenge:
            return
        self._seen, position = seen, context.games.game.position
        context.cancel(Job.LOOK)
        self._change_to(self._situation_now())
        is_worth_a_look = context.is_playing and self.situation in ("open", "practice") and not position.stock
        if not is_worth_a_look or any(position.hidden):
            self.offer_finish(None)
        if is_worth_a_look:
            context.later(Job.LOOK, LOOK_AFTER_MS, self._look)

    def offer_finish(self, line: Line | None) -> None:
        self._finishes = rest_from_each_position(self._context.games.game.position, line or ())

    def _situation_now(self) -> Situation:
        """All that can be told without a search."""
        context, games = self._context, self._context.games
        game, record = games.game, games.record
        if not context.is_playing:
            return "open"
        if game.deal.is_position and unnamed(game.position):
            return "unnamed"
        if RESTARTED in record.marks and not game.actions and earlier_attempts(record):
            return "restarted"
        if game.position.won:
            return "shown" if SHOWN in record.marks else "won"
        if game.position.stuck:
            return "stuck"
        if context.practice:
            return "practice"
        if not record.steps and friends.results_for(games.store, game.deal):
            return "challenged"
        return "open"

    def _look(self) -> None:
        position = self._context.games.game.position
        if any(position.hidden):
            self._found_finish(None)
        elif not self.known_finish and not self._context.running(Job.AUTOPLAY):
            self._context.chore(Job.LOOK, short_finish(position), self._found_finish)

    def _found_finish(self, line: Line | None) -> None:
        self.offer_finish(line)
        if not line:
            self._context.chore(Job.LOOK, dead_end(self._context.games.game.position), self._found_dead_end)

    def _found_dead_end(self, is_proven: bool) -> None:
        if is_proven:
            self._change_to("dead_end")

    def _change_to(self, situation: Situation) -> None:
        """Being stuck is news again after each move that leaves the player stuck. Ordinary play is not."""
        if situation != self.situation or situation not in ("open", "practice"):
            self.situation = situation
            self._context.emit(SituationChanged(situation))
