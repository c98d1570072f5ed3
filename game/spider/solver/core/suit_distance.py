"""How far a suit is from being finished. It leads the search for one suit, and the model sees it too."""

from typing import Final

from .c import Array, Int16, Struct, array, cfunc
from .columns import KING, MOST_CARDS, UNKNOWN, Board, Columns

PIECE: Final = 3  # what each piece of the suit adds to the distance. A run on it adds 1, or 2 if it is out of order
FAR: Final = 999


class Piece(Struct):
    low: Int16  # ranks
    high: Int16
    distance: Int16


@cfunc
def suit_distance(columns: Columns, board: Board, suit: int) -> int:
    """The cheapest way to cover King to Ace with runs on the table. A rank that isn't face up adds nothing."""
    pieces = array(Piece, MOST_CARDS)
    count = _list_pieces(columns, board, suit, pieces)
    ranks = array(int, KING + 1)  # the least distance of covering the Ace up to each rank
    for rank in range(1, KING + 1):
        ranks[rank] = FAR
    for low in range(1, KING + 1):
        for at in range(count):
            piece = pieces[at]
            if piece.low <= low and low <= piece.high:
                distance: int = ranks[low - 1] + piece.distance + (0 if low == piece.low else 1)
                for high in range(low, piece.high + 1):
                    ranks[high] = min(ranks[high], distance)
        if ranks[low] == FAR:
            ranks[low] = ranks[low - 1]
    return ranks[KING]


@cfunc
def _list_pieces(columns: Columns, board: Board, suit: int, pieces: Array[Piece]) -> int:
    count = 0
    for at in range(columns.across):
        run, above = columns.made + board.columns[at], 0
        while run[0].size and run[0].head != UNKNOWN:
            if run[0].head >> 4 == suit:
                pieces[count] = Piece(low=run[0].tip & 15, high=run[0].head & 15, distance=PIECE + above)
                count += 1
            below = columns.made + run[0].below
            above += 1 if below[0].tip & 15 == (run[0].head & 15) + 1 else 2
            run = below
    return count
