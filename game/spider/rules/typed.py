"""Reads a table as a person types it: one line for each column, with its deepest card first."""

import re
from contextlib import suppress
from itertools import takewhile

from .cards import SUIT_SIGNS, UNKNOWN, CardName, Pile, code, suit
from .deals import Deal
from .errors import TOO_LONG, Grouped, Malformed, Reason
from .leftovers import with_leftovers
from .play0 import COLUMNS, LONGEST_LINE, on_line, parse_cards
from .position import Position
from .variants import SUIT_COUNTS, Variant
from .written import EXTRA_CARD, extra_faces, parse_suit, position_deal

EMPTY = "-"

WRONG_LINES = Reason(
    "Write one line for each of the 10 columns, with - for an empty one. This text has {count} line of cards.",
    "Write one line for each of the 10 columns, with - for an empty one. This text has {count} lines of cards.",
)
# Translators: "Finished:" is part of the format, and stays in English.
RUNS_UNCLEAR = Reason("The suits of the finished runs aren’t clear. Add a last line such as “Finished: S H”.")
WRONG_RUNS = Reason("The finished runs don’t fit the cards in the columns.")

_LABEL = re.compile(r"^(?:[^\W\d]+\.? ?)?\d{1,2} ?(?::|\)|\.(?!\.))")  # "3:", "3." or "Column 3:"
_FINISHED = re.compile(r"finished(?: runs)? ?:", re.IGNORECASE)
_RANK = r"(?:10|[2-9ATJQK])"
_CARD = re.compile(rf"(?:{_RANK}[SHDC]?|XX)(?:\.\.\w+)?")
_WRAPPING = " \"'`“”‘’>"
_SEPARATORS = str.maketrans(dict.fromkeys(",;、\"'`“”‘’", " "))


def is_typed(text: str) -> bool:
    """Whether the text is meant as typed cards: most of its words are cards, and it is neither an ID nor a number."""
    start = text[:LONGEST_LINE]
    if re.match(r"\W*(spider(ette)?\W*\d|daily|https?:|deal=|\d*\W*$)", start, re.IGNORECASE):
        return False
    words = [word for _, line in _lines(start) for word in card_words(_LABEL.sub("", line))]
    return 2 * sum(bool(_CARD.fullmatch(word.upper())) for word in words) > len(words)


def card_words(text: str) -> list[str]:
    """One word for each card or run, with a letter for its suit and XX for a question mark."""
    text = " ".join(text.translate(_SEPARATORS).replace("?", " XX ").replace("…", "..").split())
    text = re.sub(r" (?=[♠♥♦♣♤♡♢♧])", "", text).translate(SUIT_SIGNS)
    return re.sub(r"(?<=\w) ?(?:\.\.+|-) ?(?=\w)", "..", text).split()


def parse_column(text: str, *, one_suit: bool) -> tuple[Pile, int]:
    """The cards, and how many lie face down. With one suit, a rank is enough."""
    if len(text) > LONGEST_LINE:
        raise Malformed(TOO_LONG, limit=Grouped(LONGEST_LINE))
    words = card_words(text)
    if [word.lower() for word in words] in ([EMPTY], ["empty"]):
        return (), 0
    if one_suit:
        words = [re.sub(rf"\b({_RANK})\b", r"\1S", word, flags=re.IGNORECASE) for word in words]
    cards = tuple(card for word in words for card in parse_cards(word))
    return cards, len(list(takewhile(UNKNOWN.__eq__, cards)))


def write_column(cards: Pile) -> str:
    return " ".join("?" if card == UNKNOWN else code(card).replace("T", "10") for card in cards)


def parse_typed(text: str) -> list[Deal]:
    """Each reading that fits, fewest suits first. They differ in the suit count, or in the finished runs' suits."""
    lines, finished = [], None
    for number, line in _lines(text):
        if label := _FINISHED.match(line):
            with on_line(number):
                finished = sorted(parse_suit(word[-1].upper()) for word in _suit_words(line[label.end() :]))
        else:
            lines.append((number, line))
    lines = [(number, _LABEL.sub("", line)) for number, line in _column_lines(lines)]
    one_suit = not any(word[-1] in "SHDCshdc" for _, line in lines for word in card_words(line))
    columns = []
    for number, line in lines:
        with on_line(number):
            columns.append(parse_column(line, one_suit=one_suit))
    table = Position(Variant(), tuple(cards for cards, _ in columns), tuple(down for _, down in columns), ())
    readings = _readings(table, (1,) if one_suit else SUIT_COUNTS)
    if finished is not None:
        readings = [reading for reading in readings if [suit(run[0]) for run in reading.runs] == finished]
    if not readings:
        raise Malformed(WRONG_RUNS)
    return list(map(position_deal, readings))


def _suit_words(text: str) -> list[str]:
    return text.translate(_SEPARATORS).translate(SUIT_SIGNS).split()


def _lines(text: str) -> list[tuple[int, str]]:
    lines = (" ".join(line.split()).strip(_WRAPPING) for line in text.splitlines())
    return [(number, line.partition("#")[0]) for number, line in enumerate(lines, 1) if not line.startswith("#")]


def _column_lines(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """A blank line is an empty column, if the columns come to ten only that way."""
    written = [at for at, (_, line) in enumerate(lines) if line]
    if len(written) == COLUMNS:
        return [lines[at] for at in written]
    if written and written[-1] - written[0] + 1 == COLUMNS:
        return lines[written[0] : written[-1] + 1]
    if len(lines) == COLUMNS:
        return lines
    raise Malformed(WRONG_LINES, count=len(written))


def _readings(table: Position, suit_counts: tuple[int, ...]) -> list[Position]:
    tables = [table._replace(variant=Variant(suits=suits)) for suits in suit_counts]
    nearest = min(tables, key=lambda each: extra_faces(each).total())
    if extra := extra_faces(nearest):
        raise Malformed(EXTRA_CARD, card=CardName(next(iter(extra))))
    readings: list[Position] = []
    for each in tables:
        with suppress(Malformed):
            readings += with_leftovers(each)
    return readings or with_leftovers(nearest)  # which says why nothing fits
