"""Looks for a way to finish one suit whose thirteen cards are all face up, however untidy the table is on the way."""

from typing import Any, Final

from .beam import QUIET, Beam, Lines
from .c import array, cfunc
from .columns import COST_UNIT, Unseen
from .combined import ALL_SWAPS, list_combined
from .containers import Index
from .moves import MOST_MOVES, USEFUL, list_moves
from .suit_distance import suit_distance
from .traits import Weights

PULL: Final = 7  # the cost of a unit of distance
GAP_WORTH: Final = 24  # off the cost, for each empty column
MOST_LAYERS: Final = 10
LINES_AT_ONCE: Final = 24  # a step has to fit in a frame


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
        count += list_combined(columns, line.board, ALL_SWAPS, moves + count)
        for at in range(count):
            child = beam.moved(line, moves[at])
            if child.plan != QUIET and columns.cards(child.board) < columns.cards(line.board):
                self.goal = beam.plays(beam.stepped(line.trail, moves[at]))
                return
            if child.plan == QUIET and self.seen.add(child.key, 1):
                child.trail = beam.stepped(line.trail, moves[at])
                lead = PULL * suit_distance(columns, child.board, self.suit) - GAP_WORTH * columns.gaps(child.board)
                beam.ranking.add(child.score + COST_UNIT * lead, self.children.count)
                self.children.add(child)
