"""What a player can do."""

from typing import Final, Literal, NamedTuple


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
