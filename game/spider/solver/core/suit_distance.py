"""How far a suit is from being finished. It leads the search for one suit, and the model sees it too."""

from typing import Final

from .c import Array, Int16, Struct, array, cfunc
from .columns import KING, UNKNOWN, Board, Columns

PIECE: Final = 3  # what each piece of the suit adds to the distance. A run on it adds 1, or 2 if it is out of order
FAR: Final = 999
MOST_COPIES: Final = 8  # of a card, in a game of one suit. A made-up position may have more, which are ignored


class Pieces(Struct):
    """The runs of the suit that hold one rank, each from that card up."""

    count: Int16
    highs = array(Int16, MOST_COPIES + 1)  # ranks
    distances = array(Int16, MOST_COPIES + 1)


@cfunc
def suit_distance(columns: Columns, board: Board, suit: int) -> int:
    """The cheapest way to cover King to Ace with runs on the table. A rank that isn't face up adds nothing."""
    pieces = array(Pieces, KING + 1)  # by rank
    _list_pieces(columns, board, suit, pieces)
    ranks = array(int, KING + 1)  # the least distance of covering the Ace up to each rank
    for rank in range(1, KING + 1):
        ranks[rank] = FAR
    for low in range(1, KING + 1):
        for at in range(pieces[low].count):
            distance: int = ranks[low - 1] + pieces[low].distances[at]
            for high in range(low, pieces[low].highs[at] + 1):
                ranks[high] = min(ranks[high], distance)
        if not pieces[low].count:
            ranks[low] = ranks[low - 1]
    return ranks[KING]


@cfunc
def _list_pieces(columns: Columns, board: Board, suit: int, pieces: Array[Pieces]) -> None:
    for at in range(columns.across):
        run, above = columns.made + board.columns[at], 0
        while run[0].size and run[0].head != UNKNOWN:
            if run[0].head >> 4 == suit:
                tip: int = run[0].tip & 15
                for low in range(tip, tip + run[0].size):
                    count: int = pieces[low].count
                    pieces[low].highs[count] = run[0].head & 15
                    pieces[low].distances[count] = PIECE + above + (0 if low == tip else 1)
                    pieces[low].count = min(count + 1, MOST_COPIES)
            below = columns.made + run[0].below
            above += 1 if below[0].tip & 15 == (run[0].head & 15) + 1 else 2
            run = below
