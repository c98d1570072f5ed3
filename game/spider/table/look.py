"""How the player wants the table to look."""

from typing import NamedTuple

Colour = tuple[int, int, int]


class Look(NamedTuple):
    felt: Colour = (27, 106, 76)
    felt_edge: Colour = (14, 68, 49)
    back: Colour = (31, 56, 104)
    accent: Colour = (246, 200, 95)
    four_colours: bool = False
    large_indices: bool = False
    high_contrast: bool = False
    left_handed: bool = False
    deck_by_thumb: bool = False
    large_print: bool = False

    @property
    def large_text(self) -> bool:
        """The page's words are larger with either size of large print, and need more of the table."""
        return self.large_indices or self.large_print

    @property
    def light(self) -> bool:
        return sum(self.felt) > 450

    @property
    def paper(self) -> Colour:
        return (255, 255, 255) if self.high_contrast else (253, 250, 243)

    def ink(self, suit: int) -> Colour:
        black, red = ((0, 0, 0), (176, 0, 16)) if self.high_contrast else ((28, 32, 42), (196, 30, 46))
        return (black, red, (14, 84, 190), (8, 112, 52))[suit] if self.four_colours else (black, red, red, black)[suit]


def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue
