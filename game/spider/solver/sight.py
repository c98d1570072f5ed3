"""What a player can see. Honest help starts by masking the rest, so nothing after that can peek."""

from spider.rules.cards import face
from spider.rules.position import Position

UNKNOWN = 15  # a face that fits nowhere and takes nothing


def masked(position: Position) -> Position:
    """Face-down cards and the stock become UNKNOWN. The rest lose their places in the pack."""
    variant, columns, hidden, stock, runs = position
    piles = ((UNKNOWN,) * down + tuple(map(face, pile[down:])) for pile, down in zip(columns, hidden, strict=True))
    home = tuple(tuple(map(face, run)) for run in runs)
    return Position(variant, tuple(piles), hidden, (UNKNOWN,) * len(stock), home)


def unseen(view: Position) -> list[int]:
    """How many of each face are out of sight in a masked position, found by counting the ones in sight."""
    counts = [0] * 64
    for card in view.variant.pack():
        counts[card] += 1
    for pile in (*view.columns, *view.runs):
        for card in pile:
            counts[card] -= card != UNKNOWN
    return counts


def progressed(before: Position, after: Position) -> bool:
    """Progress is what cannot be played backwards: a turned card, a finished run or a deal."""
    return before.hidden != after.hidden or len(before.runs) != len(after.runs) or len(before.stock) != len(after.stock)
