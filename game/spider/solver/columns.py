"""Columns as the searches see them: each distinct one is made once, and knows its cost and its key.

A column is a suited run lying on a shorter column. Columns point only downwards, so dropping a search frees
them without the cycle collector.
"""

from __future__ import annotations

from collections.abc import Sequence

from spider.rules.cards import ACE, KING, Pile
from spider.rules.position import Position

from .sight import UNKNOWN
from .weights import Weights

# A cost is a whole number of UNITs, which leaves its low bits free to name a move. As a float it is
# still exact, and Python adds and sorts floats fastest.
UNIT = float(1 << 26)
MOST_COLUMNS = 1 << 20
_KEY_PRIME, _KEY_FACTOR = (1 << 55) - 55, 0x5851F42D4C957F


def priced(cost: float) -> float:
    return int(cost * 16) * UNIT


class Column:
    __slots__ = (
        "below", "chained", "cost", "depth", "dig", "down", "ease", "head", "height", "hidden",
        "key", "load", "mess", "rest", "serial", "size", "tip", "wants",
    )  # fmt: skip

    below: Column
    rest: Column  # what is left when the run has gone; for a face-down card, the column with it turned
    head: int  # the run's highest face
    tip: int  # and its lowest
    size: int
    wants: int  # the rank that the run can go on; 0 if it cannot move
    down: bool
    chained: bool  # the relaxed rule lets the run beneath move along with it
    hidden: int
    height: int  # in cards
    depth: int  # in runs
    mess: float
    ease: float
    dig: float
    cost: float
    key: int  # random, so that a board's key can be the sum of its columns'
    serial: int
    load: int  # plus another column's serial, this is where `Columns.made` keeps that column with the run on it


Board = list[Column]


class Columns:
    """Makes the columns of one search. `unseen` counts the faces out of sight, if the search is blind."""

    def __init__(self, weights: Weights, relaxed: bool, unseen: Sequence[int] = (0,) * 64) -> None:
        self.weights = w = weights
        self.relaxed = relaxed
        self.made: dict[int, Column] = {}
        self._last_key = 1
        self._per_run = (w.card, w.length, w.deep, w.hidden, w.buried, w.dig)
        self._joints: dict[int, tuple[float, float]] = {}
        self._piles: dict[tuple[Pile, int], Column] = {}
        self._unseen_ranks = ranks = [sum(unseen[rank::16]) for rank in range(16)]
        self._unseen = max(sum(ranks), 1)
        self._takers = [0, 0, *ranks[ACE:KING], 0, 0]
        self._tips = [-w.suited_tip * unseen[face - 1] / self._unseen for face in range(64)]
        self._tips[ACE::16] = [w.ace_tip] * 4
        self._tips[UNKNOWN] = -w.turned

        self.floor = floor = Column()
        floor.head = floor.tip = floor.size = floor.wants = floor.serial = floor.key = 0
        floor.hidden = floor.height = floor.depth = 0
        floor.down = floor.chained = False
        floor.mess, floor.ease, floor.dig, floor.cost = 0.0, w.ease, 0.0, priced(-w.ease - w.gap)

    def board(self, position: Position) -> Board:
        return [self._column(pile, down) for pile, down in zip(position.columns, position.hidden, strict=True)]

    def laid(self, onto: Column, head: int, size: int) -> Column:
        """`onto` with a suited run put on it. A finished run leaves."""
        place = (head << 4 | size) * MOST_COLUMNS + onto.serial
        column = self.made.get(place)
        if column is None:
            if onto.tip != head + 1 or onto.down:
                column = self._make(onto, head, size, False)
            elif onto.size + size == KING:
                column = onto.rest
            else:
                column = self.laid(onto.below, onto.head, onto.size + size)
            self.made[place] = column
        return column

    def shift(self, source: Column, size: int, onto: Column) -> tuple[Column, Column]:
        """What a move makes of its two columns."""
        if size > source.size:
            rest, onto = self.shift(source.below, size - source.size, onto)
            return rest, self.laid(onto, source.head, source.size)
        rest = source.rest if size == source.size else self.laid(source.below, source.head, source.size - size)
        return rest, self.laid(onto, source.tip + size - 1, size)

    def fit(self, ranks: bytearray) -> float:
        """The chance that an unseen card can go on one of these ranks."""
        return sum(map(self._takers.__getitem__, set(ranks))) / self._unseen

    def _column(self, pile: Pile, down: int) -> Column:
        column = self._piles.get((pile, down))
        if column is None:
            column = self.floor
            for card in pile[:down]:
                place = (card & 63) * 16 * MOST_COLUMNS + column.serial  # a run of no size
                if place not in self.made:
                    self.made[place] = covered = self._make(column, card & 63, 1, True)
                    covered.rest = self.laid(column, card & 63, 1)
                column = self.made[place]
            for card in pile[down:]:
                column = self.laid(column, card & 63, 1)
            self._piles[pile, down] = column
        return column

    def _make(self, below: Column, head: int, size: int, down: bool) -> Column:
        card, length, deep, hidden, buried, dig = self._per_run
        under, rank = below.tip, head & 15
        add, factor = self._joints.get(under << 6 | head) or self._joint(under, head)
        new = Column()
        new.below = below
        new.rest = below.rest if below.down else below
        new.head = head
        new.tip = tip = head - size + 1
        new.size = size
        new.wants = 0 if rank == UNKNOWN else rank + 1
        new.down = down
        new.chained = self.relaxed and under & 15 == rank + 1 and not below.down
        new.hidden = below.hidden + down
        new.height = below.height + size
        new.depth = below.depth + 1
        cover = hidden if down else buried if below.hidden else 0.0
        new.mess = mess = below.mess + add + size * (card - length * size) + deep * below.depth + cover
        new.ease = ease = below.ease * factor
        new.dig = dig = dig if down else below.dig * factor
        new.cost = int((mess - ease - dig + self._tips[tip]) * 16) * UNIT
        new.key = self._last_key = self._last_key * _KEY_FACTOR % _KEY_PRIME
        new.serial = len(self.made) + 1
        new.load = (head << 4 | size) * MOST_COLUMNS
        return new

    def _joint(self, under: int, head: int) -> tuple[float, float]:
        """What it costs for `head` to lie on `under`, and what it leaves of the column's hopes."""
        w, rank, beneath = self.weights, head & 15, under & 15
        factor = w.ease_king if rank == KING else w.ease_rift
        if rank == UNKNOWN:
            add, factor = 0.0 if under else w.base, w.ease_hidden
        elif not under:
            add = w.base_king if rank == KING else w.base + w.base_rank * (rank - 7)
        elif under == head + 1:
            add, factor = 0.0, 1.0
        elif beneath == rank + 1:
            add, factor = w.step + w.step_rank * (rank - 7), w.ease_step
        else:
            extra = w.rift_near if rank == beneath + 1 else w.rift_up if rank >= beneath else 0.0
            add = w.cover if under == UNKNOWN else w.rift + extra
            add += w.king if rank == KING else w.rift_rank * (rank - 7)
        if rank < KING and beneath != rank + 1:
            add += w.scarce * (self._unseen_ranks[rank + 1] - self._unseen_ranks[rank])
        self._joints[under << 6 | head] = add, factor
        return add, factor
