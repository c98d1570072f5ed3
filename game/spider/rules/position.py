"""Where every card lies, and what a move or a deal makes of that."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from .actions import DEAL, Move, Play
from .cards import ACE, KING, RANK_NAMES, Pile, fits, follows, name, rank, rank_name
from .errors import Illegal
from .variants import Variant


class Position(NamedTuple):
    variant: Variant
    columns: tuple[Pile, ...]  # deepest card first
    hidden: tuple[int, ...]  # how many cards of each column lie face down
    stock: Pile  # next card first
    runs: tuple[Pile, ...] = ()  # finished, in order, each from its King

    @classmethod
    def opening(cls, variant: Variant, faces: Pile) -> Position:
        pack = (place << 6 | face for place, face in enumerate(faces))
        heights = variant.heights
        columns: list[Pile] = [() for _ in heights]
        for row in range(max(heights)):
            for column, height in enumerate(heights):
                if row < height:
                    columns[column] += (next(pack),)
        return cls(variant, tuple(columns), tuple(height - 1 for height in heights), tuple(pack))

    @property
    def won(self) -> bool:
        return len(self.runs) == self.variant.runs

    @property
    def stuck(self) -> bool:
        """No legal action is left. While there is a stock, a gap can always be filled, or need not be."""
        return not self.won and not self.stock and next(self.legal(), None) is None

    @property
    def deals_left(self) -> int:
        return -(-len(self.stock) // len(self.columns))

    def face_up(self, column: int) -> Pile:
        return self.columns[column][self.hidden[column] :]

    def movable(self, column: int) -> int:
        """How many cards at the end of a column move together."""
        pile = self.columns[column]
        if not pile:
            return 0
        joins = fits if self.variant.relaxed else follows
        start, floor = len(pile) - 1, self.hidden[column]
        while start > floor and joins(pile[start], pile[start - 1]):
            start -= 1
        return len(pile) - start

    def targets(self, source: int, size: int) -> list[int]:
        """The columns that take the last `size` cards of `source`."""
        if not 0 < size <= self.movable(source):
            return []
        head = self.columns[source][-size]
        return [
            target
            for target, pile in enumerate(self.columns)
            if target != source and (not pile or fits(head, pile[-1]))
        ]

    def blocking_gaps(self) -> tuple[int, ...]:
        """The empty columns that stand in the way of a deal."""
        if self.variant.gaps or sum(map(len, self.columns)) < len(self.columns):
            return ()
        return tuple(column for column, pile in enumerate(self.columns) if not pile)

    def legal(self) -> Iterator[Play]:
        for source in range(len(self.columns)):
            for size in range(1, self.movable(source) + 1):
                for target in self.targets(source, size):
                    yield Move(source, target, size)
        if self.stock and not self.blocking_gaps():
            yield DEAL

    def check_lift(self, source: int, size: int) -> None:
        """Raises Illegal unless the last `size` cards of a column move together."""
        pile = self.columns[source]
        if not pile:
            raise Illegal(f"Column {source + 1} is empty.", gaps=(source,))
        together = self.movable(source)
        if size <= together:
            return
        if size > len(pile):
            raise Illegal(f"Column {source + 1} does not have {size} cards.")
        if size > len(pile) - self.hidden[source]:
            raise Illegal("A face-down card cannot move. It turns once the cards on it are gone.")
        upper, lower = pile[-together - 1], pile[-together]
        if fits(lower, upper):
            why = f"Cards move together only in one suit, and the {name(lower)} lies on the {name(upper)}."
        else:
            why = f"Cards move together only in order, and the {name(lower)} lies on the {name(upper)}."
        raise Illegal(why, cards=(upper, lower))

    def checked(self, move: Move) -> Move:
        """The move with its size filled in. Raises Illegal if the rules refuse it."""
        source, target, size = move
        if not (0 <= source < len(self.columns) and 0 <= target < len(self.columns)):
            raise Illegal(f"This game has only {len(self.columns)} columns.")
        if source == target:
            raise Illegal("A move needs two different columns.")
        pile, onto = self.columns[source], self.columns[target]
        if not size:
            move = Move(source, target, size := self._size_that_fits(source, onto))
        self.check_lift(source, size)
        if onto and not fits(pile[-size], onto[-1]):
            raise Illegal(_misfit(pile[-size], onto[-1]), cards=(onto[-1],))
        return move

    def _size_that_fits(self, source: int, onto: Pile) -> int:
        """If no size is legal, this is the one whose refusal explains most."""
        if not onto:
            return self.movable(source)
        cards = reversed(self.face_up(source))
        return next((size for size, card in enumerate(cards, 1) if fits(card, onto[-1])), 1)

    def play(self, play: Play) -> Position:
        return self.lay(play).settled()

    def lay(self, play: Play) -> Position:
        """The moment that the cards land: no run has left yet and no card has turned."""
        columns, stock = list(self.columns), self.stock
        if isinstance(play, Move):
            source, target, size = self.checked(play)
            columns[target] += columns[source][-size:]
            columns[source] = columns[source][:-size]
        else:
            self._check_deal()
            for column, card in enumerate(stock[: len(columns)]):
                columns[column] += (card,)
            stock = stock[len(columns) :]
        return Position(self.variant, tuple(columns), self.hidden, stock, self.runs)

    def settled(self) -> Position:
        """Sends finished runs home and turns uncovered cards."""
        variant, columns, hidden, stock, runs = self
        for column, pile in enumerate(columns):
            down = hidden[column]
            if len(pile) - down >= KING and _is_run(pile[-KING:]):
                runs += (pile[-KING:],)
                pile = pile[:-KING]
                columns = (*columns[:column], pile, *columns[column + 1 :])
            if down and down == len(pile):
                hidden = (*hidden[:column], down - 1, *hidden[column + 1 :])
        if hidden is self.hidden and runs is self.runs:
            return self
        return Position(variant, columns, hidden, stock, runs)

    def _check_deal(self) -> None:
        if not self.stock:
            raise Illegal("There are no cards left to deal.")
        if gaps := self.blocking_gaps():
            *others, last = (str(column + 1) for column in gaps)
            which = f"Columns {', '.join(others)} and {last} are" if others else f"Column {last} is"
            raise Illegal(f"{which} empty. Every column needs a card before you deal.", gaps=gaps)


def _is_run(cards: Pile) -> bool:
    return rank(cards[-1]) == ACE and all(map(follows, cards[1:], cards))


def needs(card: int) -> str:
    """What a card can lie on, in a player's words."""
    if rank(card) == KING:
        return "A King can only go into an empty column."
    higher = RANK_NAMES[rank(card)]
    return f"The {rank_name(card)} needs {'an' if higher == '8' else 'a'} {higher} or an empty column."


def _misfit(card: int, onto: int) -> str:
    if rank(onto) == ACE:
        return "Nothing goes on an Ace."
    return f"The {name(card)} cannot go on the {name(onto)}. {needs(card)}"
