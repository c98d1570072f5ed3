"""A table that is being copied. It may be incomplete, but it never holds a card too many."""

from __future__ import annotations

from typing import NamedTuple

from spider.rules.cards import UNKNOWN, Card, CardName, Pile, face, suit
from spider.rules.deals import Deal
from spider.rules.errors import Explained, Illegal, Listed, Reason
from spider.rules.leftovers import with_leftovers
from spider.rules.position import Position
from spider.rules.variants import Variant
from spider.rules.written import extra_faces, face_down_count, position_deal

# By the number of copies that the pack has.
ONE_TOO_MANY = {
    0: Reason("A game with that number of suits has no {card}."),
    1: Reason("That’s a second {card}, and the game has only one."),
    2: Reason("That’s a third {card}, and the game has only two."),
    4: Reason("That’s a fifth {card}, and the game has only four."),
    8: Reason("That’s a ninth {card}, and the game has only eight."),
}
TOO_MANY_CARDS = Reason("That’s too many cards. The whole game has only {most}.")
NEEDS_FACE_UP = Reason("Column {column} still needs a face-up card.")
NEED_FACE_UP = Reason("Columns {columns} still need a face-up card.")
WHICH_RUNS = Reason("Which suits have you finished?")
WHICH_DEALING = Reason("Does your other app let you deal while a column is empty?")


class Draft(NamedTuple):
    table: Position  # only its columns, whose cards are bare faces
    finished: tuple[int, ...] | None = None  # the suits of the finished runs, if the player has said
    free_dealing: bool | None = None  # likewise

    @classmethod
    def empty(cls) -> Draft:
        count = len(Variant().heights)
        return cls(Position(Variant(), ((),) * count, (0,) * count, ()))

    @classmethod
    def of(cls, position: Position) -> Draft:
        """What can be seen of a position."""
        columns = tuple(
            (UNKNOWN,) * down + tuple(map(face, position.face_up(column)))
            for column, down in enumerate(position.hidden)
        )
        table = Position(position.variant._replace(gaps=False), columns, position.hidden, ())
        return cls(table, run_suits(position), position.variant.gaps or None)

    def with_suits(self, suits: int) -> Draft:
        return self._with_table(self.table._replace(variant=self.table.variant._replace(suits=suits)))

    def with_column(self, column: int, cards: Pile, hidden: int) -> Draft:
        columns, counts = list(self.table.columns), list(self.table.hidden)
        columns[column], counts[column] = cards, face_down_count(cards, hidden)
        return self._with_table(self.table._replace(columns=tuple(columns), hidden=tuple(counts)))

    def _with_table(self, table: Position) -> Draft:
        """Raises Illegal if the pack does not have those cards."""
        pack = table.variant.pack()
        for card in extra_faces(table):
            raise Illegal(ONE_TOO_MANY[pack.count(card)], card=CardName(card))
        if sum(map(len, table.columns)) > len(pack):
            raise Illegal(TOO_MANY_CARDS, most=len(pack))
        return self._replace(table=table)

    def readings(self) -> list[Position]:
        """The whole table, once for each choice of finished suits. Raises Explained while cards are missing."""
        table = self.table
        bare = [column + 1 for column, pile in enumerate(table.columns) if pile and not table.face_up(column)]
        if len(bare) == 1:
            raise Illegal(NEEDS_FACE_UP, column=bare[0])
        if bare:
            raise Illegal(NEED_FACE_UP, columns=Listed(bare))
        return with_leftovers(table._replace(variant=table.variant._replace(gaps=bool(self.free_dealing))))

    def deal(self) -> Deal:
        """Raises Explained with whatever is wrong, or with the next question to answer."""
        readings = self.readings()
        if len(readings) > 1:
            readings = [reading for reading in readings if run_suits(reading) == self.finished]
        if not readings:
            raise Illegal(WHICH_RUNS)
        if self.free_dealing is None and dealing_matters(readings[0]):
            raise Illegal(WHICH_DEALING)
        return position_deal(readings[0])

    def obstacle(self) -> Explained | None:
        try:
            self.deal()
        except Explained as error:
            return error
        return None

    def fault(self) -> Explained | None:
        """The obstacle, unless that is only a question to answer."""
        obstacle = self.obstacle()
        return None if obstacle and obstacle.reason in (WHICH_RUNS, WHICH_DEALING) else obstacle


def run_suits(position: Position) -> tuple[int, ...]:
    return tuple(sorted(suit(run[0]) for run in position.runs))


def dealing_matters(position: Position) -> bool:
    return bool(position.stock) and not all(position.columns)


def run_down_to(pile: Pile, last: Card) -> Pile:
    """The cards that lead from the end of a pile to `last`, if they could be a run. Otherwise `last` alone."""
    if pile and pile[-1] != UNKNOWN and suit(pile[-1]) == suit(last) and last < pile[-1]:
        return tuple(range(pile[-1] - 1, last - 1, -1))
    return (last,)
