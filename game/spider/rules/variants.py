"""The games and their options, as data for one engine."""

from typing import NamedTuple

from .cards import ACE, KING, Pile, make_face

# For each game: the cards dealt to each column, and the runs in its pack.
GAMES = {
    "spider": ((6, 6, 6, 6, 5, 5, 5, 5, 5, 5), 8),
    "spiderette": ((1, 2, 3, 4, 5, 6, 7), 4),
}
SUIT_COUNTS = (1, 2, 4)
OPTIONS = ("relaxed", "gaps")


class Variant(NamedTuple):
    game: str = "spider"
    suits: int = 1
    relaxed: bool = False  # any descending run moves together
    gaps: bool = False  # a deal may land on empty columns

    @property
    def heights(self) -> tuple[int, ...]:
        return GAMES[self.game][0]

    @property
    def runs(self) -> int:
        return GAMES[self.game][1]

    @property
    def stock_sizes(self) -> list[int]:
        """The cards in the stock at the start and after each deal."""
        return [*range(KING * self.runs - sum(self.heights), 0, -len(self.heights)), 0]

    @property
    def options(self) -> list[str]:
        return [option for option in OPTIONS if getattr(self, option)]

    @property
    def id(self) -> str:
        return "-".join([f"{self.game}{self.suits}", *self.options])

    @property
    def title(self) -> str:
        suits = "1 suit" if self.suits == 1 else f"{self.suits} suits"
        return ", ".join([self.game.title(), suits, *self.options])

    def pack(self) -> Pile:
        """The faces before shuffling: Ace to King once for each run, the suits taking turns."""
        return tuple(make_face(rank, run % self.suits) for run in range(self.runs) for rank in range(ACE, KING + 1))


VARIANTS = tuple(
    Variant(game, suits, relaxed, gaps)
    for game in GAMES
    for suits in SUIT_COUNTS
    for relaxed in (False, True)
    for gaps in (False, True)
)
