"""Where things go on a table of a given size. Plain geometry, in device pixels."""

from __future__ import annotations

from typing import NamedTuple

from spider.rules.variants import Variant

from .look import Look

MOST_PIXELS = 8_400_000  # a 4K screen; iOS refuses canvases of twice that
PICTURE_WIDTH = 54  # CSS pixels from which a card has room for pips and court art
TOUCH = 44  # CSS pixels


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
    strip: int  # the height of the rank and suit along the top
    pictured: bool

    @classmethod
    def of(cls, w: int, h: int, ratio: float, look: Look) -> CardSize:
        pictured = w / ratio >= PICTURE_WIDTH
        # The smaller the card, the more of it goes to the strip.
        share = min(0.56, max(0.30, 0.2 + 12.5 * ratio / w))
        return cls(w, h, round(w * min(0.64, share * (1.28 if look.large_indices else 1))), pictured)

    @property
    def radius(self) -> int:
        return max(2, round(self.w * (0.075 if self.pictured else 0.11)))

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
    def __init__(self, width: int, height: int, ratio: float, variant: Variant, look: Look) -> None:
        self.width, self.height, self.ratio = width, height, ratio
        count = len(variant.heights)
        narrow = width / ratio / count < PICTURE_WIDTH
        margin = round(max(3 * ratio, min(width, height * 1.6) * (0.008 if narrow else 0.014)))
        least_gap = 0.06 if narrow else 0.1
        w = max(8, int(min((width - 2 * margin) / (count + (count - 1) * least_gap), height * 0.172)))
        h = round(w * (1.56 if narrow and height > 11 * w else 1.4))
        self.card = CardSize.of(w, h, ratio, look)
        pitch = min((width - 2 * margin - w) / (count - 1), w * 1.32)
        left = (width - pitch * (count - 1) - w) / 2
        self.lefts = [round(left + pitch * column) for column in range(count)]
        self.pitch = pitch

        small_h = min(h, round(max(40 * ratio, height * 0.118)))
        self.small = self.card if small_h == h else CardSize.of(round(small_h * w / h), small_h, ratio, look)
        self.edge = edge = round(max(5 * ratio, height * 0.014))
        self.row = Box(self.lefts[0], edge, self.lefts[-1] + w - self.lefts[0], max(small_h, round(TOUCH * ratio)))
        self.top = self.row.bottom + round(edge * 1.25)
        self._place_row(variant, look)
        self.bottoms = [self._bottom(x) for x in self.lefts]

        # With height to spare, as on an upright phone, strips spread into it.
        roomy = self.card.strip if self.card.pictured else round(h * 0.5)
        self.up_step = max(self.card.strip, min(roomy, (height - self.top - h) // 14))
        self.down_step = max(2, round(self.up_step * (0.42 if height > 9 * w else 0.3)))

    def _place_row(self, variant: Variant, look: Look) -> None:
        row, small = self.row, self.small
        y = row.y + (row.h - small.h) // 2
        run_step = min(round(small.w * 1.1), (round(row.w * 0.31) - small.w) // (variant.runs - 1))
        span = small.w + run_step * (variant.runs - 1)
        self.tray = Box(row.right - span if look.left_handed else row.x, y, span, small.h)
        self.runs = [Box(self.tray.x + run * run_step, y, small.w, small.h) for run in range(variant.runs)]

        deals = -(-(len(variant.pack()) - sum(variant.heights)) // len(variant.heights))
        step = round(small.w * 0.2)
        span = small.w + step * (deals - 1)
        if look.deck_by_thumb:
            y = self.height - self.edge - small.h - (row.h - small.h) // 2
        self.deck = Box(row.x if look.left_handed else row.right - span, y, span, small.h)
        # The last deal lies outermost; the next one lies on top.
        xs = [self.deck.x + step * deal for deal in range(deals)]
        self.deals = [Box(x, y, small.w, small.h) for x in (xs if look.left_handed else reversed(xs))]
        self.deck_target = self.deck.grown(max(round(3 * self.ratio), (row.h - small.h + 1) // 2))
        self.deck_clearance = self.height - self.deck_target.y if look.deck_by_thumb else 0

        # The score stands between the runs and the deck, in the middle of the table if there is room.
        left, right = sorted((self.tray, self.deck), key=lambda box: box.x)
        reach = min(self.width // 2 - left.right, right.x - self.width // 2)
        x, w = (self.width // 2 - reach, 2 * reach) if reach > 130 * self.ratio else (left.right, right.x - left.right)
        self.scoreboard = Box(x, row.y, w, row.h)

    def _bottom(self, x: int) -> int:
        whole = Box(x, self.top, self.card.w, self.height - self.top)
        return (self.deck_target.y if whole.overlap(self.deck_target) else self.height) - self.edge // 2

    def slot(self, column: int) -> Box:
        return Box(self.lefts[column], self.top, self.card.w, self.card.h)

    def badge_on(self, card: Box) -> Box:
        size = round(max(self.card.w * 0.36, min(self.card.w * 0.7, 26 * self.ratio)))
        return Box(card.x + (card.w - size) // 2, min(card.bottom - size // 3, self.height - size), size, size)

    def lane(self, column: int) -> Box:
        """A whole column, with its share of the gaps on either side."""
        side = min(int(self.pitch - self.card.w) // 2, self.lefts[0])
        return Box(self.lefts[column] - side, self.top, self.card.w + 2 * side, self.bottoms[column] - self.top)
