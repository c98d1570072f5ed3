"""What a review finds, and the figures that follow from it. See docs/review.md."""

from __future__ import annotations

from itertools import pairwise
from math import exp, log, sqrt
from typing import Literal, NamedTuple

from spider.rules.actions import Play

from .answers import Aim

MOST_SHOWN = 3
# The model's noise: a mistake loses at least this much chance, and this much of the logarithm of the odds.
LEAST_COST, LEAST_SLIP = 0.01, 0.2
LEAST_LUCK = 0.05  # that is worth a word
SOFTENING = 0.01  # keeps the odds of a certain win or loss finite
STRICTNESS = 2  # spreads accuracy out: random play gets about 45

# What the better plan has that the played one lacks.
Edge = Literal["way_on", "win", "patience", "run", "gap", "suits", "order", "nearer_gap", "prospects"]


class Contrast(NamedTuple):
    played: Aim | None  # none for moves that made no progress
    better: Aim
    edge: Edge


class Choice(NamedTuple):
    """The plays from one progress to the next, judged as a whole."""

    start: int  # how many plays of the line come before it
    plays: tuple[Play, ...]
    before: float  # the chance with the best plan
    after: float  # with these plays, before any card that they show is seen
    better: tuple[Play, ...] = ()  # for a mistake, the hints' plan
    contrast: Contrast | None = None  # likewise

    @property
    def end(self) -> int:
        return self.start + len(self.plays)

    @property
    def cost(self) -> float:
        return self.before - self.after

    @property
    def slip(self) -> float:
        """The cost in odds, which still tells good from bad in a game that is nearly decided."""
        return _log_odds(self.before) - _log_odds(self.after)

    @property
    def is_mistake(self) -> bool:
        return self.cost >= LEAST_COST and self.slip >= LEAST_SLIP


class Luck(NamedTuple):
    """What a turned card or a deal did to the chance."""

    step: int  # how many plays of the line had been made by then
    play: Play
    before: float
    after: float

    @property
    def change(self) -> float:
        return self.after - self.before


class Review(NamedTuple):
    """It may cover only the start of a game. Its last choice, once it is whole, is where the game stands."""

    choices: tuple[Choice, ...] = ()

    @property
    def mistakes(self) -> list[Choice]:
        """The costliest first."""
        return sorted((choice for choice in self.choices if choice.is_mistake), key=lambda choice: -choice.cost)

    @property
    def costliest(self) -> list[Choice]:
        return self.mistakes[:MOST_SHOWN]

    @property
    def luck(self) -> list[Luck]:
        pairs = pairwise(self.choices)
        return [Luck(one.end, one.plays[-1], one.after, then.before) for one, then in pairs if one.after != then.before]

    @property
    def total_cost(self) -> float:
        return sum(choice.cost for choice in self.choices)

    @property
    def total_luck(self) -> float:
        return sum(luck.change for luck in self.luck)

    @property
    def accuracy(self) -> int:
        """From the mean slip of the choices. The more open the game, the more a choice weighs."""
        made = [(choice.slip, _openness(choice)) for choice in self.choices if choice.plays]
        if not made:
            return 100
        slip = sum(slip * weight for slip, weight in made) / sum(weight for _, weight in made)
        return min(round(100 * exp(-STRICTNESS * slip)), 99 if self.mistakes else 100)


def _log_odds(chance: float) -> float:
    return log((chance + SOFTENING) / (1 - chance + SOFTENING))


def _openness(choice: Choice) -> float:
    chance = (choice.before + choice.after) / 2
    return sqrt(chance * (1 - chance)) + SOFTENING
