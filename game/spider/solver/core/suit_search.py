"""Looks for a way to finish one suit whose thirteen cards are all face up, however untidy the table is on the way."""

from typing import Any, Final

from .beam import QUIET, Beam, Lines
from .c import Int16, Struct, array, cfunc
from .columns import COST_UNIT, KING, MOST_CARDS, UNKNOWN, Board, Columns, Unseen
from .combined import list_combined
from .containers import Index
from .moves import MOST_MOVES, USEFUL, list_moves
from .traits import Weights

OUT_OF_SIGHT: Final = 999
PIECE: Final = 3  # what each piece of the suit adds to the distance. A run on it adds 1, or 2 if it is out of order
PULL: Final = 7  # the cost of a unit of distance
GAP_WORTH: Final = 24  # off the cost, for each empty column
MOST_LAYERS: Final = 10
LINES_AT_ONCE: Final = 24  # a step has to fit in a frame


class Piece(Struct):
    low: Int16  # ranks
    high: Int16
    distance: Int16


@cfunc
def _distance(columns: Columns, board: Board, suit: int) -> int:
    """The cheapest way to cover King to Ace with runs on the table, counting what lies on each."""
    ranks = array(int, KING + 1)  # the least distance of covering the Ace up to each rank
    pieces = array(Piece, MOST_CARDS)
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
    for rank in range(1, KING + 1):
        ranks[rank] = OUT_OF_SIGHT
    for low in range(1, KING + 1):
        for at in range(count):
            piece = pieces[at]
            if piece.low <= low and low <= piece.high:
                distance: int = ranks[low - 1] + piece.distance + (0 if low == piece.low else 1)
                for high in range(low, piece.high + 1):
                    ranks[high] = min(ranks[high], distance)
    return ranks[KING]


class SuitSearch:
    beam: Beam
    suit: int
    width: int
    lines: Lines
    children: Lines
    seen: Index
    expanded: int  # how many lines of this layer have had their children priced
    layers: int
    goal: list[int]

    def __init__(self, view: Any, weights: Weights, suit: int, width: int) -> None:
        self.beam, self.suit, self.width = Beam(view.variant, 4096), suit, width
        self.lines, self.children, self.seen, self.goal = Lines(), Lines(), Index(64 * width), []
        nothing = Unseen()
        self.beam.columns.reset(weights, nothing)
        self.beam.start(self.beam.columns.board_of(view))
        self.lines.add(self.beam.root)
        self.seen.add(self.beam.root.key, 1)

    def found(self) -> list[int]:
        """Its moves, or none."""
        return self.goal

    def widen(self) -> bool:
        """Does a part of a layer, and says whether to go on."""
        stop = min(self.expanded + LINES_AT_ONCE, self.lines.count)
        while self.expanded < stop and not self.goal:
            self._expand(self.expanded)
            self.expanded += 1
        if self.expanded == self.lines.count and not self.goal:
            ranking = self.beam.ranking
            self.lines.count = self.expanded = 0
            for at in range(min(ranking.sort(), self.width)):
                self.lines.add(self.children.items[ranking.ranked[at].item])
            self.children.count = 0
            self.layers += 1
        return not self.goal and self.lines.count > 0 and self.layers < MOST_LAYERS

    @cfunc
    def _expand(self, parent: int) -> None:
        beam, columns, line = self.beam, self.beam.columns, self.lines.items[parent]
        moves = array(int, MOST_MOVES)
        count = list_moves(columns, line.board, USEFUL, moves)
        count += list_combined(columns, line.board, moves + count)
        for at in range(count):
            child = beam.moved(line, moves[at])
            if child.plan != QUIET and columns.cards(child.board) < columns.cards(line.board):
                self.goal = beam.plays(beam.stepped(line.trail, moves[at]))
                return
            if child.plan == QUIET and self.seen.add(child.key, 1):
                child.trail = beam.stepped(line.trail, moves[at])
                lead = PULL * _distance(columns, child.board, self.suit) - GAP_WORTH * columns.gaps(child.board)
                beam.ranking.add(child.score + COST_UNIT * lead, self.children.count)
                self.children.add(child)
