"""Shows that no move can ever empty a column or finish a run, without trying every order of moves.

It plays an easier game. A sequence is a longest stretch of face-up cards in order, in any suits. With no gap, cards
only ever move onto the free end of a sequence, so moves from one sequence to another change neither which cards head
a sequence nor how many free ends each rank has. All that matters is how many of its sequences each column has lost.
Losing one uses up a free end of the rank above its head, and makes one of the card beneath. A card that lies on
another suit has to leave first, for which its rank must have had a free end above it at some time.

Whatever can happen in the real game can happen in that one, so a deadlock there is a real one.
"""

from typing import Final

from .c import Key, Struct, array, cast, cfunc
from .columns import FLOOR, KING, MOST_COLUMNS, Board, Columns
from .containers import Index

DEEPEST: Final = 31  # sequences of a column, in five bits
MOST_STATES: Final = 100
WHOLE_SUIT: Final = (1 << KING) - 1 << 1


class Sequence(Struct):
    head: int  # ranks
    tip: int
    needs: int  # a bit for each rank that must have had a free end before its head can be lifted
    faces: Key  # a bit for each of its cards
    joined: Key  # and for each that already lies on the next card of its suit
    last: bool  # moving it is as far as the proof goes


class Deadlock:
    sequences = array(Sequence, MOST_COLUMNS * (DEEPEST + 1))
    lost = array(int, MOST_COLUMNS)
    ends = array(int, 16)
    across: int
    tried: Index

    def __init__(self) -> None:
        self.tried = Index(MOST_STATES)

    @cfunc
    def holds(self, columns: Columns, board: Board, turning: bool) -> bool:
        """No stock is left. Unless `turning`, it must also hold that no card can turn. False proves nothing."""
        if columns.gaps(board):
            return False
        for rank in range(16):
            self.ends[rank] = 0
        self.across = columns.across
        faces: Key = 0
        joined: Key = 0
        for at in range(self.across):
            self._read(columns, board.columns[at], at * (DEEPEST + 1), turning)
            top = self.sequences[at * (DEEPEST + 1)]
            self.lost[at] = 0
            self.ends[top.tip] += 1
            faces, joined = faces | top.faces, joined | top.joined
        self.tried.clear()
        return not self._escapes(0, 0, faces, joined)

    @cfunc
    def _read(self, columns: Columns, column: int, start: int, turning: bool) -> None:
        for at in range(start, start + DEEPEST + 1):
            run = columns.made[column]
            found = Sequence(head=0, tip=run.tip & 15, needs=0, faces=0, joined=0, last=False)
            while True:
                found.head = run.head & 15
                found.faces |= (cast(Key, 1) << run.size) - 1 << run.tip
                found.joined |= (cast(Key, 1) << run.size - 1) - 1 << run.tip
                column = run.below
                run = columns.made[column]
                if run.down or run.tip & 15 != found.head + 1:
                    break
                if not columns.relaxed:
                    found.needs |= 1 << found.head + 1
            found.last = column == FLOOR or at == start + DEEPEST or (run.down > 0 and not turning)
            self.sequences[at] = found
            if found.last:
                return

    @cfunc
    def _escapes(self, state: Key, ever: int, faces: Key, joined: Key) -> bool:
        """`ever` has a bit for each rank that has had a free end, and `faces` for each card that has been in reach."""
        for rank in range(2, KING + 1):
            ever |= (self.ends[rank] > 0) << rank
        if not self.tried.add(state << 14 | ever, 1):
            return False
        if self.tried.count > MOST_STATES:
            return True
        for suit in range(4):
            placed = cast(int, joined >> 16 * suit) | ever >> 1 | 1 << KING
            if cast(int, faces >> 16 * suit) & placed & WHOLE_SUIT == WHOLE_SUIT:
                return True
        for at in range(self.across):
            top = self.sequences[at * (DEEPEST + 1) + self.lost[at]]
            if not self.ends[top.head + 1] or top.needs & ~ever:
                continue
            if top.last:
                return True
            under = self.sequences[at * (DEEPEST + 1) + self.lost[at] + 1]
            self._shift(at, top.head + 1, under.tip, 1)
            if self._escapes(state + (cast(Key, 1) << 5 * at), ever, faces | under.faces, joined | under.joined):
                return True
            self._shift(at, top.head + 1, under.tip, -1)
        return False

    @cfunc
    def _shift(self, column: int, used: int, made: int, step: int) -> None:
        self.lost[column] += step
        self.ends[used] -= step
        self.ends[made] += step
