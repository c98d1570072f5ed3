"""Keeps up with the game: whether it is won, stuck or at a dead end, and whether it can be finished for the player."""

from spider.controller.context import Context
from spider.controller.events import Situation, SituationChanged
from spider.controller.games.recorded_game import earlier_attempts
from spider.history.record import RESTARTED, SHOWN
from spider.rules.actions import Play
from spider.rules.cards import UNKNOWN, face
from spider.rules.position import Position
from spider.solver.task import Task

LOOK_AFTER_MS = 450  # searches start once the move has been shown


class SituationWatcher:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._seen: object = None
        self._finishes: dict[Position, tuple[Play, ...]] = {}  # a win that was found, from each position along it
        self.situation: Situation = "open"

    @property
    def finish_offered(self) -> bool:
        return bool(self._finishes)

    @property
    def known_finish(self) -> tuple[Play, ...] | None:
        return self._finishes.get(self._context.games.game.position)

    def follow(self) -> None:
        """After anything has happened."""
        context, record = self._context, self._context.games.record
        seen = record.id, record.deal_id, record.steps, context.is_playing
        if seen == self._seen:
            return
        self._seen, position = seen, context.games.game.position
        context.cancel("look")
        ended: Situation = "shown" if SHOWN in record.marks else "won"
        if not context.is_playing:
            self._tell("open")
        elif context.games.game.deal.is_position and _awaits_a_name(position):
            self._tell("unnamed")
        elif RESTARTED in record.marks and not context.games.game.actions and earlier_attempts(record):
            self._tell("restarted")
        else:
            self._tell(ended if position.won else "stuck" if position.stuck else "open")
        is_worth_a_look = context.is_playing and self.situation == "open" and not position.stock
        if not is_worth_a_look or any(position.hidden):
            self.offer_finish(None)
        if is_worth_a_look:
            context.later("look", LOOK_AFTER_MS, self._look)

    def offer_finish(self, line: tuple[Play, ...] | None) -> None:
        self._finishes, position = {}, self._context.games.game.position
        for at, play in enumerate(line or ()):
            self._finishes[position] = (line or ())[at:]
            position = position.play(play)

    def _look(self) -> None:
        position = self._context.games.game.position
        if any(position.hidden):
            self._found(None)
        elif not self.known_finish and not self._context.running("autoplay"):
            self._context.chore("look", find_finish(position), self._found)

    def _found(self, line: tuple[Play, ...] | None) -> None:
        self.offer_finish(line)
        if not line:
            task = _dead_end(self._context.games.game.position)
            self._context.chore("look", task, lambda proven: self._tell("dead_end" if proven else "open"))

    def _tell(self, situation: Situation) -> None:
        if situation != "open" or self.situation != "open":
            self.situation = situation
            self._context.emit(SituationChanged(situation))


def _awaits_a_name(position: Position) -> bool:
    return any(face(card) == UNKNOWN for column in range(len(position.columns)) for card in position.face_up(column))


def find_finish(position: Position) -> Task[tuple[Play, ...] | None]:
    from spider.solver.peeking.rescue import short_finish  # the solver has loaded by a task's first step

    return (yield from short_finish(position))


def _dead_end(position: Position) -> Task[bool]:
    from spider.solver.peeking.rescue import dead_end

    return (yield from dead_end(position))
