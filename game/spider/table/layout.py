"""Where things go on a table of a given size. Plain geometry, in device pixels."""

from __future__ import annotations

from typing import NamedTuple

from spider.rules.variants import Variant

from .look import Look

MOST_PIXELS = 8_400_000  # a 4K screen; iOS refuses canvases of twice that
PICTURE_WIDTH = 54  # CSS pixels from which a card has room for pips and court art
TOUCH = 44  # CSS pixels
INDEX = 0.68  # the height of a rank, as a share of its strip
_KING_WIDTH = 34  # CSS pixels from which a finished run has room for the usual face of its King


class Box(NamedTuple):
    x: int
    y: int
    w: int
    h: int

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.w and self.y <= y < self.y + self.h

    def grown(self, by: int) -> Box:
        return Box(self.x - by, self.y - by, self.w + 2 * by, self.h + 2 * by)

    def overlap(self, other: Box) -> int:
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(0, across) * max(0, down)


class CardSize(NamedTuple):
    w: int
    h: int
    strip: int  # the height of the rank and suit along the top; 0 if the card is too small for one
    pictured: bool

    @classmethod
    def of(cls, w: int, h: int, ratio: float, look: Look, spare: float = 0) -> CardSize:
        """`spare` is the height of strip that the table could afford."""
        if look.large_print:
            return cls(w, h, round(min(w * 1.14, 27 * ratio + w * 0.4, h * 0.6)), False)
        pictured = w / ratio >= PICTURE_WIDTH
        # The smaller the card, the more of it goes to the strip.
        least, most = w * min(0.56, max(0.30, 0.2 + 12.5 * ratio / w)), min(w * 0.76, 20 * ratio + w * 0.2)
        strip = max(least, min(most, spare)) * (1.24 if look.large_indices else 1)
        return cls(w, h, round(min(strip, h * 0.5)), pictured)

    @property
    def radius(self) -> int:
        return max(2, round(self.w * (0.075 if self.pictured else 0.11)))

    @property
    def head(self) -> int:
        """How much of the top has nothing but the rank and suit."""
        return self.strip if self.pictured else max(self.strip, round(self.h * 0.47))

    @property
    def corner(self) -> int:
        """How far down a card shows behind the rounded corners of the next."""
        return self.radius + 1


def pixel_size(css_width: float, css_height: float, device_ratio: float) -> tuple[int, int, float]:
    """The canvas size for an element, and the ratio that it really has."""
    css_width, css_height = max(css_width, 120), max(css_height, 120)
    ratio = min(device_ratio, (MOST_PIXELS / (css_width * css_height)) ** 0.5)
    return round(css_width * ratio), round(css_height * ratio), ratio


