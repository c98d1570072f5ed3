"""Moving a descending sequence of mixed suits by the fewest single moves, through empty columns and spare cards.

Only the sequence's own cards move. Each lies either where it began or on one of a few perches, so an arrangement is a
number with one digit a card. The search is breadth-first. It holds a whole set of arrangements as the bits of one int,
so that a shift makes the same move in all of them. It has to be that quick, as it runs whenever a drag lifts.
"""

from itertools import accumulate, permutations
from operator import mul
from typing import NamedTuple

from .actions import Move
from .cards import KING, UNKNOWN, face, fits, follows
from .position import Position, is_run

# A perch is a column that ends in a spare card, or one of these.
_HOME = -1  # on the card before it in the sequence; for the first card, where it began
_GAP = -2  # in any empty column


class _Step(NamedTuple):
    """One card, and those on it, going from one of its perches to another."""

    card: int  # counted from the sequence's highest
    perch: int
    change: int  # to the arrangement's number
    possible: int  # the arrangements that allow it


def sequence_length(position: Position, column: int) -> int:
    """How many face-up cards at the end of a column descend one by one, in any suits."""
    cards = position.face_up(column)
    return next((size for size in range(1, len(cards)) if not fits(cards[-size], cards[-size - 1])), len(cards))


def routes(position: Position, source: int, size: int) -> dict[int, tuple[Move, ...]]:
    """For each column that the last `size` cards of `source` can reach, the fewest moves that take them there.

    No route finishes a run on the way, or uses the card that turns beneath the sequence. A mixed sequence that has a
    column to itself is not routed to an empty one.
    """
    if not 0 < size <= sequence_length(position, source):
        return {}
    if size <= position.movable(source):
        return {target: (Move(source, target, size),) for target in position.targets(source, size)}
    pile = position.columns[source]
    if size < len(pile) and face(pile[-size - 1]) == UNKNOWN:
        return {}  # it would turn up halfway, and play would have to wait for its name
    search = _Search(position, source, size)
    found: dict[int, tuple[Move, ...]] = {}
    for perch, steps in search.shortest().items():
        moves, end = search.as_moves(steps)
        for target in search.gaps if perch == _GAP else search.spares(0):
            swap = {end: target, target: end}  # such columns are all alike to the sequence
            found[target] = tuple(Move(swap.get(a, a), swap.get(b, b), length) for a, b, length in moves)
    return dict(sorted(found.items()))


class _Search:
    def __init__(self, position: Position, source: int, size: int) -> None:
        self.position, self.source = position, source
        self.cards = position.columns[source][-size:]
        self.gaps = [column for column, pile in enumerate(position.columns) if not pile]
        self.empties_source = size == len(position.columns[source])
        self.tops = [position.face_up(column) for column in range(len(position.columns))]
        self.tops[source] = self.tops[source][:-size]
        self.perches = [self._perches(card) for card in range(size)]
        *self.strides, self.arrangements = accumulate(map(len, self.perches), mul, initial=1)
        self.all = (1 << self.arrangements) - 1
        self.lies = [
            {perch: self._with_digit(card, digit) for digit, perch in enumerate(perches)}
            for card, perches in enumerate(self.perches)
        ]

    def spares(self, card: int) -> list[int]:
        """The other columns that take this card."""
        return [column for column in range(len(self.tops)) if column != self.source and self._takes(column, card)]

    def _takes(self, column: int, card: int) -> bool:
        return bool(self.tops[column]) and fits(self.cards[card], self.tops[column][-1])

    def _would_finish(self, column: int, card: int) -> bool:
        cards = (self.tops[column] + self.cards[card:])[-KING:]
        return len(cards) == KING and is_run(cards)

    def _perches(self, card: int) -> list[int]:
        """Home first. Perches that can do nothing that another does not do as well are left out."""
        spares = self.spares(card)
        perches = [_HOME, *spares[:1]]
        if card == 0:
            return [*perches, _GAP] if self.gaps and not self.empties_source else perches
        if safe := [column for column in spares if not self._would_finish(column, card)]:
            return [_HOME, safe[0]]
        if self._takes(self.source, card):
            perches.append(self.source)
        if not follows(self.cards[card], self.cards[card - 1]):
            perches.append(_GAP)
        return perches

    def _with_digit(self, card: int, digit: int) -> int:
        stride = self.strides[card]
        bits, width = ((1 << stride) - 1) << digit * stride, stride * len(self.perches[card])
        while width < self.arrangements:
            bits, width = bits | bits << width, 2 * width
        return bits & self.all

    def _allowed(self) -> int:
        """The arrangements that have the empty columns that they need, and finish no run."""
        within = [self.all] * (len(self.gaps) + 2)  # within[n]: those that use at most n
        for lies in self.lies:
            if in_gap := lies.get(_GAP):
                within = [bits & ~in_gap | fewer & in_gap for fewer, bits in zip([0, *within], within, strict=False)]
        unmoved = self.lies[0][_HOME]
        allowed = within[-2] | within[-1] & ~unmoved if self.empties_source else within[-2]
        rest_joined = self.all
        for card, lies in reversed(list(enumerate(self.lies))):
            allowed &= ~(lies.get(self.source, 0) & unmoved)
            for perch, bits in lies.items():
                if perch >= 0 and self._would_finish(perch, card):
                    allowed &= ~(bits & rest_joined)
            rest_joined &= lies[_HOME]
        return allowed

    def _steps(self) -> list[_Step]:
        steps = []
        free = self.all  # the arrangements in which the card has only its own suit on it
        for card in reversed(range(len(self.cards))):
            perches, lies = self.perches[card], self.lies[card]
            for start, end in permutations(range(len(perches)), 2):
                if card or end > start:  # the first card gains nothing by going back
                    change = (end - start) * self.strides[card]
                    steps.append(_Step(card, perches[end], change, free & lies[perches[start]]))
            away = self.all & ~lies[_HOME]
            free = away | free if follows(self.cards[card], self.cards[card - 1]) else away
        return steps

    def shortest(self) -> dict[int, list[_Step]]:
        """For each perch that the first card can reach with the others at home, the steps."""
        goals = dict(enumerate(self.perches[0][1:], 1))  # the first card's digit is the lowest
        steps, unseen = self._steps(), self._allowed() & ~1
        levels, found = [1], {}
        while goals and levels[-1]:
            reached = 0
            for _, _, change, possible in steps:
                if movers := levels[-1] & possible:
                    reached |= movers << change if change > 0 else movers >> -change
            reached &= unseen
            unseen ^= reached
            for goal in [goal for goal in goals if reached & 1 << goal]:
                found[goals.pop(goal)] = _way_to(goal, levels, steps)
            levels.append(reached)
        return found

    def as_moves(self, steps: list[_Step]) -> tuple[list[Move], int]:
        """The moves, and the column where they end."""
        columns = [self.source] * len(self.cards)
        gaps = [*self.gaps, self.source] if self.empties_source else self.gaps
        moves = []
        for card, perch, _, _ in steps:
            start, size = columns[card], columns[card:].count(columns[card])
            if perch == _GAP:
                end = next(gap for gap in gaps if gap not in columns)
            else:
                end = columns[card - 1] if perch == _HOME else perch
            columns[card : card + size] = [end] * size
            moves.append(Move(start, end, size))
        return moves, columns[0]


def _way_to(arrangement: int, levels: list[int], steps: list[_Step]) -> list[_Step]:
    way = []
    for level in reversed(levels):
        for step in steps:
            before = arrangement - step.change
            if before >= 0 and level & (bit := 1 << before) and step.possible & bit:
                way.append(step)
                arrangement = before
                break
    return way[::-1]
