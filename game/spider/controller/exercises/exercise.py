"""What the exercise mode plays: a start, a judge of each play, and help."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from spider.rules.actions import Play
from spider.rules.position import Position
from spider.solver.task import Task

# Why a try has failed. The first five are a lesson's, and the others a puzzle's.
Slip = Literal["tempted", "dealt", "split", "filled", "astray", "turned", "hopeless", "worse"]
Verdict = Literal["open", "weighing", "done"] | Slip


@dataclass(frozen=True)
class Moment:
    position: Position
    play: Play | None = None  # that led here
    verdict: Verdict = "open"

    @property
    def has_failed(self) -> bool:
        return self.verdict in get_args(Slip)


Moments = Sequence[Moment]  # from the start to the table as it is


@dataclass(frozen=True)
class Idea:
    """Help in words alone."""


@dataclass(frozen=True)
class Pointer:
    plays_kept: int  # the player's later ones are taken back
    play: Play


@dataclass(frozen=True)
class Answer:
    plays: tuple[Play, ...]  # from the start


class Exercise(ABC):
    start: Position

    @abstractmethod
    def after(self, moments: Moments, play: Play) -> Moment:
        """Where a play leads, as far as can be told at once. Raises Illegal if it is not allowed."""

    def closer_look(self, moments: Moments) -> Task[Verdict] | None:
        """A search that may change the verdict on the last moment."""
        return None

    @abstractmethod
    def note(self, moments: Moments) -> None:
        """Saves whatever the last moment's verdict means for the player's progress."""

    @abstractmethod
    def help(self, moments: Moments) -> Idea | Pointer | Answer:
        """The player has asked for a hint."""

    def unasked_pointer(self, moments: Moments) -> Play | None:
        return None
