"""A mode decides what is on the table, and which commands it answers."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from spider.rules.position import Position

from .commands import ModeCommand


class View(NamedTuple):
    position: Position
    score: int
    moves: int


class Mode(ABC):
    @property
    @abstractmethod
    def view(self) -> View:
        """What is on the table."""

    @abstractmethod
    def do(self, command: ModeCommand) -> None:
        """Raises Illegal if the mode or the rules refuse the command, and nothing has then changed."""

    def enter(self) -> None:  # noqa: B027
        """The mode has just been put on the table."""

    def pause(self) -> None:  # noqa: B027
        """The table is out of sight."""

    def leave(self) -> None:  # noqa: B027
        """Another mode is taking the table."""
