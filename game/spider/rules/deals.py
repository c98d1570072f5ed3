"""A deal: the cards that an ID names."""

from typing import NamedTuple

from .cards import SUIT_LETTERS, Pile, code, face, suit
from .days import date_of
from .other_programs import dealt_by
from .position import Position
from .shuffle import shuffled
from .variants import Variant

LAST_NUMBER = 4_294_967_295
PYSOL, KPAT = SOURCES = ("pysol", "kpat")


class Deal(NamedTuple):
    """Exactly one of `number`, `day`, `spelled` and `position` is given."""

    variant: Variant
    number: int | None = None
    day: int | None = None
    spelled: Pile | None = None
    position: Position | None = None  # as `written.position_deal` makes it
    source: str = ""  # the program whose number it is, if not ours
    ms: bool = False  # PySolFC writes "ms" before the number

    @property
    def is_position(self) -> bool:
        """It starts from a table that was written down, so play from it is practice."""
        return self.position is not None

    @property
    def is_daily(self) -> bool:
        """It is the Daily Deal. A day's games in two and four suits have a `day` too, but are ordinary games."""
        return self.day is not None and self.variant.suits == 1

    @property
    def written_number(self) -> str:
        """The number as its program shows it, or "" if the deal has none."""
        if self.number is None:
            return ""
        return f"ms{self.number}" if self.ms else str(self.number)

    @property
    def id(self) -> str:
        if self.day is not None:
            return f"{daily_name(self.variant.suits)}-{date_of(self.day).isoformat()}"
        if self.spelled is not None:
            return f"{self.variant.id}-x{_spell(self.spelled)}"
        if self.position is not None:
            return "-".join([self.variant.id, *_piles(self.position)])
        return "-".join(filter(None, [self.variant.id, self.source, self.written_number]))

    def faces(self) -> Pile:
        """The pack in dealing order, which is the order of the cards' places."""
        if self.spelled is not None:
            return self.spelled
        if self.position is not None:
            piles = (*self.position.columns, self.position.stock, *self.position.runs)
            return tuple(map(face, sorted(card for pile in piles for card in pile)))
        if self.source:
            return dealt_by(self.source, self.variant, self.number or 0, self.ms)
        if self.day is None:
            return shuffled(self.variant.pack(), self.number or 0)
        # Each number of suits has its seeds above the numbered ones, so no other game gives away a day's cards.
        return shuffled(self.variant.pack(), self.variant.suits * (LAST_NUMBER + 1) + self.day)

    def opening(self) -> Position:
        return self.position or Position.opening(self.variant, self.faces())


def _spell(cards: Pile) -> str:
    return "".join(map(code, cards))


def _piles(position: Position) -> list[str]:
    """The words of a position's ID. Each starts with a letter that no card has, so the dashes are only for the eye."""
    words = [
        f"p{_spell(pile[:down])}u{_spell(pile[down:])}" if down else f"p{_spell(pile)}"
        for pile, down in zip(position.columns, position.hidden, strict=True)
    ]
    if position.stock:
        words.append(f"n{_spell(position.stock)}")
    if position.runs:
        words.append("f" + "".join(SUIT_LETTERS[suit(run[0])] for run in position.runs))
    return words


def daily_deal(day: int, suits: int = 1) -> Deal:
    return Deal(Variant(suits=suits), day=day)


def daily_name(suits: int) -> str:
    """What the ID of a day's game starts with."""
    return "daily" if suits == 1 else f"daily{suits}"
