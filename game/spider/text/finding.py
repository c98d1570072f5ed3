"""Where the copies of a card are, and what can be counted."""

from spider.rules import counting
from spider.rules.cards import make_face
from spider.rules.position import Position

from . import formats
from .cards import Cards, Suit
from .messages import _, sentences


def found(position: Position, rank: int, suit: int | None) -> str:
    """Of a card, or without a suit, of a rank."""
    suits = range(position.variant.suits) if suit is None else [suit]
    name = Cards((make_face(rank, suits[0]),), with_suit=suit is not None)
    columns = sorted({column + 1 for column, _card in counting.copies(position, rank, suit)})
    if not columns:
        where = _("{card}: none face up.", card=name)
    elif len(columns) == 1:
        where = _("{card}: in column {column}.", card=name, column=columns[0])
    else:
        where = _("{card}: in columns {columns}.", card=name, columns=formats.all_of(columns))
    unseen = counting.unseen(position)
    if count := sum(unseen[make_face(rank, each)] for each in suits):
        return sentences(where, _("Not yet seen: {count}.", count=count))
    return sentences(where, _("You’ve seen them all."))


def whole_suits(position: Position) -> str:
    if suits := counting.whole_suits(position):
        return _("Suits with all thirteen ranks face up: {suits}.", suits=formats.all_of(map(Suit, suits)))
    return _("No suit has all thirteen ranks face up.")
