"""A deal: the cards that an ID names."""

from typing import NamedTuple

from .cards import Pile, code
from .days import date_of
from .position import Position
from .shuffle import shuffled
from .variants import Variant

LAST_NUMBER = 4_294_967_295


class Deal(NamedTuple):
    """Exactly one of `number`, `day` and `spelled` is given."""

    variant: Variant
    number: int | None = None
    day: int | None = None
    spelled: Pile | None = None

    @property
    def id(self) -> str:
        if self.day is not None:
            return f"daily-{date_of(self.day).isoformat()}"
        if self.spelled is not None:
            return f"{self.variant.id}-x{''.join(map(code, self.spelled))}"
        return f"{self.variant.id}-{self.number}"

    def faces(self) -> Pile:
        """The pack in dealing order."""
        if self.spelled is not None:
            return self.spelled
        # Daily seeds lie above the numbered ones, so no number gives away a day's cards.
        seed = (self.number or 0) if self.day is None else LAST_NUMBER + 1 + self.day
        return shuffled(self.variant.pack(), seed)

    def opening(self) -> Position:
        return Position.opening(self.variant, self.faces())


def daily_deal(day: int) -> Deal:
    return Deal(Variant(), day=day)
