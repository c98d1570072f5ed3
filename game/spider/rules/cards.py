"""A card is an int: `place in the pack << 6 | suit << 4 | rank`.

The place tells copies apart, so the table can follow one card from position to position.
The low six bits are its face, and the rules look at nothing else.
"""

from typing import NamedTuple

from .errors import Malformed, Reason, quoted

Card = int
Pile = tuple[Card, ...]

ACE, JACK, KING = 1, 11, 13
UNKNOWN = 15  # the face of a card that nobody has named: it fits nowhere and takes nothing
SPADES, HEARTS, DIAMONDS, CLUBS = range(4)
RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "SHDC"
RANK_NAMES = ("Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King")
SUIT_NAMES = ("spades", "hearts", "diamonds", "clubs")
UNKNOWN_CODE = "XX"
# Phones follow a suit's sign with a mark that says whether to draw it as an emoji.
SUIT_SIGNS = str.maketrans("♠♥♦♣♤♡♢♧", SUIT_LETTERS * 2, "\ufe0e\ufe0f")

NOT_A_CARD = Reason("{text} is not a card: write a rank from A23456789TJQK and a suit from SHDC.")


class CardName(NamedTuple):
    """A value of a message that reads as "7 of spades". Other languages decline it."""

    card: Card

    def __str__(self) -> str:
        return name(self.card)


class RankName(NamedTuple):
    """A value of a message that reads as "7" or "Queen"."""

    card: Card

    def __str__(self) -> str:
        return rank_name(self.card)


def make_face(rank: int, suit: int) -> Card:
    return suit << 4 | rank


def face(card: Card) -> Card:
    return card & 63


def rank(card: Card) -> int:
    return card & 15


def suit(card: Card) -> int:
    return card >> 4 & 3


def fits(card: Card, onto: Card) -> bool:
    """Whether `card` may lie on `onto`: one rank lower, in any suit."""
    return (onto - card) & 15 == 1


def follows(card: Card, onto: Card) -> bool:
    """Whether `card` continues the run of `onto`: one rank lower, in the same suit."""
    return (onto - card) & 63 == 1


def code(card: Card) -> str:
    return UNKNOWN_CODE if face(card) == UNKNOWN else RANK_LETTERS[rank(card) - 1] + SUIT_LETTERS[suit(card)]


def rank_name(card: Card) -> str:
    return "unknown card" if face(card) == UNKNOWN else RANK_NAMES[rank(card) - 1]


def name(card: Card) -> str:
    return rank_name(card) if face(card) == UNKNOWN else f"{rank_name(card)} of {SUIT_NAMES[suit(card)]}"


def parse_card(text: str) -> Card:
    letters = text.translate(SUIT_SIGNS).strip().upper().replace("10", "T")
    if len(letters) != 2 or letters[0] not in RANK_LETTERS or letters[1] not in SUIT_LETTERS:
        raise Malformed(NOT_A_CARD, text=quoted(text))
    return make_face(RANK_LETTERS.index(letters[0]) + 1, SUIT_LETTERS.index(letters[1]))


def parse_card_or_unknown(text: str) -> Card:
    return UNKNOWN if text.strip().upper() == UNKNOWN_CODE else parse_card(text)
