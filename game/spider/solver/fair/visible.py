"""What a player can see. Honest help starts by masking the rest, so nothing after that can peek."""

from collections.abc import Set

from spider.rules import counting
from spider.rules.cards import UNKNOWN, Card, Pile, face
from spider.rules.position import Position


def masked(position: Position, seen: Set[Card] = frozenset()) -> Position:
    """Face-down cards and the stock become UNKNOWN, unless they were `seen`. All lose their places in the pack."""

    def hide(cards: Pile) -> Pile:
        return tuple(face(card) if card in seen else UNKNOWN for card in cards) if seen else (UNKNOWN,) * len(cards)

    variant, columns, hidden, stock, runs = position
    piles = (hide(pile[:down]) + tuple(map(face, pile[down:])) for pile, down in zip(columns, hidden, strict=True))
    home = tuple(tuple(map(face, run)) for run in runs)
    return Position(variant, tuple(piles), hidden, hide(stock), home)


def unseen(view: Position) -> list[int]:
    """By face, how many cards are out of sight."""
    counts = counting.unseen(view)
    return [max(counts.get(card, 0), 0) for card in range(64)]


def progressed(before: Position, after: Position) -> bool:
    """Progress is what cannot be played backwards: a turned card, a finished run or a deal."""
    return before.hidden != after.hidden or len(before.runs) != len(after.runs) or len(before.stock) != len(after.stock)
