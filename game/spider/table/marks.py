"""What can be marked on the table. Plain values, in terms of cards and columns, so that they outlast a resize."""

from typing import Literal, NamedTuple

from spider.rules.actions import Play
from spider.rules.cards import Pile

from .layout import Box
from .placement import Spot

HELD, TARGET, BLAME = "held", "target", "blame"  # rings
ARROW = "arrow"

# The end of a column or its empty slot, some neighbouring cards, the deck, or pixels.
Place = Spot | Pile | Literal["D"] | Box
Ring = tuple[str, Place]


class Arrow(NamedTuple):
    """From the cards of a move to their target, or to the deck."""

    play: Play


class Reach(NamedTuple):
    """A column that a sequence can reach, and in how many single moves."""

    column: int
    moves: int


Mark = Ring | Arrow | Reach
