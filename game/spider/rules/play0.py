"""Reads the `Play0: …` files of github.com/coolo/spider: ten columns, five deals and the finished runs."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from .cards import KING, UNKNOWN, Card, Pile, face, parse_card_or_unknown, rank, suit
from .deals import Deal
from .errors import TOO_LONG, Grouped, Malformed, Reason, quoted
from .position import Position
from .variants import SUIT_COUNTS, Variant
from .written import extra_faces, position_deal, whole_or_position_deal, whole_run

COLUMNS, DEALS = 10, 5
LABELS = (*(f"Play{n}" for n in range(COLUMNS)), *(f"Deal{n}" for n in range(DEALS)), "Off")
LONGEST_LINE = 2_000

ON_LINE = Reason("Line {line}: {fault}")
# Translators: Play0 is another program's text format. {label} and "Off" are its words, and stay.
WRONG_LABEL = Reason("{label} should come here, not {text}.")
AFTER_THE_END = Reason("Nothing should follow the Off line, but {text} does.")
ENDS_EARLY = Reason("The text ends after line {line}, where {label} should follow.")
NOT_A_RANGE = Reason("{text} is not a run: write one suit, falling, as in 9S..6S.")
DOWN_ON_UP = Reason("The face-down card {text} lies on a face-up one.")
PART_OF_A_DEAL = Reason(
    "A deal has 10 cards or none, but this has {count} card.",
    "A deal has 10 cards or none, but this has {count} cards.",
)
NOT_A_KING = Reason("{text} is not a King. Off holds one King for each finished run.")

_LABEL = re.compile(r"((?:play|deal)\s*\d+|off)\s*:", re.IGNORECASE)
_WRAPPING = " \t\"'`“”‘’>"


class _Line(NamedTuple):
    number: int
    cards: Pile
    hidden: int


def parse_play0(text: str) -> list[Deal]:
    """The deal or position with each suit count that fits, fewest first."""
    lines = list(_lines(text))
    columns, deals, off = lines[:COLUMNS], lines[COLUMNS:-1], lines[-1]
    table = Position(
        Variant(),
        tuple(line.cards for line in columns),
        tuple(line.hidden for line in columns),
        tuple(card for line in deals for card in line.cards),
        tuple(whole_run(suit(king)) for king in off.cards),
    )
    readings = [table._replace(variant=Variant(suits=suits)) for suits in SUIT_COUNTS]
    if fitting := [reading for reading in readings if not extra_faces(reading)]:
        return list(map(whole_or_position_deal, fitting))
    nearest = min(readings, key=lambda reading: extra_faces(reading).total())
    extra = next(iter(extra_faces(nearest)))
    with on_line(next((line for line in reversed(lines[:-1]) if extra in line.cards), off).number):
        return [position_deal(nearest)]  # which refuses it, and names that card


@contextmanager
def on_line(number: int) -> Iterator[None]:
    try:
        yield
    except Malformed as fault:
        raise Malformed(ON_LINE, line=number, fault=fault) from None


def _lines(text: str) -> Iterator[_Line]:
    """The sixteen piles. Like their own reader, it goes by the order of the lines and not by the labels' digits."""
    labels, last = iter(LABELS), 0
    for last, label, cards in _labelled(text):
        with on_line(last):
            expected = next(labels, None)
            if expected is None:
                raise Malformed(AFTER_THE_END, text=quoted(label))
            if not label.lower().startswith(expected[:3].lower()) or cards is None:
                raise Malformed(WRONG_LABEL, label=f"{expected}:", text=quoted(label))
            yield _Line(last, *_pile(expected, cards))
    if expected := next(labels, None):
        raise Malformed(ENDS_EARLY, line=last, label=f"{expected}:")


def _labelled(text: str) -> Iterator[tuple[int, str, str | None]]:
    """Line number, label and cards; or the stray text and None. A one-line field joins lines, so labels split too."""
    for number, raw in enumerate(text.splitlines(), 1):
        line = raw.partition("#")[0].replace("+", " ").strip().strip(_WRAPPING)
        if len(line) > LONGEST_LINE:
            raise Malformed(ON_LINE, line=number, fault=Malformed(TOO_LONG, limit=Grouped(LONGEST_LINE)))
        stray, *parts = _LABEL.split(line)
        if stray.strip():
            yield number, stray.strip(), None
        for label, cards in zip(parts[::2], parts[1::2], strict=True):
            yield number, f"{label}:", cards


def _pile(label: str, text: str) -> tuple[Pile, int]:
    cards: Pile = ()
    hidden = 0
    tight = re.sub(r" ?\.\. ?", "..", " ".join(text.replace("…", "..").replace(",", " ").split()))
    for word in tight.replace("| ", "|").replace("|", " |").replace(".. |", "..").split():
        more = parse_cards(word.removeprefix("|"))
        if label == "Off" and any(rank(card) != KING for card in more):
            raise Malformed(NOT_A_KING, text=quoted(word))
        if label.startswith("Play") and word.startswith("|"):
            if hidden < len(cards):
                raise Malformed(DOWN_ON_UP, text=quoted(word))
            hidden += len(more)
        cards += more
    if label.startswith("Deal") and len(cards) not in (0, COLUMNS):
        raise Malformed(PART_OF_A_DEAL, count=len(cards))
    return cards, hidden


def parse_cards(word: str) -> tuple[Card, ...]:
    """One card, or a run such as 9S..6S."""
    first, dots, last = word.partition("..")
    high = parse_card_or_unknown(first)
    if not dots:
        return (high,)
    low = parse_card_or_unknown(last)
    if UNKNOWN in (high, low) or suit(high) != suit(low) or face(high) <= face(low):
        raise Malformed(NOT_A_RANGE, text=quoted(word))
    return tuple(range(high, low - 1, -1))
