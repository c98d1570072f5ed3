"""Columns as the searches see them: each distinct one is made once, has a number, and knows its cost.

A column is a suited run, or one face-down card, lying on a shorter column. Two columns hold the same cards exactly
when they have the same number.
"""

from typing import Any, Final

from .c import Array, Float32, Int16, Key, Struct, array, cast, cfunc, free, resized, sizeof
from .containers import Index
from .numbers import scrambled
from .traits import Weights

ACE: Final = 1
KING: Final = 13
UNKNOWN: Final = 15  # a face that fits nowhere and takes nothing
FLOOR: Final = 0  # the empty column
MOST_COLUMNS: Final = 10
MOST_CARDS: Final = 104
MOST_DEALS: Final = 5
COST_UNIT: Final = 16  # costs are whole sixteenths


class Column(Struct):
    key: Key  # random, so that a board's key can be the sum of its columns'
    below: int
    rest: int  # what is left when the run has gone; for a face-down card, the column with it turned
    cost: int
    head: Int16  # the run's highest face
    tip: Int16  # and its lowest
    size: Int16
    down: Int16
    hidden: Int16
    height: Int16  # in cards
    depth: Int16  # in runs
    chained: Int16  # the relaxed rule lets the run beneath move along with it
    mess: Float32
    ease: Float32
    dig: Float32


class Board(Struct):
    columns = array(int, MOST_COLUMNS)


class Unseen(Struct):
    """How many cards are out of sight. All are 0 for a search that sees every card."""

    faces = array(Int16, 64)
    ranks = array(Int16, 16)
    count: int


class Shift(Struct):
    """What a move makes of its two columns."""

    source: int
    target: int


@cfunc
def priced(cost: float) -> int:
    return cast(int, cost * COST_UNIT)


