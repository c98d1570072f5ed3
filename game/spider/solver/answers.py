"""What the coach answers with. Columns count from 0."""

from typing import Literal, NamedTuple

from spider.rules.actions import Play
from spider.rules.cards import Pile, suit

# How far `analyse` looks past the next card: not at all, a little, or as far as the hints do.
Depth = Literal["glance", "quick", "full"]


class Plan(NamedTuple):
    plays: tuple[Play, ...]  # the last one makes progress: it turns a card, finishes a run or deals
    chance: float  # of winning, if the hints are followed from there on


class Analysis(NamedTuple):
    chance: float
    plans: tuple[Plan, ...] = ()  # best first, each with a first play of its own
    included: tuple[Plan, ...] = ()  # those that the caller asked about


class Verdict(NamedTuple):
    kind: Literal["winnable", "lost", "unknown"]
    plays: tuple[Play, ...] = ()


class Aim(NamedTuple):
    """What a plan is for."""

    kind: Literal["turn", "run", "empty", "deal", "win"]
    moves: int  # in the whole plan; a deal is no move
    column: int | None = None  # where the card turns, or which is emptied
    suit: int | None = None  # of the run


class Ending(NamedTuple):
    """All that a plan's last play does, whatever the aim. No earlier play turns a card, finishes a run or deals."""

    turns: tuple[int, ...] = ()  # the columns where a card turns: the one that the cards leave, then under the run
    run: int | None = None  # the suit of the run that it finishes
    deals: bool = False  # if so, nothing else is known beforehand


class Price(NamedTuple):
    """What a plan gives up: it splits a run of a suit, or uses up an empty column."""

    kind: Literal["split", "gap"]
    suit: int | None = None
    column: int | None = None


class Step(NamedTuple):
    """Some plays of a plan that do one thing.

    | kind  | What the plays do                                                  |
    |-------|--------------------------------------------------------------------|
    | move  | Take `cards`, a run or a sequence, from `column` to `other`        |
    | swap  | Exchange the tails of `column` and `other`                         |
    | join  | Build `cards`, a run that ends `column`                            |
    | empty | Empty `column`, which makes one empty column more                  |
    | fill  | Fill the empty columns, as a deal needs                            |
    | turn  | Turn over a card in `column`                                       |
    | run   | Finish `cards`, a whole run, in `column`                           |
    | deal  | Deal                                                               |
    """

    kind: Literal["move", "swap", "join", "empty", "fill", "turn", "run", "deal"]
    plays: tuple[Play, ...]
    column: int = 0
    other: int = 0
    cards: Pile = ()  # highest first

    @property
    def suit(self) -> int | None:
        """Of the run that it builds or finishes."""
        return suit(self.cards[0]) if self.kind in ("join", "run") else None


class Hint(NamedTuple):
    play: Play
    reason: str  # the aim, ending, first step and price in English, for the command line
    plan: tuple[Play, ...]  # from this play to the next progress
    chance: float
    aim: Aim
    price: Price | None
    ending: Ending
    steps: tuple[Step, ...]  # together, their plays are the plan

    @property
    def step(self) -> Step:
        """The one that this play begins."""
        return self.steps[0]


class Turning(NamedTuple):
    """The latest position of a game from which a win was found."""

    cursor: int  # an index into the game's positions
    plays: tuple[Play, ...]  # the win
    losing: Play | None = None  # what was played there instead; none at the present position
    undos: int = 0  # what going back takes

    @property
    def saving(self) -> Play | None:
        return self.plays[0] if self.plays else None
