"""The steps of a beam search that knows every card, and so can go on through the deals."""

from typing import Any

from .beam import Beam, Lines
from .c import Key, array, cfunc
from .columns import MOST_CARDS, Board, Columns, Unseen
from .containers import Index
from .moves import DEALT, USEFUL, may_deal
from .numbers import scrambled
from .traits import Weights


class Stock:
    faces = array(int, MOST_CARDS)
    size: int

    def __init__(self, cards: Any) -> None:
        self.size = min(len(cards), MOST_CARDS)
        for at in range(self.size):
            self.faces[at] = cards[at] & 63

    @cfunc
    def dealt(self, columns: Columns, board: Board, deals: int) -> Board:
        """The board after the deal that follows this many others."""
        start = deals * columns.across
        for at in range(min(columns.across, self.size - start)):
            board.columns[at] = columns.laid(board.columns[at], self.faces[start + at], 1)
        return board


class FaceUpBeam:
    beam: Beam
    stock: Stock
    seen: Index

    def __init__(self, position: Any, weights: Weights, room: int) -> None:
        self.beam, self.stock, self.seen = Beam(position.variant, room), Stock(position.stock), Index()
        nothing = Unseen()
        self.beam.columns.reset(weights, nothing)
        self.beam.start(self.beam.columns.board_of(position))

    def root(self) -> Lines:
        lines = Lines()
        lines.add(self.beam.root)
        return lines

    def spent(self) -> int:
        """Positions since it was last asked."""
        spent, self.beam.spent = self.beam.spent, 0
        return spent

    def bar(self, position: Any, seen: Index) -> None:
        seen.add(self.beam.columns.key(self.beam.columns.board_of(position)), 1)

    def drop_seen(self, lines: Lines, seen: Index) -> None:
        """Drops the lines that are in `seen`, and adds the others to it."""
        count, lines.count = lines.count, 0
        for at in range(count):
            line = lines.items[at]
            if seen.add(line.key, 1):
                lines.add(line)

    def advance(self, lines: Lines, width: int, seen: Index) -> None:
        self.beam.advance(lines, width, seen, USEFUL)

    def merge(self, lines: Lines, others: Lines, width: int) -> None:
        """Keeps in `lines`, which are in order of cost, the cheapest of both."""
        count = lines.count
        for at in range(others.count):
            if count < width or others.items[at].score < lines.items[width - 1].score:
                lines.add(others.items[at])
        if lines.count > count:
            self.beam.keep_cheapest(lines, width)

    def fill(self, lines: Lines, width: int) -> None:
        self.seen.clear()
        self.beam.fill(lines, width, self.seen)

    def dealt(self, lines: Lines, deals: int, most: int) -> Lines:
        """The first of the lines that may deal, after the deal that follows `deals` others. The cheapest come first."""
        columns, after = self.beam.columns, Lines()
        for at in range(lines.count):
            line = lines.items[at]
            if after.count < most and may_deal(columns, line.board, self.beam.onto_gaps):
                board, trail = self.stock.dealt(columns, line.board, deals), self.beam.stepped(line.trail, DEALT)
                after.add(self.beam.line_at(board, line.score - columns.cost(line.board), trail))
        self.beam.spent += after.count
        self.beam.keep_cheapest(after, most)
        return after

    def vary(self, lines: Lines, width: int) -> None:
        """Keeps the first lines, but one that repeats a pattern of column heights only if there is room to spare."""
        count, lines.count, repeats = lines.count, 0, Lines()
        self.seen.clear()
        for at in range(count):
            line = lines.items[at]
            shape: Key = 0
            for column in range(self.beam.columns.across):
                shape = scrambled(shape + self.beam.columns.made[line.board.columns[column]].height + 1)
            if self.seen.add(shape, 1):
                lines.add(line)
            else:
                repeats.add(line)
        for at in range(min(repeats.count, width - lines.count)):
            lines.add(repeats.items[at])
        self.beam.keep_cheapest(lines, width)

    def first_score(self, lines: Lines) -> float:
        return lines.items[0].score if lines.count else 1e9

    def cleared(self, lines: Lines) -> list[int] | None:
        """The plays of a line that leaves the table empty."""
        for at in range(lines.count):
            if not lines.items[at].key:
                return self.beam.plays(lines.items[at].trail)
        return None