class Columns:
    made: Array[Column]
    count: int
    room: int
    index: Index
    across: int  # how many columns the table has
    relaxed: bool
    weights: Weights
    unseen: Unseen

    def __init__(self, across: int, relaxed: bool, room: int) -> None:
        self.across, self.relaxed, self.room, self.index = across, relaxed, room, Index(room)
        self.made = cast(Array[Column], resized(self.made, room * sizeof(Column)))

    def __dealloc__(self) -> None:
        free(self.made)

    @cfunc
    def reset(self, weights: Weights, unseen: Unseen) -> None:
        """Forgets every column, since costs depend on these."""
        self.weights, self.unseen, self.count = weights, unseen, 1
        self.index.clear()
        self.made[FLOOR] = Column(
            key=0, below=FLOOR, rest=FLOOR, cost=priced(-weights.ease - weights.gap), head=0, tip=0, size=0, down=0,
            hidden=0, height=0, depth=0, chained=0, mess=0, ease=weights.ease, dig=0,
        )  # fmt: skip

    @cfunc
    def board_of(self, position: Any) -> Board:
        """Nothing after this checks the bounds of an array, so it refuses what would pass them."""
        piles = (*position.columns, position.stock)
        ranks = [card & 15 for pile in piles for card in pile]
        if len(ranks) > MOST_CARDS or len(piles[-1]) > MOST_DEALS * self.across or 0 in ranks or KING + 1 in ranks:
            raise ValueError("No pack can make this position.")
        board = Board()
        for at in range(self.across):
            column = FLOOR
            down: int = position.hidden[at]
            for card in position.columns[at]:
                face: int = card & 63
                column = self.covered(column, face) if down > 0 else self.laid(column, face, 1)
                down -= 1
            board.columns[at] = column
        return board

    @cfunc
    def copied(self, other: "Columns", column: int) -> int:
        """A column of another search."""
        if column == FLOOR:
            return FLOOR
        run = other.made[column]
        below = self.copied(other, run.below)
        return self.covered(below, run.head) if run.down else self.laid(below, run.head, run.size)

    @cfunc
    def covered(self, onto: int, face: int) -> int:
        """`onto` with a face-down card on it."""
        place = cast(Key, onto) << 10 | face << 4
        column = self.index.get(place)
        if column == FLOOR:
            turned = self.laid(onto, face, 1)
            column = self._make(onto, face, 1, True)
            self.made[column].rest = turned
            self.index.add(place, column)
        return column

    @cfunc
    def laid(self, onto: int, head: int, size: int) -> int:
        """`onto` with a suited run put on it. A finished run leaves."""
        if self.made[onto].tip == head + 1 and not self.made[onto].down:
            head, size = self.made[onto].head, self.made[onto].size + size
            if size == KING:
                return self.made[onto].rest
            onto = self.made[onto].below
        place = cast(Key, onto) << 10 | head << 4 | size
        column = self.index.get(place)
        if column == FLOOR:
            column = self._make(onto, head, size, False)
            self.index.add(place, column)
        return column

    @cfunc
    def shift(self, source: int, size: int, target: int) -> Shift:
        run = self.made[source]
        if size == run.size:
            return Shift(source=run.rest, target=self.laid(target, run.head, size))
        if size < run.size:
            rest = self.laid(run.below, run.head, run.size - size)
            return Shift(source=rest, target=self.laid(target, run.tip + size - 1, size))
        after = self.shift(run.below, size - run.size, target)
        return Shift(source=after.source, target=self.laid(after.target, run.head, run.size))

    @cfunc
    def progresses(self, source: int, size: int, target: int, after: Shift) -> bool:
        """Whether a move turned a card or finished a run."""
        made = self.made
        cards: int = made[after.source].height + made[after.target].height
        return made[after.source].hidden < made[source].hidden or cards < made[source].height + made[target].height

    @cfunc
    def cards(self, board: Board) -> int:
        total = 0
        for at in range(self.across):
            total += self.made[board.columns[at]].height
        return total

    @cfunc
    def cost(self, board: Board) -> int:
        total = 0
        for at in range(self.across):
            total += self.made[board.columns[at]].cost
        return total

    @cfunc
    def key(self, board: Board) -> Key:
        """The same for any order of the columns."""
        total: Key = 0
        for at in range(self.across):
            total += self.made[board.columns[at]].key
        return total

    @cfunc
    def gaps(self, board: Board) -> int:
        total = 0
        for at in range(self.across):
            if board.columns[at] == FLOOR:
                total += 1
        return total

    @cfunc
    def fit(self, board: Board) -> float:
        """The chance that an unseen card has a card to go on."""
        tips = fitting = 0
        for at in range(self.across):
            tips |= 1 << (self.made[board.columns[at]].tip & 15)
        for rank in range(ACE, KING):
            fitting += (tips >> rank + 1 & 1) * self.unseen.ranks[rank]
        return cast(float, fitting) / max(self.unseen.count, 1)

    @cfunc
    def _make(self, onto: int, head: int, size: int, down: bool) -> int:
        if self.count == self.room:
            self.room *= 2
            self.made = cast(Array[Column], resized(self.made, self.room * sizeof(Column)))
        below, w, tip = self.made[onto], self.weights, head - size + 1
        factor = self._hope_left(below.tip, head)
        cover = w.hidden if down else w.buried if below.hidden else 0.0
        mess = below.mess + self._joint(below.tip, head) + size * (w.card - w.length * size)
        mess += w.deep * below.depth + cover
        ease, dig = below.ease * factor, w.dig if down else below.dig * factor
        self.made[self.count] = Column(
            key=scrambled(self.count), below=onto, rest=below.rest if below.down else onto,
            cost=priced(mess - ease - dig + self._ending(tip)), head=head, tip=tip, size=size, down=down,
            hidden=below.hidden + 1 if down else below.hidden, height=below.height + size, depth=below.depth + 1,
            chained=self.relaxed and not below.down and below.tip & 15 == (head & 15) + 1,
            mess=mess, ease=ease, dig=dig,
        )  # fmt: skip
        self.count += 1
        return self.count - 1

    @cfunc
    def _joint(self, under: int, head: int) -> float:
        """What it costs for `head` to lie on `under`."""
        w, rank, beneath = self.weights, head & 15, under & 15
        if rank == UNKNOWN:
            return 0.0 if under else w.base
        if beneath == rank + 1:
            return 0.0 if under == head + 1 else w.step + w.step_rank * (rank - 7)
        cost = w.scarce * (self.unseen.ranks[rank + 1] - self.unseen.ranks[rank]) if rank < KING else 0.0
        if not under:
            return cost + (w.base_king if rank == KING else w.base + w.base_rank * (rank - 7))
        cost += w.king if rank == KING else w.break_rank * (rank - 7)
        if under == UNKNOWN:
            return cost + w.cover
        return cost + w.break_any + (w.break_near if rank == beneath + 1 else w.break_up if rank >= beneath else 0.0)

    @cfunc
    def _hope_left(self, under: int, head: int) -> float:
        rank = head & 15
        if rank == UNKNOWN:
            return self.weights.ease_hidden
        if under & 15 == rank + 1:
            return 1.0 if under == head + 1 else self.weights.ease_step
        return self.weights.ease_king if rank == KING else self.weights.ease_break

    @cfunc
    def _ending(self, tip: int) -> float:
        if tip == UNKNOWN:
            return -self.weights.turned
        if tip & 15 == ACE:
            return self.weights.ace_tip
        return -self.weights.suited_tip * self.unseen.faces[tip - 1] / max(self.unseen.count, 1)
