"""What the coach answers with. Columns count from 0."""

from typing import Literal, NamedTuple

from spider.rules.actions import Play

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
    """What a plan's first play is for."""

    kind: Literal["turn", "run", "empty", "join", "order", "fill", "prepare", "deal"]
    moves: int  # how many plays gain that; 1 is this one alone
    column: int | None = None  # for turn, empty and fill
    suit: int | None = None  # for run and join


class Hint(NamedTuple):
    play: Play
    reason: str  # all of the fields below in English, for the command line
    plan: tuple[Play, ...]  # from this play to the next progress
    chance: float
    aim: Aim
    price: Price | None
    step: Step
    ending: Ending


class Turning(NamedTuple):
    """The latest position of a game from which a win was found."""

    cursor: int  # an index into the game's positions
    plays: tuple[Play, ...]  # the win
    losing: Play | None = None  # what was played there instead; none at the present position
    undos: int = 0  # what going back takes

    @property
    def saving(self) -> Play | None:
        return self.plays[0] if self.plays else None
