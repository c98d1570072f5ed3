"""A deal being played: its line of positions, a cursor for undo and redo, and the score."""

from __future__ import annotations

from collections.abc import Iterable

from .actions import UNDO, Action, Move, Play
from .deals import Deal
from .errors import Illegal, Reason
from .position import Position

START_SCORE = 500
RUN_SCORE = 100
EXCELLENT = 1000  # any score above this

ILLEGAL_MOVE = Reason("Move {place} ({action}) is not legal. {refusal}")
NOTHING_TO_UNDO = Reason("There is nothing to undo.")


def score_of(moves: int, undos: int, runs: int) -> int:
    return max(0, START_SCORE - moves - undos + RUN_SCORE * runs)


class Game:
    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self.actions: list[Action] = []  # all that was done, undos too; a redo is the play again
        self.line: list[Play] = []  # line[i] leads from positions[i] to positions[i + 1]
        self.positions = [deal.opening()]
        self.cursor = 0
        self.moves = 0
        self.undos = 0

    @classmethod
    def replay(cls, deal: Deal, actions: Iterable[Action]) -> Game:
        """Raises Illegal with the refused action's place in the list."""
        game = cls(deal)
        for place, action in enumerate(actions, 1):
            try:
                game.act(action)
            except Illegal as refusal:
                raise Illegal(ILLEGAL_MOVE, place=place, action=str(action), refusal=refusal) from None
        return game

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def score(self) -> int:
        return score_of(self.moves, self.undos, len(self.position.runs))

    @property
    def redo(self) -> Play | None:
        return self.line[self.cursor] if self.cursor < len(self.line) else None

    def act(self, action: Action) -> Action:
        """Takes an action and returns it with its size filled in. A refusal changes nothing."""
        if action == UNDO:
            if not self.cursor:
                raise Illegal(NOTHING_TO_UNDO)
            self.cursor -= 1
            self.undos += 1
        else:
            if self.deal.is_position:  # no other deal can hold an unknown card
                self.position.check_named()
            if isinstance(action, Move) and not action.size:
                action = self.position.checked(action)
            if action != self.redo:
                after = self.position.play(action)
                self.line[self.cursor :] = [action]
                self.positions[self.cursor + 1 :] = [after]
            self.cursor += 1
            if isinstance(action, Move):
                self.moves += 1
        self.actions.append(action)
        return action
