"""What can be marked on the table. Plain values, in terms of cards and columns, so that they outlast a resize."""

from typing import Literal, NamedTuple

from spider.rules.actions import Play
from spider.rules.cards import Pile
from spider.rules.position import Position

from .layout import Box
from .placement import Spot

HELD, TARGET, BLAME = "held", "target", "blame"  # rings

# The end of a column or its empty slot, some neighbouring cards, the deck, or pixels.
Place = Spot | Pile | Literal["D"] | Box
Ring = tuple[str, Place]


class Arrow(NamedTuple):
    """From the cards of a move to their target, or to the deck."""

    play: Play


class Misstep(NamedTuple):
    """A play that the review disagrees with: a dotted trail that ends in a cross, unlike any advice."""

    play: Play


class Reach(NamedTuple):
    """A column that a sequence can reach, and in how many single moves."""

    column: int
    moves: int


Mark = Ring | Arrow | Misstep | Reach


def moved_cards(before: Position, after: Position) -> Pile:
    """The cards that went from one column to another."""
    was = {card: column for column, pile in enumerate(before.columns) for card in pile}
    return tuple(card for column, pile in enumerate(after.columns) for card in pile if was.get(card, column) != column)