class Layout:
    """The columns, and places of their own for the runs, the deck, the score and notices.

    Those lie above and below the columns, or, on a phone held sideways, where height is precious, all at one side.
    """

    def __init__(self, width: int, height: int, ratio: float, variant: Variant, look: Look) -> None:
        self.width, self.height, self.ratio = width, height, ratio
        self.sideways = height < 460 * ratio and width > max(height * 1.25, 400 * ratio)
        self.edge = round(max(5 * ratio, min(height * 0.014, width * 0.02)))
        count = len(variant.heights)
        deals = -(-(len(variant.pack()) - sum(variant.heights)) // count)
        side = _side_width(width, ratio, look) if self.sideways else 0
        self._place_columns(side if look.left_handed else 0, width - side, count, look)
        if self.sideways:
            self._place_side(side, variant.runs, deals, look)
        else:
            self._place_above_and_below(variant.runs, deals, look)
        self.bottoms = [self._bottom(x) for x in self.lefts]

        # With height to spare, as on an upright phone, strips spread into it.
        card, room = self.card, self.field.h - self.card.h
        self.up_step = max(card.strip, min(card.head, room // 14))
        spread = max(3 * ratio, card.w * 0.1, room * 0.022, (room - 5 * card.w) * 0.06)
        self.down_step = round(min(self.up_step * 0.62, spread))
        # In a thinner strip than this a rank is not worth its room, if its neighbours tell it.
        self.legible = min(card.strip, ratio * (25 if look.large_print else 13 if look.large_indices else 10.5))

    @property
    def top(self) -> int:
        return self.field.y

    def slot(self, column: int) -> Box:
        return Box(self.lefts[column], self.top, self.card.w, self.card.h)

    def lane(self, column: int) -> Box:
        """A whole column, with its share of the gaps on either side."""
        side = min(int(self.pitch - self.card.w) // 2, self.lefts[0] - self.field.x)
        return Box(self.lefts[column] - side, self.top, self.card.w + 2 * side, self.bottoms[column] - self.top)

    def badge_on(self, card: Box) -> Box:
        size = round(max(self.card.w * 0.4, min(self.card.w * 0.8, 30 * self.ratio)))
        return Box(card.x + (card.w - size) // 2, min(card.bottom - size // 2, self.height - size), size, size)

    def _place_columns(self, x: int, width: int, count: int, look: Look) -> None:
        ratio, height = self.ratio, self.height
        narrow = self.sideways or width / ratio / count < PICTURE_WIDTH
        margin = round(max(3 * ratio, min(width, height * 1.6) * (0.008 if narrow else 0.014)))
        least_gap = (0.04 if look.large_print else 0.06) if narrow else 0.1
        w = max(8, int(min((width - 2 * margin) / (count + (count - 1) * least_gap), height * 0.168)))
        # A narrow card grows tall where it can, to carry a larger rank.
        tallest = 2 if look.large_print else 1.9
        h = round(max(w * 1.4, min(w * tallest, w + 42 * ratio, height * (0.16 if look.large_print else 0.11))))
        self.card = CardSize.of(w, h, ratio, look, spare=height * (0.068 if self.sideways else 0.038))
        self.pitch = min((width - 2 * margin - w) / (count - 1), w * 1.32)
        left = x + (width - self.pitch * (count - 1) - w) / 2
        self.lefts = [round(left + self.pitch * column) for column in range(count)]
        self.field = Box(x, self.edge, width, height - self.edge - self.edge // 2)

    def _place_above_and_below(self, runs: int, deals: int, look: Look) -> None:
        ratio, edge, card = self.ratio, self.edge, self.card
        small_h = round(max(48 * ratio, min(card.w * 1.4, self.height * 0.11)))
        self.small = _small_card(round(small_h / 1.4), small_h, ratio, look)
        wide = self.width >= 700 * ratio
        figures_h, name_h = _score_heights(ratio, look)
        # On a narrow table the game's name has a line to itself, under the runs, the figures and the deck.
        row_h = max(small_h, round((figures_h + name_h) * 1.12) if wide else figures_h)
        score_h = row_h if wide else row_h + name_h
        row = Box(self.lefts[0], edge, self.lefts[-1] + card.w - self.lefts[0], row_h)

        # A wide notice has its buttons beside its words, and a narrow one below them.
        share = 0.09 if self.height > self.width else 0.07
        in_one_row = self.width >= 900 * ratio
        tall = max(60 * ratio, self.height * share) if in_one_row else max(116 * ratio, self.height * 0.115)
        tall = round(min(tall * (1.22 if look.large_text else 1), self.height * 0.32))
        self.notices = Box(0, self.height - tall, self.width, tall)
        top = row.y + score_h + round(max(edge * 1.25, 12 * ratio))  # the columns' numbers need that much
        # So that large print does not squeeze a long column, a notice may then lie over the foot of its last card.
        foot = card.h - card.head if look.large_text and not in_one_row else 0
        self.field = Box(0, top, self.width, self.notices.y + foot - top)

        self._place_runs(row, round(row.w * (0.31 if wide else 0.25)), runs, look)
        self._place_deck(row._replace(y=self.notices.y - row.h - edge) if look.deck_by_thumb else row, deals, look)
        # The score stands between the runs and the deck, in the middle of the table if there is room.
        left, right = sorted((self.tray, self.deck_target), key=lambda box: box.x)
        reach = min(self.width // 2 - left.right, right.x - self.width // 2)
        x, w = (self.width // 2 - reach, 2 * reach) if reach > 95 * ratio else (left.right, right.x - left.right)
        self.scoreboard = Box(x, row.y, w, score_h)

    def _place_side(self, width: int, runs: int, deals: int, look: Look) -> None:
        ratio, edge = self.ratio, self.edge
        x, tall = 0 if look.left_handed else self.width - width, round(TOUCH * ratio)
        self.small = _small_card(round(tall / 1.4), tall, ratio, look)
        row = Box(x + edge, edge, width - 2 * edge, tall)
        self._place_deck(row._replace(y=self.height - edge - tall) if look.deck_by_thumb else row, deals, look)
        self._place_runs(row, row.w - self.deck_target.w - edge // 2, runs, look)
        figures_h, name_h = _score_heights(ratio, look)
        self.scoreboard = Box(x, row.bottom + edge, width, figures_h + name_h + round(name_h * 0.6))
        floor = self.deck_target.y if look.deck_by_thumb else self.height
        self.notices = Box(x, self.scoreboard.bottom, width, max(0, floor - self.scoreboard.bottom))

    def _place_runs(self, row: Box, width: int, runs: int, look: Look) -> None:
        """Side by side, so that each shows its King: in one line or two, whichever leaves them larger."""
        gap = round(max(2 * self.ratio, self.small.w * 0.06))

        def sized(lines: int) -> tuple[int, int, int]:
            w = max(4, min(self.small.w, (width + gap) // (runs // lines) - gap))
            h = max(4, min(round(w * 1.4), (self.small.h + gap) // lines - gap))
            return h, min(w, round(h / 1.15)), lines

        h, w, lines = max(sized(1), sized(2))
        across = runs // lines
        king = w >= _KING_WIDTH * self.ratio
        self.run_card = _small_card(w, h, self.ratio, look) if king else CardSize(w, h, 0, False)
        span, tall = across * (w + gap) - gap, lines * (h + gap) - gap
        self.tray = tray = Box(row.right - span if look.left_handed else row.x, row.y + (row.h - tall) // 2, span, tall)
        self.runs = [
            Box(tray.x + run % across * (w + gap), tray.y + run // across * (h + gap), w, h) for run in range(runs)
        ]

    def _place_deck(self, row: Box, deals: int, look: Look) -> None:
        small = self.small
        step = round(small.w * (0.13 if self.sideways else 0.2))
        span, y = small.w + step * (deals - 1), row.y + (row.h - small.h) // 2
        self.deck = Box(row.x if look.left_handed else row.right - span, y, span, small.h)
        # The last deal lies outermost; the next one lies on top.
        xs = [self.deck.x + step * deal for deal in range(deals)]
        self.deals = [Box(x, y, small.w, small.h) for x in (xs if look.left_handed else reversed(xs))]
        self.deck_target = self.deck.grown(max(round(3 * self.ratio), (round(TOUCH * self.ratio) - small.h + 1) // 2))

    def _bottom(self, x: int) -> int:
        whole = Box(x, self.top, self.card.w, self.field.h).grown(round(self.pitch - self.card.w) // 2)
        above_deck = self.deck_target.y > self.top and whole.overlap(self.deck_target)
        return self.deck_target.y if above_deck else self.field.bottom


def _side_width(width: int, ratio: float, look: Look) -> int:
    least, most = (200, 236) if look.large_text else (156, 190)
    return round(min(most * ratio, max(least * ratio, width * 0.31)))


def _score_heights(ratio: float, look: Look) -> tuple[int, int]:
    """Of the line of figures, and of the line that names the game."""
    figures, name = (46, 32) if look.large_text else (40, 29)
    return round(figures * ratio), round(name * ratio)


def _small_card(w: int, h: int, ratio: float, look: Look) -> CardSize:
    return CardSize.of(w, h, ratio, look._replace(large_print=False))
