"""The game on the table: its rules, its record and its clock, kept in step."""

from __future__ import annotations

import os
from collections.abc import Sequence

from spider.rules.actions import Action
from spider.rules.deals import Deal
from spider.rules.errors import Illegal, Malformed
from spider.rules.game import Game
from spider.rules.notation import MOST_ACTIONS

from . import log as logs
from .clock import LAST_TIME
from .record import PLAYING, RESTARTED, WON, Record


def new_id() -> str:
    return "".join(logs.ALPHABET[byte % 64] for byte in os.urandom(11))


class Underway:
    def __init__(self, record: Record) -> None:
        """Raises Illegal or Malformed if the record's moves do not replay."""
        if not record.has_replay:
            raise Malformed("That game is too old to have kept its moves.")
        self.record = record
        self.game = record.replay()
        self.played_ms = record.seconds * 1000

    @classmethod
    def begin(cls, deal: Deal, now: int, marks: str = "", actions: Sequence[Action] = ()) -> Underway:
        underway = cls(Record(new_id(), deal.id, PLAYING, now, now).marked(marks))
        if actions:
            underway.game = Game.replay(deal, actions)
            underway._log(logs.pack(underway.game.actions), now)
        return underway

    @property
    def won(self) -> bool:
        return self.game.position.won

    def act(self, action: Action, now: int) -> Action:
        self._check_room(1)
        action = self.game.act(action)
        self._log(logs.pack([action]), now)
        return action

    def restart(self, now: int) -> None:
        self._check_room(1)
        self.game = Game(self.game.deal)
        self.played_ms = 0
        self.record = self.record.marked(RESTARTED)
        self._log(logs.RESTART, now)

    def take_back_restart(self, before: Record, now: int) -> None:
        """Returns to the attempt that `before` was in. The log only grows, so that attempt is written again."""
        attempt = logs.unpack(before.log)
        self._check_room(1 + len(attempt))
        self.game = Game.replay(self.game.deal, attempt)
        self.played_ms = before.seconds * 1000
        self._log(logs.RESTART + logs.pack(attempt), now)

    def touch(self, state: str, now: int) -> None:
        # Always later than before, so that this copy outranks the last even if the clock has gone back.
        touched = min(max(now, self.record.touched + 1), LAST_TIME)
        self.record = self.record._replace(state=state, touched=touched, seconds=self.played_ms // 1000)

    def _log(self, packed: str, now: int) -> None:
        game, log = self.game, self.record.log + packed
        self.record = self.record._replace(
            score=game.score, moves=game.moves, undos=game.undos, steps=len(log) // 2, log=log
        )
        self.touch(WON if self.won else PLAYING, now)

    def _check_room(self, steps: int) -> None:
        if self.record.steps + steps > MOST_ACTIONS:
            raise Illegal(f"One game holds at most {MOST_ACTIONS:,} actions. Start a new game to play on.")
