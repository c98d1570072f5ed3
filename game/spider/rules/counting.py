"""What a careful player could count. It looks at face-up cards and finished runs only."""

from collections import Counter

from .cards import ACE, KING, UNKNOWN, Card, face, make_face, rank
from .position import Position


def face_up_counts(position: Position) -> Counter[Card]:
    """How many copies of each face lie face up in the columns."""
    columns = range(len(position.columns))
    return Counter(face(card) for column in columns for card in position.face_up(column) if face(card) != UNKNOWN)


def unseen(position: Position) -> dict[Card, int]:
    """For each face of the pack, the copies that are face down, in the stock or unnamed."""
    seen = face_up_counts(position) + Counter(face(card) for run in position.runs for card in run)
    return {card: copies - seen[card] for card, copies in Counter(position.variant.pack()).items()}


def missing_ranks(position: Position, suit: int) -> list[int]:
    """The ranks of a suit that have no copy face up in the columns."""
    showing = face_up_counts(position)
    return [rank for rank in range(ACE, KING + 1) if not showing[make_face(rank, suit)]]


def whole_suits(position: Position) -> list[int]:
    """The suits that have all thirteen ranks face up in the columns."""
    return [suit for suit in range(position.variant.suits) if not missing_ranks(position, suit)]


def copies(position: Position, of_rank: int, of_suit: int | None = None) -> list[tuple[int, Card]]:
    """The column and card of every face-up copy of a card, or without a suit, of a rank."""
    return [
        (column, card)
        for column in range(len(position.columns))
        for card in position.face_up(column)
        if rank(card) == of_rank and (of_suit is None or face(card) == make_face(of_rank, of_suit))
    ]
