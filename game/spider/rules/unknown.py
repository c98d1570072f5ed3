"""Naming the unknown cards of a position as they turn up. A name rewrites the position; it is no move."""

from typing import NamedTuple

from .cards import UNKNOWN, Card, CardName, Pile, face
from .errors import Illegal, Reason
from .game import Game
from .position import Position
from .written import position_deal, spare_faces

NOTHING_TO_NAME = Reason("Column {column} has no unknown card face up.")
NO_COPY_LEFT = Reason("This card can’t be the {card}: there’s no copy of it left.")


class Unnamed(NamedTuple):
    column: int
    card: Card


def has_unknown(position: Position) -> bool:
    """Whether any card is unknown, face up or not. A search that sees every card cannot start from here."""
    return any(face(card) == UNKNOWN for pile in (*position.columns, position.stock) for card in pile)


def unnamed(position: Position) -> list[Unnamed]:
    """The face-up cards that await a name, from the left, and within a column the deepest first."""
    columns = range(len(position.columns))
    return [Unnamed(column, card) for column in columns for card in position.face_up(column) if face(card) == UNKNOWN]


def candidates(position: Position) -> dict[Card, int]:
    """The faces that an unknown card may have, and how many copies of each are unaccounted for."""
    return dict(sorted(spare_faces(position).items()))


def named(position: Position, column: int, name: Card) -> Position:
    """The position with the column's first unnamed card filled in. Every card keeps its place in the pack."""
    return _filled(position, _card_to_name(position, column, name), name).settled()


def named_game(game: Game, column: int, name: Card) -> Game:
    """The same actions from a start that has the card filled in, so that undo still reaches back past the naming."""
    card = _card_to_name(game.position, column, name)
    return Game.replay(position_deal(_filled(game.deal.opening(), card, name)), game.actions)


def _card_to_name(position: Position, column: int, name: Card) -> Card:
    card = next((card for at, card in unnamed(position) if at == column), None)
    if card is None:
        raise Illegal(NOTHING_TO_NAME, column=column + 1)
    if face(name) not in spare_faces(position):
        raise Illegal(NO_COPY_LEFT, card=CardName(name))
    return card


def _filled(position: Position, unknown: Card, name: Card) -> Position:
    def fill(pile: Pile) -> Pile:
        return tuple(card - UNKNOWN + face(name) if card == unknown else card for card in pile)

    return position._replace(columns=tuple(map(fill, position.columns)), stock=fill(position.stock))
