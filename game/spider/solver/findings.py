"""What a review finds, and the figures that follow from it. Columns count from 0. See docs/review.md."""

from __future__ import annotations

from itertools import pairwise
from math import exp, log, sqrt
from typing import Literal, NamedTuple

from spider.rules.actions import DEAL, Play
from spider.rules.cards import Pile

from .answers import Step

MOST_SHOWN = 3
MISTAKE, BLUNDER = 0.05, 0.15  # the least that each costs. A smaller difference is within the model's noise
LEAST_LUCK = 0.05  # that is worth a word
USUAL_LUCK = 0.2  # a whole game's luck within this much is about average
SOFTENING = 0.01  # keeps the odds of a certain win or loss finite
STRICTNESS = 2  # spreads accuracy out: random play gets about 50

# Each is named after the lesson that teaches it.
Principle = Literal[
    "runs", "deck", "tidy", "empty_column", "kings", "in_suit", "short_column", "first_move", "high_first"
]


class Gain(NamedTuple):
    """Something that is true of the table after the better plan, and not of the table after the player's moves.

    | kind    | The better plan                                                            |
    |---------|----------------------------------------------------------------------------|
    | win     | Leads to a win that the coach has found                                    |
    | run     | Finishes `cards`, a whole run                                              |
    | turn    | Turns over a card in `column`, where the player turned none at all         |
    | gap     | Leaves more empty columns                                                  |
    | nearly  | Leaves `cards`, a whole run, one move from finished                        |
    | builds  | Builds the run `cards`                                                     |
    | keeps   | Keeps the run `cards` in one piece                                         |
    | order   | Leaves fewer face-up cards on anything but the next rank                   |
    | shorter | Turns over a card in `column`, which has fewer face down than the player's |
    | next    | Leaves a card in `column` that one more move can turn over                 |
    | frees   | Leaves `cards`, one card, at the end of `column`                           |
    | places  | Has `cards`, one card, somewhere in `column`                               |
    """

    kind: Literal[
        "win", "run", "turn", "gap", "nearly", "builds", "keeps", "order", "shorter", "next", "frees", "places"
    ]
    cards: Pile = ()  # highest first
    column: int = 0


class Contrast(NamedTuple):
    """How a mistake differs from the better plan, from the point where the two part."""

    step: int  # how many plays of the line come before that point
    played: tuple[Play, ...]  # from there on
    better: tuple[Play, ...]  # likewise. Its first play is not the player's
    gains: tuple[Gain, ...]  # one or two, the weightiest first
    principle: Principle
    steps: tuple[Step, ...]  # of `better`


class Detour(NamedTuple):
    """Plays of the line, and fewer that reach the same table with no card seen on the way. Their first plays differ."""

    step: int  # how many plays of the line come before it
    played: tuple[Play, ...]
    better: tuple[Play, ...]

    @property
    def end(self) -> int:
        return self.step + len(self.played)

    @property
    def moves(self) -> int:
        return len(self.played) - self.played.count(DEAL)

    @property
    def wasted(self) -> int:
        return len(self.played) - len(self.better)


class Choice(NamedTuple):
    """The plays from one progress to the next, judged as a whole."""

    start: int  # how many plays of the line come before it
    plays: tuple[Play, ...]
    before: float  # the chance with the best plan
    after: float  # with these plays, before any card that they show is seen
    better: tuple[Play, ...] = ()  # for a mistake, the hints' plan
    contrast: Contrast | None = None  # likewise
    luck: float = 0.0  # how much better its new cards were than others that could have come
    is_graded: bool = True  # not if Undo or Restart had shown the player a card that lay face down again
    detour: Detour | None = None

    @property
    def end(self) -> int:
        return self.start + len(self.plays)

    @property
    def parts_at(self) -> int:
        """For a mistake, how many plays of the line come before it leaves the better plan."""
        return self.contrast.step if self.contrast else self.start

    @property
    def fall(self) -> float:
        return self.before - self.after

    @property
    def cost(self) -> float:
        """The fall, if the player is to blame for it."""
        return self.fall if self.is_graded else 0.0

    @property
    def slip(self) -> float:
        """The cost in odds, which still tells good from bad in a game that is nearly decided."""
        return _log_odds(self.before) - _log_odds(self.after)

    @property
    def has_clear_fall(self) -> bool:
        """As large as a mistake's, whether or not it is graded."""
        return self.fall >= MISTAKE

    @property
    def is_mistake(self) -> bool:
        """Blunders count too."""
        return self.cost >= MISTAKE

    @property
    def is_blunder(self) -> bool:
        return self.cost >= BLUNDER


class Luck(NamedTuple):
    """A turned card or a deal that clearly changed the chance."""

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
        """With the blunders, the costliest first."""
        return sorted((choice for choice in self.choices if choice.is_mistake), key=lambda choice: -choice.cost)

    @property
    def costliest(self) -> list[Choice]:
        return self.mistakes[:MOST_SHOWN]

    @property
    def detours(self) -> list[Detour]:
        """The most wasteful first."""
        return sorted((choice.detour for choice in self.choices if choice.detour), key=lambda detour: -detour.wasted)

    @property
    def graded(self) -> list[Choice]:
        return [choice for choice in self.choices if choice.plays and choice.is_graded]

    @property
    def ungraded(self) -> list[Choice]:
        return [choice for choice in self.choices if choice.plays and not choice.is_graded]

    @property
    def luck(self) -> list[Luck]:
        """The chance also jumps where the coach changes its mind, so a jump counts only if the cards explain it."""
        strokes = []
        for one, then in pairwise(self.choices):
            changes = one.luck, then.before - one.after
            if min(changes) >= LEAST_LUCK or max(changes) <= -LEAST_LUCK:
                strokes.append(Luck(one.end, one.plays[-1], one.after, then.before))
        return strokes

    @property
    def total_cost(self) -> float:
        return sum(choice.cost for choice in self.choices)

    @property
    def total_luck(self) -> float:
        return sum(choice.luck for choice in self.choices)

    @property
    def cards(self) -> Literal["lucky", "average", "unlucky"]:
        if abs(self.total_luck) <= USUAL_LUCK:
            return "average"
        return "lucky" if self.total_luck > 0 else "unlucky"

    @property
    def accuracy(self) -> int:
        """From the mean slip of the graded choices. The more open the game, the more a choice weighs."""
        made = [(choice.slip, _openness(choice)) for choice in self.graded]
        if not made:
            return 100
        slip = sum(slip * weight for slip, weight in made) / sum(weight for _, weight in made)
        return min(round(100 * exp(-STRICTNESS * slip)), 99 if self.mistakes else 100)


def _log_odds(chance: float) -> float:
    return log((chance + SOFTENING) / (1 - chance + SOFTENING))


def _openness(choice: Choice) -> float:
    chance = (choice.before + choice.after) / 2
    return sqrt(chance * (1 - chance)) + SOFTENING
