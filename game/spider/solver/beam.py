"""One layer of a beam search: from some lines of play, the cheapest new ones that are a move longer."""

from __future__ import annotations

from collections.abc import Iterable
from operator import attrgetter

from spider.rules.actions import DEAL, Move, Play
from spider.rules.cards import Pile, face
from spider.rules.position import Position

from .columns import UNIT, Board, Column, Columns, priced
from .task import Effort, Task

# A play is coded as `source << 8 | target << 4 | size`, and a deal as 0. A trail is the plays so far, last first.
Trail = tuple["Trail", int] | None
DEALT = 0

_LOW_BITS = int(UNIT) - 1


def decoded(code: int) -> Play:
    return DEAL if code == DEALT else Move(code >> 8, code >> 4 & 15, code & 15)


def plays_of(trail: Trail) -> tuple[Play, ...]:
    plays = []
    while trail:
        trail, code = trail
        plays.append(decoded(code))
    return tuple(reversed(plays))


class Line:
    __slots__ = ("board", "key", "progress", "ranks", "score", "trail")

    def __init__(self, score: float, key: int, board: Board, ranks: bytearray, trail: Trail, progress: bool) -> None:
        self.score = score  # the board's cost, and that of getting there
        self.key = key  # the same for any order of the columns
        self.board = board
        self.ranks = ranks  # of each column's last card; 0 for a gap
        self.trail = trail
        self.progress = progress  # a card has turned or a run has left

    @classmethod
    def at(cls, board: Board, paid: float = 0.0, trail: Trail = None) -> Line:
        score, key = paid, 0
        for column in board:
            score += column.cost
            key += column.key
        return cls(score, key, board, bytearray([column.tip & 15 for column in board]), trail, False)


def cheapest(lines: Iterable[Line], count: int) -> list[Line]:
    return sorted(lines, key=attrgetter("score"))[:count]


class Beam:
    """Moves whole runs, splitting one only to build a longer one or to fill a gap, and tries one gap only."""

    def __init__(self, position: Position, columns: Columns, effort: Effort) -> None:
        self.columns = columns
        self.effort = effort
        self.gaps_allowed = position.variant.gaps
        self.root = Line.at(columns.board(position))

    def advance(self, lines: list[Line], width: int, seen: set[int], filling: bool = False) -> Task[list[Line]]:
        """The survivors, cheapest first. Their keys join `seen`."""
        children: list[float] = []
        for start in range(0, len(lines), 16):
            for index, line in enumerate(lines[start : start + 16], start):
                if filling:
                    self._fillers(line, line.score + (index << 12), children)
                else:
                    self._moves(line, line.score + (index << 12), children)
            yield self.effort.progress
        self.effort.spent += len(lines)
        children.sort()
        kept: list[Line] = []
        for start in range(0, len(children), 200):
            self._keep(children[start : start + 200], lines, width, seen, kept)
            if len(kept) == width:
                break
            yield self.effort.progress
        return kept

    def filled(self, lines: list[Line], width: int, barred: frozenset[int] = frozenset()) -> Task[list[Line]]:
        """These lines, carried on as cheaply as can be until the rules allow a deal."""
        ready: list[Line] = []
        while lines:
            gapped: list[Line] = []
            for line in lines:
                (gapped if self.blocked(line) else ready).append(line)
            lines = yield from self.advance(gapped, width, set(barred), filling=True)
        return ready

    def dealt(self, line: Line, cards: Pile) -> Line:
        board = line.board.copy()
        for at, card in enumerate(cards):
            board[at] = self.columns.laid(board[at], face(card), 1)
        paid = line.score - sum([column.cost for column in line.board])
        return Line.at(board, paid, (line.trail, DEALT))

    def blocked(self, line: Line) -> bool:
        """Whether a gap stands in the way of a deal."""
        if self.gaps_allowed or 0 not in line.ranks:
            return False
        return sum([column.height for column in line.board]) >= len(line.board)

    def _moves(self, line: Line, base: float, children: list[float]) -> None:
        """The hot loop. A child is just a number: its score, with its line and its move in the low bits."""
        columns, board, find = self.columns, line.board, line.ranks.find
        made, floor = columns.made, columns.floor
        gap = find(0)
        runs: list[tuple[int, Column]] = []
        for source, column in enumerate(board):
            wants = column.wants
            if not wants:
                continue
            size = column.size
            target = find(wants)
            if target >= 0 or gap >= 0:
                lifted = base + column.rest.cost - column.cost + (source * 256 + size)
                while target >= 0:
                    onto = board[target]
                    grown = made.get(column.load + onto.serial) or columns.laid(onto, column.head, size)
                    children.append(lifted + grown.cost - onto.cost + target * 16)
                    target = find(wants, target + 1)
                if gap >= 0 and column.depth > 1:
                    grown = made.get(column.load) or columns.laid(floor, column.head, size)
                    children.append(lifted + grown.cost - floor.cost + gap * 16)
            if size > 1:
                tip, head = column.tip, column.head
                for other, run in runs:
                    if run.tip <= head and tip <= run.head:  # one suit, and they overlap
                        if tip < run.tip and head < run.head:
                            children.append(base + self._child(board, source, other, run.tip - tip))
                        elif tip > run.tip and head > run.head:
                            children.append(base + self._child(board, other, source, tip - run.tip))
                runs.append((source, column))
            while column.chained:
                column = column.below
                size += column.size
                for target, rank in enumerate(line.ranks):
                    if rank == column.wants or (target == gap and column.depth > 1):
                        children.append(base + self._child(board, source, target, size))

    def _fillers(self, line: Line, base: float, children: list[float]) -> None:
        gap = line.ranks.find(0)
        for source, column in enumerate(line.board):
            if column.wants:
                sizes = list(range(1, column.size + 1))
                while column.chained:
                    column = column.below
                    sizes.append(sizes[-1] + column.size)
                if column.depth == 1:
                    sizes.pop()
                children += [base + self._child(line.board, source, gap, size) for size in sizes]

    def _child(self, board: Board, source: int, target: int, size: int) -> float:
        rest, grown = self.columns.shift(board[source], size, board[target])
        return rest.cost - board[source].cost + grown.cost - board[target].cost + (source << 8 | target << 4 | size)

    def _keep(self, children: list[float], lines: list[Line], width: int, seen: set[int], kept: list[Line]) -> None:
        """Gives boards to the children that are new, until there are `width` of them."""
        made, shift, weights = self.columns.made, self.columns.shift, self.columns.weights
        move = priced(weights.move)
        for child in children:
            low = int(child) & _LOW_BITS
            parent, source, target, size = lines[low >> 12], low >> 8 & 15, low >> 4 & 15, low & 15
            column, onto = parent.board[source], parent.board[target]
            if size == column.size:
                rest, grown = column.rest, made[column.load + onto.serial]
            else:
                rest, grown = shift(column, size, onto)
            key = parent.key + rest.key - column.key + grown.key - onto.key
            if key in seen:
                continue
            seen.add(key)
            board, ranks, score, progress = (
                parent.board.copy(),
                parent.ranks.copy(),
                child - low + move,
                parent.progress,
            )
            board[source], board[target] = rest, grown
            ranks[source], ranks[target] = rest.tip & 15, grown.tip & 15
            if not progress and (rest.hidden < column.hidden or grown.height < onto.height + size):
                progress = True
                score += int((score - self.root.score) / UNIT * weights.commit) * UNIT
            kept.append(Line(score, key, board, ranks, (parent.trail, low & 4095), progress))
            if len(kept) == width:
                return
