"""The numbered deals of PySolFC and KPat, as packs in our dealing order. docs/other-programs.md has the methods."""

from _random import Random  # the core of `random`, without the modules that it would add to the download
from collections.abc import Callable, Iterable
from functools import lru_cache

from .cards import ACE, KING, SUIT_LETTERS, Pile, make_face
from .errors import Malformed, Reason, quoted
from .variants import Variant

# PySolFC's long columns are 1, 4, 7 and 10, and ours are 1 to 4. These are its columns in our order, from 0.
PYSOL_COLUMNS = (0, 3, 6, 9, 1, 2, 4, 5, 7, 8)
FIRST_TWISTED = 32_000  # PySolFC's numbers below this are the same with and without "ms"
LAST_MS = 2**33 - 1
LAST_KPAT = 2**31 - 1
PYSOL_DIGITS = 40  # it sets no limit, and its own random numbers have up to 20

NOT_PYSOL = Reason(
    "{text} is not a PySolFC number: write up to {digits} digits, from 1, or ms and a number from 1 to {last}."
)
NOT_KPAT = Reason("{text} is not a KPat number. Use a number from 1 to {last}.")
PYSOL_SPIDERETTE = Reason("PySolFC has Spiderette only with four suits.")
KPAT_SPIDERETTE = Reason("KPat numbers are for Spider, not Spiderette.")

Draw = Callable[[int], int]  # a place below the given bound

_RANKS = range(ACE, KING + 1)


def parse_their_number(source: str, variant: Variant, text: str) -> tuple[int, bool]:
    """The number, and whether it needs PySolFC's "ms". Both programs' ways of grouping digits are ignored."""
    written = text.translate(dict.fromkeys(map(ord, "#.,")))
    ms = source == "pysol" and written.startswith("ms")
    digits = (written.removeprefix("ms") if ms else written).lstrip("0")
    number = int(digits) if digits.isascii() and digits.isdigit() and len(digits) <= PYSOL_DIGITS else 0
    if source == "kpat":
        if variant.game != "spider":
            raise Malformed(KPAT_SPIDERETTE)
        if not 1 <= number <= LAST_KPAT:
            raise Malformed(NOT_KPAT, text=quoted(text), last=str(LAST_KPAT))
    elif variant.game != "spider" and variant.suits != 4:
        raise Malformed(PYSOL_SPIDERETTE)
    elif not number or (ms and number > LAST_MS):
        raise Malformed(NOT_PYSOL, text=quoted(text), digits=PYSOL_DIGITS, last=str(LAST_MS))
    return number, ms and number >= FIRST_TWISTED


@lru_cache(maxsize=4)
def dealt_by(source: str, variant: Variant, number: int, ms: bool) -> Pile:
    if source == "kpat":
        return _kpat(variant.suits, number)
    linear = ms or number < FIRST_TWISTED
    draw = _linear(number) if linear else _twister(number)
    if variant.game == "spider":
        return _pysol_spider(_shuffled(_by_suit({1: "S" * 8, 2: "SSHH" * 2, 4: "CSHD" * 2}[variant.suits]), draw))
    return _pysol_spiderette(_shuffled(_by_rank("CDHS") if linear else _by_suit("CSHD"), draw))


def _pysol_spider(cards: Pile) -> Pile:
    def rows(starts: Iterable[int]) -> Pile:
        return tuple(cards[start + column] for start in starts for column in PYSOL_COLUMNS)

    face_up = rows([44])
    return rows(range(0, 40, 10)) + cards[40:44] + face_up[4:] + face_up[:4] + rows(range(54, 104, 10))


def _pysol_spiderette(cards: Pile) -> Pile:
    """It deals all face-down cards first. Each of our rows starts with a face-up card."""
    face_down = iter(cards[:21])
    table = (card for row in range(7) for card in (cards[21 + row], *(next(face_down) for _ in range(6 - row))))
    return (*table, *cards[28:])


def _kpat(suits: int, number: int) -> Pile:
    cards = _shuffled(_by_rank({1: "SSSS", 2: "HSHS", 4: "CDHS"}[suits]) * 2, _linear(number))
    return cards[:54] + tuple(card for start in range(54, 104, 10) for card in reversed(cards[start : start + 10]))


def _by_suit(suits: str) -> Pile:
    return tuple(make_face(rank, SUIT_LETTERS.index(suit)) for suit in suits for rank in _RANKS)


def _by_rank(suits: str) -> Pile:
    return tuple(make_face(rank, SUIT_LETTERS.index(suit)) for rank in _RANKS for suit in suits)


def _shuffled(pack: Pile, draw: Draw) -> Pile:
    cards = list(pack)
    for last in range(len(cards) - 1, 0, -1):
        other = draw(last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(reversed(cards))


def _linear(number: int) -> Draw:
    """The generator of Microsoft FreeCell, as extended to 33 bits."""
    state = number % 2**32

    def draw(bound: int) -> int:
        nonlocal state
        state = (214_013 * state + 2_531_011) % 2**32
        high = state >> 16
        if number >= 2**32:
            return (high + 1) % bound
        if number >= 2**31:
            return (high % 2**15 + 2**15) % bound
        return high % 2**15 % bound

    return draw


def _twister(number: int) -> Draw:
    """Python promises the same `random()` for a seed in every version, and promises that of no other method."""
    twister = Random(number)
    return lambda bound: int(twister.random() * bound)
