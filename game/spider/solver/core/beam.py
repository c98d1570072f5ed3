"""One layer of a beam search: from some lines of play, the cheapest new ones that are a move longer."""

from typing import Any, Final

from .c import Array, Key, Struct, array, cast, cfunc, free, resized, sizeof
from .columns import Board, Columns, priced
from .combined import MOVE_BITS, SINGLE, list_combined, shifted, single_moves
from .containers import Index, Ranking
from .moves import FILLING, MOST_MOVES, list_moves, may_deal

START: Final = -1  # the trail of no plays
QUIET: Final = -1  # a line that has made no progress
FRESH: Final = -2  # a line whose last move made its first


class Line(Struct):
    board: Board
    key: Key
    score: int  # the board's cost, and that of getting there
    trail: int
    moves: int  # about how many single moves the trail takes
    plan: int  # QUIET, FRESH, or the number that a planner gave to its first progress


class Step(Struct):
    before: int
    play: int


class Lines:
    items: Array[Line]
    count: int
    room: int

    def __dealloc__(self) -> None:
        free(self.items)

    def __len__(self) -> int:
        return self.count

    @cfunc
    def add(self, line: Line) -> None:
        if self.count == self.room:
            self.room = 2 * self.room + 32
            self.items = cast(Array[Line], resized(self.items, self.room * sizeof(Line)))
        self.items[self.count] = line
        self.count += 1

    @cfunc
    def swap(self, other: "Lines") -> None:
        self.items, other.items = other.items, self.items
        self.count, other.count = other.count, self.count
        self.room, other.room = other.room, self.room


class Beam:
    columns: Columns
    onto_gaps: bool  # the rules allow a deal onto empty columns
    root: Line
    spent: int  # how many positions have had their moves tried
    steps: Array[Step]
    step_count: int
    step_room: int
    ranking: Ranking
    spare: Lines
    gapped: Lines

    def __init__(self, variant: Any, room: int) -> None:
        """`room` is how many columns to expect."""
        self.columns, self.onto_gaps = Columns(len(variant.heights), variant.relaxed, room), variant.gaps
        self.ranking, self.spare, self.gapped = Ranking(), Lines(), Lines()

    def __dealloc__(self) -> None:
        free(self.steps)

    @cfunc
    def start(self, board: Board) -> None:
        self.spent = self.step_count = 0
        self.root = self.line_at(board, 0, START)

    @cfunc
    def line_at(self, board: Board, paid: int, trail: int) -> Line:
        key, cost = self.columns.key(board), self.columns.cost(board)
        return Line(board=board, key=key, score=paid + cost, trail=trail, moves=0, plan=QUIET)

    @cfunc
    def advance(self, lines: Lines, width: int, seen: Index, wanted: int) -> None:
        """Puts in place of the lines their cheapest children that are not in `seen`, and adds those to it."""
        self.expand(lines, 0, lines.count, wanted, SINGLE)
        self.select(lines, width, seen)

    @cfunc
    def expand(self, lines: Lines, start: int, stop: int, wanted: int, combined: int) -> None:
        """The first half of `advance`, for some of the lines: it prices their children."""
        moves = array(int, MOST_MOVES)
        columns, ranking = self.columns, self.ranking
        for parent in range(start, stop):
            board = lines.items[parent].board
            singles = list_moves(columns, board, wanted, moves)
            for at in range(singles + list_combined(columns, board, combined, moves + singles)):
                move = moves[at]
                source, target = board.columns[move >> 8 & 15], board.columns[move >> 4 & 15]
                after = shifted(columns, source, move, target)
                made = columns.made
                change = made[after.source].cost + made[after.target].cost - made[source].cost - made[target].cost
                if at >= singles:
                    change += (single_moves(columns, source, move, target) - 1) * priced(columns.weights.move)
                ranking.add(lines.items[parent].score + change, parent << MOVE_BITS | move)

    @cfunc
    def select(self, lines: Lines, width: int, seen: Index) -> None:
        ranking = self.ranking
        self.spent += lines.count
        self.spare.count = 0
        for at in range(ranking.sort()):
            item = ranking.ranked[at].item
            move = item & (1 << MOVE_BITS) - 1
            child = self.moved(lines.items[item >> MOVE_BITS], move)
            if seen.add(child.key, 1):
                child.trail = self.stepped(child.trail, move)
                self.spare.add(child)
                if self.spare.count == width:
                    break
        lines.swap(self.spare)

    @cfunc
    def moved(self, line: Line, move: int) -> Line:
        """The line after a move, single or combined, but for its trail."""
        source, target = line.board.columns[move >> 8 & 15], line.board.columns[move >> 4 & 15]
        after = shifted(self.columns, source, move, target)
        made = self.columns.made
        line.board.columns[move >> 8 & 15], line.board.columns[move >> 4 & 15] = after.source, after.target
        line.key += made[after.source].key + made[after.target].key - made[source].key - made[target].key
        line.score += made[after.source].cost + made[after.target].cost - made[source].cost - made[target].cost
        count = single_moves(self.columns, source, move, target)
        line.moves += count
        line.score += count * priced(self.columns.weights.move)
        if line.plan == QUIET and self.columns.progresses(source, move & 15, target, after):
            line.plan = FRESH
            line.score += cast(int, (line.score - self.root.score) * self.columns.weights.commit)
        return line

    @cfunc
    def stepped(self, trail: int, play: int) -> int:
        if self.step_count == self.step_room:
            self.step_room = 2 * self.step_room + 4096
            self.steps = cast(Array[Step], resized(self.steps, self.step_room * sizeof(Step)))
        self.steps[self.step_count] = Step(before=trail, play=play)
        self.step_count += 1
        return self.step_count - 1

    @cfunc
    def plays(self, trail: int) -> list[int]:
        codes = []
        while trail != START:
            codes.append(self.steps[trail].play)
            trail = self.steps[trail].before
        return codes[::-1]

    @cfunc
    def opening(self, trail: int) -> int:
        play = START
        while trail != START:
            play, trail = self.steps[trail].play, self.steps[trail].before
        return play

    @cfunc
    def keep_cheapest(self, lines: Lines, count: int) -> None:
        for at in range(lines.count):
            self.ranking.add(lines.items[at].score, at)
        self.spare.count = 0
        for at in range(min(self.ranking.sort(), count)):
            self.spare.add(lines.items[self.ranking.ranked[at].item])
        lines.swap(self.spare)

    @cfunc
    def fill(self, lines: Lines, width: int, seen: Index) -> None:
        """Carries the lines on, as cheaply as can be, until the rules allow a deal."""
        gapped = self.gapped
        gapped.swap(lines)
        lines.count = 0
        while gapped.count:
            count, gapped.count = gapped.count, 0
            for at in range(count):
                line = gapped.items[at]
                if may_deal(self.columns, line.board, self.onto_gaps):
                    seen.add(line.key, 1)
                    lines.add(line)
                else:
                    gapped.add(line)
            self.advance(gapped, width, seen, FILLING)
