"""Where every card lies, and what a move or a deal makes of that."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from .actions import DEAL, Move, Play
from .cards import ACE, KING, UNKNOWN, Card, CardName, Pile, RankName, face, fits, follows, rank
from .errors import Illegal, Listed, Reason
from .variants import Variant

EMPTY_COLUMN = Reason("Column {column} is empty.")
TOO_FEW_CARDS = Reason("Column {column} does not have {count} card.", "Column {column} does not have {count} cards.")
FACE_DOWN = Reason("A face-down card cannot move. It turns once the cards on it are gone.")
MIXED_SUITS = Reason("Cards move together only in one suit, and the {card} lies on the {onto}.")
OUT_OF_ORDER = Reason("Cards move together only in order, and the {card} lies on the {onto}.")
NO_SUCH_COLUMN = Reason("This game has only {count} column.", "This game has only {count} columns.")
SAME_COLUMN = Reason("A move needs two different columns.")
ON_AN_ACE = Reason("Nothing goes on an Ace.")
# Translators: {needs} is a sentence, such as "The 5 needs a 6 or an empty column."
MISFIT = Reason("The {card} cannot go on the {onto}. {needs}")
KING_NEEDS = Reason("A King can only go into an empty column.")
SEVEN_NEEDS = Reason("The 7 needs an 8 or an empty column.")  # apart for the sake of "an"
CARD_NEEDS = Reason("The {rank} needs a {higher} or an empty column.")
NO_STOCK = Reason("There are no cards left to deal.")
GAP = Reason("Column {column} is empty. Every column needs a card before you deal.")
GAPS = Reason("Columns {columns} are empty. Every column needs a card before you deal.")
UNNAMED = Reason("Name the unknown card in column {column} first.")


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

    def out_of_sight(self) -> set[Card]:
        """The face-down cards and the stock."""
        face_down = (card for pile, down in zip(self.columns, self.hidden, strict=True) for card in pile[:down])
        return {*face_down, *self.stock}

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

    def check_named(self) -> None:
        """Raises Illegal while a face-up card is unknown. `Game` asks before each play, so that `play` need not."""
        for column in range(len(self.columns)):
            for card in self.face_up(column):
                if face(card) == UNKNOWN:
                    raise Illegal(UNNAMED, cards=(card,), column=column + 1)

    def check_lift(self, source: int, size: int) -> None:
        """Raises Illegal unless the last `size` cards of a column move together."""
        pile = self.columns[source]
        if not pile:
            raise Illegal(EMPTY_COLUMN, gaps=(source,), column=source + 1)
        together = self.movable(source)
        if size <= together:
            return
        if size > len(pile):
            raise Illegal(TOO_FEW_CARDS, column=source + 1, count=size)
        if size > len(pile) - self.hidden[source]:
            raise Illegal(FACE_DOWN)
        upper, lower = pile[-together - 1], pile[-together]
        why = MIXED_SUITS if fits(lower, upper) else OUT_OF_ORDER
        raise Illegal(why, cards=(upper, lower), card=CardName(lower), onto=CardName(upper))

    def checked(self, move: Move) -> Move:
        """The move with its size filled in. Raises Illegal if the rules refuse it."""
        source, target, size = move
        if not (0 <= source < len(self.columns) and 0 <= target < len(self.columns)):
            raise Illegal(NO_SUCH_COLUMN, count=len(self.columns))
        if source == target:
            raise Illegal(SAME_COLUMN)
        pile, onto = self.columns[source], self.columns[target]
        if not size:
            move = Move(source, target, size := self._size_that_fits(source, onto))
        self.check_lift(source, size)
        if onto and not fits(pile[-size], onto[-1]):
            self.check_named()
            raise misfit(pile[-size], onto[-1])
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
            if len(pile) - down >= KING and is_run(pile[-KING:]):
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
            raise Illegal(NO_STOCK)
        if gaps := self.blocking_gaps():
            if len(gaps) == 1:
                raise Illegal(GAP, gaps=gaps, column=gaps[0] + 1)
            raise Illegal(GAPS, gaps=gaps, columns=Listed(column + 1 for column in gaps))


def is_run(cards: Pile) -> bool:
    return rank(cards[-1]) == ACE and all(map(follows, cards[1:], cards))


def place_needed(card: Card) -> Illegal:
    """What a card can lie on, as a refusal that another can quote."""
    if rank(card) == KING:
        return Illegal(KING_NEEDS)
    if rank(card) == 7:
        return Illegal(SEVEN_NEEDS)
    return Illegal(CARD_NEEDS, rank=RankName(card), higher=RankName(card + 1))


def needs(card: Card) -> str:
    """What a card can lie on, in English."""
    return str(place_needed(card))


def misfit(card: Card, onto: Card) -> Illegal:
    if rank(onto) == ACE:
        return Illegal(ON_AN_ACE, cards=(onto,))
    return Illegal(MISFIT, cards=(onto,), card=CardName(card), onto=CardName(onto), needs=place_needed(card))
