"""Looks for fewer moves that reach the same table as some given ones, moving only the cards that those move.

A link is a card and what it lies on. A move changes one link, so each of the goal's links that is missing takes a move.
That rules most lines out, and leads a beam through the rest.
"""

from typing import Any, Final

from .beam import QUIET, Beam, Line, Lines
from .c import Int16, Key, Struct, array, cast, cfunc
from .columns import FLOOR, MOST_COLUMNS, Board, Unseen
from .containers import Index
from .moves import EVERY, MOST_MOVES, list_moves
from .traits import Weights

FLOORS: Final = 64  # with a column's number added, this stands for the table under it. It is no face
LINKS: Final = (FLOORS + MOST_COLUMNS) * 64  # a link is coded as `under * 64 + face`
MOST_LINES: Final = 50


class Change(Struct):
    broken: int
    made: int


class Shortcut:
    beam: Beam
    goal: Board
    moving: Key  # a bit for each face that the given moves pick up
    lacking = array(Int16, LINKS)  # how many more of each link the goal has than the board in hand
    missing: int  # the sum of those that are above 0
    lines: Lines
    children: Lines
    seen: Index
    moves_left: int  # for the lines of this layer, if they are to be shorter
    best: list[int]

    def __init__(self, view: Any, moves: list[int]) -> None:
        """Only the last of the moves may turn a card or finish a run."""
        self.beam, self.lines, self.children, self.seen = Beam(view.variant, 256), Lines(), Lines(), Index()
        self.best, self.moves_left = moves, len(moves) - 1
        costless, nothing = Weights(), Unseen()
        self.beam.columns.reset(costless, nothing)
        self.beam.start(self.beam.columns.board_of(view))
        line = self.beam.root
        self._count_links(line.board, 1)
        for move in moves:
            change = self._change(line.board, move)
            self._count(change.broken, -1)
            self._count(change.made, 1)
            self.moving |= cast(Key, 1) << (change.made & 63)
            line = self.beam.moved(line, move)
        self.goal = line.board
        self.lines.add(self.beam.root)

    def found(self) -> list[int]:
        """The shorter moves, or else the given ones."""
        return self.best

    def widen(self) -> bool:
        """Searches one move further, and says whether to go on."""
        ranking = self.beam.ranking
        self.children.count = 0
        for parent in range(self.lines.count):
            if self._expand(self.lines.items[parent]):
                return False
        self.lines.count = 0
        for at in range(min(ranking.sort(), MOST_LINES)):
            self.lines.add(self.children.items[ranking.ranked[at].item])
        self.moves_left -= 1
        return self.lines.count > 0

    @cfunc
    def _expand(self, line: Line) -> bool:
        """Says whether it reached the goal."""
        beam = self.beam
        moves = array(int, MOST_MOVES)
        self._count_links(line.board, -1)
        for at in range(list_moves(beam.columns, line.board, EVERY, moves)):
            change = self._change(line.board, moves[at])
            missing: int = self.missing
            if change.broken != change.made:
                missing += (self.lacking[change.broken] >= 0) - (self.lacking[change.made] > 0)
            if missing >= self.moves_left or not self.moving >> (change.made & 63) & 1:
                continue
            child = beam.moved(line, moves[at])
            if self._is_goal(child.board):
                self.best = beam.plays(beam.stepped(line.trail, moves[at]))
                return True
            # A board's key ignores which empty column was used, and that matters only if it makes a link.
            if child.plan == QUIET and self.seen.add(child.key + missing, 1):
                child.trail = beam.stepped(line.trail, moves[at])
                beam.ranking.add(missing, self.children.count)
                self.children.add(child)
        self._count_links(line.board, 1)
        return False

    @cfunc
    def _is_goal(self, board: Board) -> bool:
        alike: int = 0
        for at in range(self.beam.columns.across):
            alike += board.columns[at] == self.goal.columns[at]
        return alike == self.beam.columns.across

    @cfunc
    def _change(self, board: Board, move: int) -> Change:
        made, source, target, size = self.beam.columns.made, move >> 8, move >> 4 & 15, move & 15
        run = made + board.columns[source]
        while size > run[0].size:
            size -= run[0].size
            run = made + run[0].below
        head: int = run[0].tip + size - 1
        under: int = head + 1 if size < run[0].size else self._end(run[0].below, source)
        return Change(broken=under * 64 + head, made=self._end(board.columns[target], target) * 64 + head)

    @cfunc
    def _end(self, column: int, at: int) -> int:
        return FLOORS + at if column == FLOOR else self.beam.columns.made[column].tip

    @cfunc
    def _count_links(self, board: Board, sign: int) -> None:
        made = self.beam.columns.made
        for at in range(self.beam.columns.across):
            run = made + board.columns[at]
            while run[0].size and not run[0].down:
                for face in range(run[0].tip, run[0].head):
                    self._count((face + 1) * 64 + face, sign)
                self._count(self._end(run[0].below, at) * 64 + run[0].head, sign)
                run = made + run[0].below

    @cfunc
    def _count(self, link: int, sign: int) -> None:
        self.missing += max(self.lacking[link] + sign, 0) - max(self.lacking[link], 0)
        self.lacking[link] += sign
