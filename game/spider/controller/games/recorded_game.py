"""A game with its record and its clock, kept in step."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from spider.history import log as logs
from spider.history.record import PLAYING, RESTARTED, WON, Record, new_id
from spider.rules.actions import UNDO, Action, Play, line_after
from spider.rules.deals import Deal
from spider.rules.errors import Grouped, Illegal, Malformed, Reason
from spider.rules.game import Game
from spider.rules.notation import MOST_ACTIONS

NO_REPLAY = Reason("The moves of this game are no longer saved here.")
NO_ATTEMPT = Reason("There is no earlier attempt to go back to.")
TOO_LONG = Reason("This game has reached the limit of {limit} moves. Start a new game to keep playing.")


class Attempt(NamedTuple):
    number: int  # how many restarts came before it
    actions: list[Action]


def earlier_attempts(record: Record) -> list[Attempt]:
    """Those of an unfinished game before a Restart, oldest first, but for any that a later attempt goes on from."""
    if record.state == WON:
        return []
    parts = record.log.split(logs.RESTART)
    attempts = []
    for number, part in enumerate(parts[:-1]):
        if part and not any(later.startswith(part) for later in parts[number + 1 :]):
            with suppress(Malformed):  # damage to an old attempt must not cost the present one
                attempts.append(Attempt(number, logs.unpack(part)))
    return attempts


class RecordedGame:
    def __init__(self, record: Record) -> None:
        """Raises Illegal or Malformed if the record's moves do not replay."""
        if not record.has_replay:
            raise Malformed(NO_REPLAY)
        self.record = record
        self.game = record.replay()
        self.played_ms = record.seconds * 1000
        self._earlier_lines = self._lines_before_restarts()

    @classmethod
    def begin(cls, deal: Deal, now: int, marks: str = "", actions: Sequence[Action] = ()) -> RecordedGame:
        begun = cls(Record(new_id(), deal.id, PLAYING, now, now).marked(marks))
        if actions:
            begun.game = Game.replay(deal, actions)
            begun._log(logs.pack(begun.game.actions), now)
        return begun

    @property
    def won(self) -> bool:
        return self.game.position.won

    @property
    def to_undo(self) -> list[Play]:
        """What one Undo takes back."""
        joined, start = self._joined(), self.game.cursor - 1
        while start in joined:
            start -= 1
        return self.game.line[max(0, start) : self.game.cursor]

    @property
    def to_redo(self) -> list[Play]:
        """What one Redo plays. After a Restart, that is the next play of the attempt before it."""
        line, cursor = self.game.line, self.game.cursor
        if cursor == len(line):
            ahead = (old for old in self._earlier_lines if len(old) > cursor and old[:cursor] == line)
            return next(ahead, [])[cursor : cursor + 1]
        joined, end = self._joined(), cursor + 1
        while end in joined:
            end += 1
        return line[cursor:end]

    def following(self, stored: Record) -> RecordedGame:
        """The store may know more of this game than this tab does."""
        if (stored.id, stored.deal_id, stored.log) != (self.record.id, self.record.deal_id, self.record.log):
            return RecordedGame(stored)
        self.record, self.played_ms = stored, max(self.played_ms, stored.seconds * 1000)
        return self

    def act(self, actions: Sequence[Action], now: int, *, as_one: bool = False) -> None:
        """Raises Illegal at the first refusal; the actions before it stand."""
        self._check_room(len(actions))
        first, done = self.record.steps, []
        try:
            for action in actions:
                done.append(self.game.act(action))
        finally:
            if done:
                # A deal that is only looked at has not begun, whichever day that was.
                began = self.record.began if first else now
                self.record = self.record._replace(began=began)
                if as_one and len(done) > 1:
                    self.record = self.record._replace(groups=(*self.record.groups, (first, len(done))))
                self._log(logs.pack(done), now)

    def restart(self, now: int) -> None:
        self._check_room(1)
        self.record = self.record.marked(RESTARTED)
        self.game = Game(self.game.deal)
        self._start_clock_at(0)
        self._log(logs.RESTART, now)
        self._earlier_lines = self._lines_before_restarts()

    def return_to(self, number: int | None, now: int) -> None:
        """The log only grows, so the attempt is written again."""
        wanted = [attempt for attempt in earlier_attempts(self.record) if number in (None, attempt.number)]
        if not wanted:
            raise Illegal(NO_ATTEMPT)
        (number, actions), record = wanted[-1], self.record
        self._check_room(1 + len(actions))
        self.game = Game.replay(self.game.deal, actions)
        self._start_clock_at(self._of_each_restart(record.earlier_seconds)[number])
        start = sum(len(part) // 2 + 1 for part in record.log.split(logs.RESTART)[:number])
        shift = record.steps + 1 - start
        groups = [(first + shift, length) for first, length in record.groups if 0 <= first - start < len(actions)]
        self.record = self.record._replace(groups=(*record.groups, *groups))
        self._log(logs.RESTART + logs.pack(actions), now)
        self._earlier_lines = self._lines_before_restarts()
        if not self._earlier_lines:  # every restart has been taken back
            self.record = self.record._replace(marks=self.record.marks.replace(RESTARTED, ""))

    def touch(self, state: str, now: int, after: Sequence[Record] = ()) -> None:
        self.record = self.record._replace(seconds=self.played_ms // 1000).touched_at(now, state, after)

    def _log(self, packed: str, now: int) -> None:
        game, log = self.game, self.record.log + packed
        self.record = self.record._replace(
            score=game.score, moves=game.moves, undos=game.undos, steps=len(log) // 2, log=log
        )
        self.touch(WON if self.won else PLAYING, now)

    def _joined(self) -> set[int]:
        """The places in the line whose play was made as one with the play before it."""
        inside = {step for first, length in self.record.groups for step in range(first + 1, first + length)}
        if not inside:
            return set()
        made_at, cursor = {}, 0
        for step, action in enumerate(self.game.actions, self.record.steps - len(self.game.actions)):
            if action == UNDO:
                cursor -= 1
            else:
                made_at[cursor] = step
                cursor += 1
        return {place for place in range(1, len(self.game.line)) if made_at[place] in inside}

    def _start_clock_at(self, seconds: int) -> None:
        """Notes the clock of the attempt that ends, and sets it for the next. Call it before the restart is logged."""
        record = self.record
        self.record = record._replace(
            earlier_seconds=(*self._of_each_restart(record.earlier_seconds), self.played_ms // 1000),
            starting_seconds=(*self._of_each_restart(record.starting_seconds), seconds),
        )
        self.played_ms = seconds * 1000

    def _of_each_restart(self, noted: tuple[int, ...]) -> list[int]:
        """One number for each restart so far. The first release noted none, so those count as 0."""
        restarts = self.record.log.count(logs.RESTART)
        return [noted[number] if number < len(noted) else 0 for number in range(restarts)]

    def _lines_before_restarts(self) -> list[list[Play]]:
        return [line_after(attempt.actions) for attempt in reversed(earlier_attempts(self.record))]

    def _check_room(self, steps: int) -> None:
        if self.record.steps + steps > MOST_ACTIONS:
            raise Illegal(TOO_LONG, limit=Grouped(MOST_ACTIONS))
