"""A position as a deal of its own: checks that it could lie on a table, and reads its ID."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import count

from .cards import KING, SUIT_LETTERS, UNKNOWN, Card, CardName, Pile, face, make_face, parse_card_or_unknown
from .deals import Deal
from .errors import TOO_LONG, Grouped, Listed, Malformed, Reason, quoted
from .position import Position, is_run
from .variants import Variant

LONGEST_POSITION = 2_000  # characters; a real one has under 300

NOT_A_POSITION = Reason(
    "This layout of cards cannot be read. Write p before each column, u before its face-up cards, "
    "n before the deck and f before the suits of finished runs."
)
NOT_A_SUIT = Reason("{text} is not the suit of a finished run: write S, H, D or C.")
CUT_OFF = Reason("This text stops at column {found} of {columns}. It may be cut short, so copy all of it again.")
WRONG_COLUMNS = Reason("This game has {columns} columns, but the text has {found}.")
IN_COLUMN = Reason("Column {column}: {fault}")
IN_STOCK = Reason("The deck: {fault}")
EXTRA_CARD = Reason("These cards don’t make a full set: one {card} is extra.")
MISSING_CARD = Reason("These cards don’t make a full set: one {card} is missing.")
EXTRA_AND_MISSING = Reason("These cards don’t make a full set: one {card} is extra, and one {missing} is missing.")
EXTRA_UNKNOWN = Reason(
    "These cards don’t make a full set: {count} unknown card is extra.",
    "These cards don’t make a full set: {count} unknown cards are extra.",
)
MISSING_SOME = Reason(
    "These cards don’t make a full set: {count} card is missing, which may be the {card}.",
    "These cards don’t make a full set: {count} cards are missing, which may include the {card}.",
)
PART_DEALT = Reason(
    "The deck has {count} card, but whole deals leave only {sizes}.",
    "The deck has {count} cards, but whole deals leave only {sizes}.",
)
BURIED_RUN = Reason("Column {column} has a finished run under other cards. Here a run leaves as soon as it is whole.")


def position_deal(position: Position) -> Deal:
    """The deal that starts from this position. Raises Malformed if no game could look like it.

    A finished run that was left lying goes home and an uncovered card turns, as they would in play.
    Cards need no places: they get them row by row, as in an opening, so that equal tables make equal deals.
    """
    if len(position.columns) != len(position.variant.heights):
        raise Malformed(WRONG_COLUMNS, columns=len(position.variant.heights), found=len(position.columns))
    _check_pack(position)
    if len(position.stock) not in (sizes := position.variant.stock_sizes):
        raise Malformed(PART_DEALT, count=len(position.stock), sizes=Listed(sizes))
    position = position._replace(hidden=tuple(map(face_down_count, position.columns, position.hidden)))
    while (settled := position.settled()) is not position:
        position = settled
    for column in range(len(position.columns)):
        cards = position.face_up(column)
        if any(is_run(cards[at : at + KING]) for at in range(len(cards) - KING)):
            raise Malformed(BURIED_RUN, column=column + 1)
    return Deal(position.variant, position=_placed(position))


def whole_or_position_deal(position: Position) -> Deal:
    """A whole deal gets its spelled-out ID, and so counts like any other."""
    deal = position_deal(position)
    faces = deal.faces()
    whole = UNKNOWN not in faces and deal.opening() == Position.opening(deal.variant, faces)
    return Deal(deal.variant, spelled=faces) if whole else deal


def parse_position(letters: str, variant: Variant) -> Deal:
    """Reads what follows the variant in a position's ID, in lower case and without dashes."""
    if len(letters) > LONGEST_POSITION:
        raise Malformed(TOO_LONG, limit=Grouped(LONGEST_POSITION))
    parts = re.fullmatch(r"p([^nf]*)(?:n([^pnf]*))?(?:f([^pnf]*))?", letters)
    if not parts:
        raise Malformed(NOT_A_POSITION)
    table, stock, finished = parts.groups("")
    piles = [pile.rpartition("u") for pile in table.split("p")]
    if len(piles) < len(variant.heights) and not (stock or finished):
        raise Malformed(CUT_OFF, found=len(piles), columns=len(variant.heights))
    hidden, columns = [], []
    for column, (down, _, up) in enumerate(piles, 1):
        face_down = _cards(down, IN_COLUMN, column=column)
        hidden.append(len(face_down))
        columns.append(face_down + _cards(up, IN_COLUMN, column=column))
    runs = tuple(whole_run(parse_suit(letter)) for letter in finished.upper())
    return position_deal(Position(variant, tuple(columns), tuple(hidden), _cards(stock, IN_STOCK), runs))


def face_down_count(pile: Pile, hidden: int) -> int:
    """An unknown card that lies under a known one is face down, and so is every card under it."""
    known = [at for at, card in enumerate(pile) if face(card) != UNKNOWN]
    covered = [at + 1 for at in range(max(known, default=0)) if face(pile[at]) == UNKNOWN]
    return max([hidden, *covered])


def whole_run(suit: int) -> Pile:
    return tuple(make_face(rank, suit) for rank in range(KING, 0, -1))


def all_faces(position: Position) -> Counter[Card]:
    return Counter(face(card) for pile in (*position.columns, position.stock, *position.runs) for card in pile)


def extra_faces(position: Position) -> Counter[Card]:
    """The known cards for which the pack has no copy left."""
    extra = all_faces(position) - Counter(position.variant.pack())
    del extra[UNKNOWN]
    return extra


def spare_faces(position: Position) -> Counter[Card]:
    """The cards of the pack that the position does not name."""
    return Counter(position.variant.pack()) - all_faces(position)


def _check_pack(position: Position) -> None:
    extra, spare, unknown = extra_faces(position), spare_faces(position), all_faces(position)[UNKNOWN]
    if extra and spare and not unknown:
        raise Malformed(EXTRA_AND_MISSING, card=CardName(next(iter(extra))), missing=CardName(min(spare)))
    if extra:
        raise Malformed(EXTRA_CARD, card=CardName(next(iter(extra))))
    short = spare.total() - unknown
    if short < 0:
        raise Malformed(EXTRA_UNKNOWN, count=-short)
    if short == 1 and len(spare) == 1:
        raise Malformed(MISSING_CARD, card=CardName(min(spare)))
    if short:
        raise Malformed(MISSING_SOME, count=short, card=CardName(min(spare)))


def _placed(position: Position) -> Position:
    places = count()

    def placed(cards: Iterable[Card]) -> Pile:
        return tuple(next(places) << 6 | face(card) for card in cards)

    columns: list[Pile] = [() for _ in position.columns]
    for row in range(max(map(len, position.columns))):
        for column, pile in enumerate(position.columns):
            columns[column] += placed(pile[row : row + 1])
    stock = placed(position.stock)
    return Position(position.variant, tuple(columns), position.hidden, stock, tuple(map(placed, position.runs)))


def _cards(text: str, where: Reason, **values: object) -> Pile:
    letters = text.upper().replace("10", "T").replace(",", "")
    try:
        return tuple(parse_card_or_unknown(letters[at : at + 2]) for at in range(0, len(letters), 2))
    except Malformed as fault:
        raise Malformed(where, fault=fault, **values) from None


def parse_suit(letter: str) -> int:
    if letter not in SUIT_LETTERS:
        raise Malformed(NOT_A_SUIT, text=quoted(letter))
    return SUIT_LETTERS.index(letter)
