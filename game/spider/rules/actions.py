"""What a player can do."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple, cast


class Move(NamedTuple):
    """Columns count from 0 here and from 1 in notation."""

    source: int
    target: int
    size: int = 0  # 0 leaves it open: the length that fits

    def __str__(self) -> str:
        columns = f"{self.source + 1}-{self.target + 1}"
        return f"{columns}:{self.size}" if self.size else columns


DEAL: Final = "D"
UNDO: Final = "U"

Play = Move | Literal["D"]  # changes the position by itself
Action = Move | Literal["D", "U"]


def places_of(actions: Sequence[Action]) -> list[int]:
    """For each play that no undo took back, its place among the actions, from 1."""
    places: list[int] = []
    for place, action in enumerate(actions, 1):
        if action != UNDO:
            places.append(place)
        elif places:
            places.pop()
    return places


def line_after(actions: Sequence[Action]) -> list[Play]:
    """The plays that stand after these actions."""
    return [cast("Play", actions[place - 1]) for place in places_of(actions)]


def shared_length(one: Sequence[Play], other: Sequence[Play]) -> int:
    """How many plays two lines have in common before they part."""
    for length, (mine, theirs) in enumerate(zip(one, other, strict=False)):
        if mine != theirs:
            return length
    return min(len(one), len(other))
