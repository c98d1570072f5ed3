"""Tries every line of play. Nothing else may say that a game is lost or that no progress is left.

Positions are compared whole, never by a hash. The only pruning is safe: once the stock is gone the order of the
columns no longer matters, so one gap stands for all and a whole column is not moved to one, and play
from a deadlock is not followed.
"""

from collections import deque
from collections.abc import Iterator
from itertools import pairwise

from spider.rules.actions import Play
from spider.rules.cards import ACE, KING
from spider.rules.position import Position

from .beam import DEALT, decoded
from .deadlock import DOWN, deadlocked
from .task import Effort, Task

MOST_POSITIONS = 80_000  # a little more, and growing the dict would take most of a frame

_RUNS = tuple(bytes(range(suit << 4 | KING, suit << 4, -1)) for suit in range(4))
_PROGRESS = b"progress"

Piles = list[bytes]


class Exhaustion:
    """Looks for a win, or else for a way to turn a card or finish a run: the shortest, or tidiest position first.

    It can be run again with more effort, and goes on where it stopped.
    """

    def __init__(self, position: Position, *, to_win: bool, shortest: bool = False) -> None:
        self.found: tuple[Play, ...] | None = None
        self._variant = position.variant
        self._to_win = to_win
        self._shortest = shortest
        self._stock = bytes(card & 63 for card in position.stock)
        self._start = piles_of(position)
        self._rifts: dict[bytes, int] = {}
        root = self._key(self._start, len(self._stock))
        self._parents = {root: b""}
        self._waiting = {0: deque([root])}

    @property
    def proven(self) -> bool:
        """Whether everything has been tried, in vain."""
        return self.found is None and not self._waiting

    @property
    def open(self) -> bool:
        return self.found is None and bool(self._waiting) and len(self._parents) < MOST_POSITIONS

    def bar(self, position: Position) -> None:
        """No line will pass through this position, so finding none no longer proves anything."""
        self._parents.setdefault(self._key(piles_of(position), len(position.stock)), b"")

    def run(self, effort: Effort, most: int) -> Task[None]:
        parents, waiting, stop, pause = self._parents, self._waiting, effort.spent + most, effort.spent
        while self.open and effort.spent < stop:
            level = min(waiting)
            key = waiting[level].popleft()
            if not waiting[level]:
                del waiting[level]
            tried, here = 0, key[1:].split(b"\0")
            hopeless = not key[0] and deadlocked(here, self._variant.relaxed)
            for _, piles, stock in () if hopeless else self._plays(here, key[0]):
                tried += 1
                child = self._key(piles, stock)
                if child not in parents:
                    parents[child] = key
                    if child == _PROGRESS or not (stock or any(piles)):
                        self.found = yield from self._line_to(child, effort)
                        return
                    level = 0 if self._shortest else stock + sum(map(self._disorder, piles))
                    if level not in waiting:
                        waiting[level] = deque()
                    waiting[level].append(child)
            effort.spent += 2 + tried // 4  # in step with what a beam's position takes
            if effort.spent >= pause:
                pause = effort.spent + 40
                yield effort.progress

    def release(self) -> Task[None]:
        """Frees the positions a few at a time, since all at once would take most of a frame. `found` stays."""
        for queue in self._waiting.values():
            queue.clear()
        while self._parents:
            for _ in range(min(len(self._parents), 4000)):
                self._parents.popitem()
            yield 1.0

    def _key(self, piles: Piles, stock: int) -> bytes:
        return bytes((stock,)) + b"\0".join(piles if stock else sorted(piles)) if piles else _PROGRESS

    def _disorder(self, pile: bytes) -> int:
        if pile not in self._rifts:
            if len(self._rifts) > 10_000:
                self._rifts.clear()
            self._rifts[pile] = bool(pile) + sum(under != card + 1 for under, card in pairwise(pile))
        return self._rifts[pile]

    def _plays(self, piles: Piles, stock: int) -> Iterator[tuple[int, Piles, int]]:
        """Each play's code, and the piles and size of stock that it leaves. No piles stands for progress."""
        takers: dict[int, list[int]] = {}
        for target, pile in enumerate(piles):
            takers.setdefault(pile[-1] & 15 if pile else 0, []).append(target)
        gaps = takers.get(0, [])[: None if stock else 1]
        joined = DOWN | (15 if self._variant.relaxed else 63)
        for source, pile in enumerate(piles):
            for at in range(len(pile) - 1, -1, -1):
                card = pile[at]
                if gaps or (card & 15) + 1 in takers:
                    for target in takers.get((card & 15) + 1, []) + (gaps if at or stock else []):
                        rest, grown = pile[:at], piles[target] + pile[at:]
                        after = piles.copy()
                        after[source], after[target] = rest, grown
                        if (rest and rest[-1] & DOWN) or (grown[-1] & 15 == ACE and grown.endswith(_RUNS)):
                            after = list(map(_settled, after)) if self._to_win else []
                        yield source << 8 | target << 4 | len(pile) - at, after, stock
                if not at or pile[at - 1] & joined != (card & joined) + 1:
                    break
        if stock and (self._variant.gaps or not gaps or sum(map(len, piles)) < len(piles)):
            cards = self._stock[-stock:]
            dealt = [_settled(pile + cards[at : at + 1]) for at, pile in enumerate(piles)]
            yield DEALT, dealt if self._to_win else [], max(0, stock - len(piles))

    def _line_to(self, key: bytes, effort: Effort) -> Task[tuple[Play, ...]]:
        """Keys forget the order of the columns, so the plays are found again from the real start."""
        keys = []
        while self._parents[key]:
            keys.append(key)
            key = self._parents[key]
        piles, stock, plays = self._start, len(self._stock), []
        for key in reversed(keys):
            code, piles, stock = next(play for play in self._plays(piles, stock) if self._key(*play[1:]) == key)
            plays.append(decoded(code))
            yield effort.progress
        return tuple(plays)


def piles_of(position: Position) -> Piles:
    return [
        bytes([card & 63 | (DOWN if at < down else 0) for at, card in enumerate(pile)])
        for pile, down in zip(position.columns, position.hidden, strict=True)
    ]


def _settled(pile: bytes) -> bytes:
    if pile.endswith(_RUNS):
        pile = pile[:-KING]
    return pile[:-1] + bytes((pile[-1] - DOWN,)) if pile and pile[-1] & DOWN else pile
