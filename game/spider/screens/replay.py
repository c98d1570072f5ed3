"""A game that is being watched, step by step. It changes nothing that is saved."""

from collections.abc import Sequence
from typing import NamedTuple

from spider.rules.actions import Action
from spider.rules.deals import Deal
from spider.rules.game import Game
from spider.rules.position import Position


class Frame(NamedTuple):
    position: Position
    score: int
    moves: int


class Replay:
    def __init__(
        self, deal: Deal, actions: Sequence[Action], title: str, after: Sequence[Action] | None = None
    ) -> None:
        """With `after`, the actions go on from the player's own, and the player may take over."""
        game = Game.replay(deal, after or ())
        self.title, self.is_ahead = title, after is not None
        self.actions: list[Action] = []
        self.frames = [Frame(game.position, game.score, game.moves)]
        for action in actions:
            self.actions.append(game.act(action))
            self.frames.append(Frame(game.position, game.score, game.moves))
        self.step = 0
        self.playing = False

    @property
    def frame(self) -> Frame:
        return self.frames[self.step]

    @property
    def caption(self) -> str:
        return f"{self.title} · {self.step} of {len(self.actions)}"
