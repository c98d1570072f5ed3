"""A puzzle's goal, for the exhaustive search: how many moves a board must still be from it.

It counts in pieces, which are the face-up suited runs. A move takes at most one piece off a column and joins at most
two. The relaxed rule moves several pieces at once, so none of this holds for it.
"""

from typing import Final

from .c import Int16, array, cfunc
from .columns import FLOOR, KING, Board, Columns

NEVER: Final = 10_000_000  # moves, which is more than any search has room for


class Target:
    hidden: int  # face-down cards at the start
    must_turn: bool
    cards: int  # the most that may be left on the table
    empty: int  # the fewest empty columns
    finishable: int  # no more runs than this can be made of the face-up cards

    def __init__(self, hidden: int, must_turn: bool, cards: int, empty: int, finishable: int) -> None:
        self.hidden, self.must_turn, self.cards = hidden, must_turn, cards
        self.empty, self.finishable = empty, finishable

    @cfunc
    def distance(self, columns: Columns, board: Board) -> int:
        """0 if the goal is met, and never more than the moves that it takes. Turning a card ends a puzzle."""
        hidden = cards = pieces = gaps = 0
        to_turn = to_empty = NEVER  # the fewest pieces to take off one column
        for at in range(columns.across):
            top = columns.made[board.columns[at]]
            hidden, cards, pieces = hidden + top.hidden, cards + top.height, pieces + top.depth
            if top.hidden:
                to_turn = min(to_turn, top.depth - top.hidden)
            elif top.depth:
                to_empty = min(to_empty, top.depth)
            else:
                gaps += 1
        has_turned: bool = hidden < self.hidden
        if cards <= self.cards and gaps >= self.empty and (has_turned or not self.must_turn):
            return 0
        if has_turned:
            return NEVER
        to_clear = max(self.empty - gaps, 0) * to_empty + (to_turn if self.must_turn else 0)
        to_join = 0
        if not self.cards:
            to_join = pieces - cards // KING
        elif cards > self.cards:
            to_join = _fewest_pieces(columns, board) - 1
        # A move that finishes a run takes a piece off two columns at once.
        return max(to_clear - self.finishable, to_join, 1)


@cfunc
def _fewest_pieces(columns: Columns, board: Board) -> int:
    """That have every card from King to Ace of one suit."""
    lowest = array(Int16, 64)  # for each face, the lowest tip of a piece that has it
    for at in range(columns.across):
        column = board.columns[at]
        while column != FLOOR and not columns.made[column].down:
            piece = columns.made[column]
            for face in range(piece.tip, piece.head + 1):
                if not lowest[face] or piece.tip < lowest[face]:
                    lowest[face] = piece.tip
            column = piece.below
    fewest = NEVER
    for suit in range(4):
        wanted, count = suit << 4 | KING, 0
        while wanted & 15 and lowest[wanted]:
            wanted, count = lowest[wanted] - 1, count + 1
        if not wanted & 15:
            fewest = min(fewest, count)
    return fewest
