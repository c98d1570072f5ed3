"""A card is an int: `place in the pack << 6 | suit << 4 | rank`.

The place tells twins apart, so the table can follow one card from position to position.
The low six bits are its face, and the rules look at nothing else.
"""

from .errors import Malformed, quoted

Card = int
Pile = tuple[Card, ...]

ACE, JACK, KING = 1, 11, 13
SPADES, HEARTS, DIAMONDS, CLUBS = range(4)
RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "SHDC"
RANK_NAMES = ("Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King")
SUIT_NAMES = ("spades", "hearts", "diamonds", "clubs")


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
    return RANK_LETTERS[rank(card) - 1] + SUIT_LETTERS[suit(card)]


def rank_name(card: Card) -> str:
    return RANK_NAMES[rank(card) - 1]


def name(card: Card) -> str:
    return f"{rank_name(card)} of {SUIT_NAMES[suit(card)]}"


def parse_card(text: str) -> Card:
    letters = text.strip().upper().replace("10", "T")
    if len(letters) != 2 or letters[0] not in RANK_LETTERS or letters[1] not in SUIT_LETTERS:
        raise Malformed(
            f"{quoted(text)} is not a card: write a rank from {RANK_LETTERS} and a suit from {SUIT_LETTERS}."
        )
    return make_face(RANK_LETTERS.index(letters[0]) + 1, SUIT_LETTERS.index(letters[1]))
