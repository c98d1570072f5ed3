"""The pictures of the cards at one size, each drawn when it is first needed.

A card is a shared rim, which has all the transparency, and an opaque middle that is simply copied.
"""

import os
from functools import cached_property

import pygame
from pygame import Surface

from spider.rules.cards import ACE, JACK, RANK_LETTERS, SPADES, UNKNOWN, Card, code, rank, suit

from .back import paint_back
from .layout import INDEX, CardSize
from .look import Colour, Look, mix
from .shapes import CLEAR, Layer, blank, filled, glow, rounded, solid, sparse, suit_symbol

BACK = 0  # in place of a face
_CAP_HEIGHT = 0.7  # of the typeface, in ems
PLAIN, DIM, LIT = "card", "dim", "lit"  # tones
_TINTS = {PLAIN: (255, 255, 255), DIM: (224, 225, 226), LIT: (255, 234, 128)}
_MOST_HEADS = 120  # enough for every card on the table
_TAIL = ((0, 0.2), (0.24, 0), (1, 0.79), (0.76, 1))

_SIDES = {2: (0, 1), 3: (0, 0.5, 1), 4: (0, 1 / 3, 2 / 3, 1)}
# For each rank: the pips down each side, and the heights of those in the middle.
_PIPS: dict[int, tuple[int, tuple[float, ...]]] = {
    2: (0, (0.04, 0.96)), 3: (0, (0, 0.5, 1)), 4: (2, ()), 5: (2, (0.5,)), 6: (3, ()), 7: (3, (0.25,)),
    8: (3, (0.25, 0.75)), 9: (4, (0.5,)), 10: (4, (1 / 6, 5 / 6)),
}  # fmt: skip


class Faces:
    def __init__(self, size: CardSize, ratio: float, look: Look, art: str) -> None:
        self.size, self.look, self._art = size, look, art
        self.line = max(1, round(ratio * (1.2 if look.high_contrast else 0.6)))
        self.inset = self.line + int(size.radius * 0.3) + 1
        self.pad = max(2, round(size.w * 0.03))  # room for the shadow
        self.outline: Colour = (0, 0, 0) if look.high_contrast else (150, 146, 136)
        self._middles: dict[tuple[Card, str], Surface] = {}
        self._rims: dict[str, Surface] = {}
        self._heads: dict[tuple[Card, str, int], Surface] = {}
        self._symbols: dict[tuple[int, int], Surface] = {}
        self._without_art: set[Card] = set()

    @property
    def dim_height(self) -> int:
        """Only covered cards are dimmed, so only this much of one is kept."""
        return self.size.head + self.size.corner + 1

    def rim(self, tone: str) -> Surface:
        if tone not in self._rims:
            rim, edge = self._card_shape(self._paper_colour(tone)), self.pad + self.inset
            rim.fill(CLEAR, rim.get_rect().inflate(-2 * edge, -2 * edge))
            self._rims[tone] = sparse(rim)
        return self._rims[tone]

    def middle(self, face: Card, tone: str = PLAIN) -> Surface:
        if (face, tone) not in self._middles:
            self._middles[face, tone] = solid(self._paint(face) if tone == PLAIN else self._tinted(face, tone))
        return self._middles[face, tone]

    def head(self, face: Card, tone: str, tall: int) -> Surface:
        """The top of a middle, with a smaller rank and suit than the card's own, or at a height of 0 with none."""
        key = face if tall else BACK, tone, tall
        if key not in self._heads:
            if len(self._heads) > _MOST_HEADS:
                del self._heads[next(iter(self._heads))]
            image = blank(self.size.w - 2 * self.inset, self.dim_height)
            image.fill(self._paper_colour(tone))
            if tall:
                self._paint_strip(image, face, tall, self.line + max(1, round(tall * 0.09)))
            self._heads[key] = solid(image)
        return self._heads[key]

    def whole(self, face: Card) -> Surface:
        """Rim and middle in one picture, for turning."""
        image = self._body.copy()
        image.blit(self.middle(face), (self.pad + self.inset, self.pad + self.inset))
        return image

    def courts_arrived(self) -> None:
        self._middles = {key: image for key, image in self._middles.items() if key[0] not in self._without_art}
        self._without_art.clear()

    def text(self, words: str, cap_height: float, colour: Colour) -> Surface:
        """Cropped so that its top is the top of the capitals."""
        em = max(4, round(cap_height / _CAP_HEIGHT))
        if em not in self._fonts:
            self._fonts[em] = pygame.font.Font(f"{self._art}/cards.ttf", em)
        image = self._fonts[em].render(words, True, colour)
        ink = image.get_bounding_rect(24)
        return image.subsurface(ink) if ink.w else image

    @cached_property
    def _fonts(self) -> dict[int, pygame.font.Font]:
        pygame.font.init()
        return {}

    @cached_property
    def _body(self) -> Surface:
        return self._card_shape(self.look.paper)

    def _card_shape(self, paper: Colour) -> Surface:
        layers: list[Layer] = [
            *glow(self.pad * 0.8, self.pad * 0.2, (0, 0, 0), 52),
            (0, 0, (*self.outline, 255)),
            (-self.line, 0, (*paper, 255)),
        ]
        return rounded(self.size.w, self.size.h, self.size.radius, self.pad, layers)

    def _paper_colour(self, tone: str) -> Colour:
        red, green, blue = (paper * tint // 255 for paper, tint in zip(self.look.paper, _TINTS[tone], strict=True))
        return red, green, blue

    def _tinted(self, face: Card, tone: str) -> Surface:
        middle = self.middle(face)
        image = blank(middle.width, self.dim_height if tone == DIM else middle.height)
        image.blit(middle, (0, 0))
        image.fill(_TINTS[tone], special_flags=pygame.BLEND_RGB_MULT)
        return image

    def _rank(self, face: Card, tall: float) -> Surface:
        letters, ink = RANK_LETTERS[rank(face) - 1], self.look.ink(suit(face))
        if letters == "T":
            return self._ten(tall, ink)
        if letters != "Q":
            return self.text(letters, tall, ink)
        # The typeface's own Q passes for a zero in a strip, so an O gets a bolder tail.
        ring = self.text("O", tall, ink)
        tail = filled([_TAIL], max(2, round(ring.height * 0.46)), ink)
        image = blank(round(ring.width * 0.42) + tail.width, round(ring.height * 0.6) + tail.height)
        image.fill((*ink, 0))
        image.blit(ring, (0, 0))
        image.blit(tail, (image.width - tail.width, image.height - tail.height))
        return image

    def _ten(self, tall: float, ink: Colour) -> Surface:
        """Set closer than the typeface would, for it must fit where one figure does."""
        one, nought = self.text("1", tall, ink), self.text("0", tall, ink)
        image = blank(one.width + max(1, round(tall * 0.09)) + nought.width, nought.height)
        image.fill((*ink, 0))
        image.blit(one, (0, (nought.height - one.height) // 2))
        image.blit(nought, (image.width - nought.width, 0))
        return image

    def _symbol(self, face: Card, size: float) -> Surface:
        key = suit(face), max(3, round(size))
        if key not in self._symbols:
            self._symbols[key] = suit_symbol(*key, self.look.ink(key[0]))
        return self._symbols[key]

    def _paint(self, face: Card) -> Surface:
        w, h, strip, pictured = self.size
        image = blank(w - 2 * self.inset, h - 2 * self.inset)
        image.fill(self.look.paper)
        if face == BACK:
            paint_back(image, self.size, self.inset, self.look)
            return image
        if not strip:
            self._paint_token(image, face)
            return image
        self._paint_strip(image, face, strip * INDEX, round(strip * 0.15) + self.line // 2)
        top = self.size.head - self.inset
        below = pygame.Rect(0, top, image.width, image.height - top)
        if face == UNKNOWN:
            sign = self.text("?", min(below.size) * 0.62, self.outline)
            image.blit(sign, sign.get_rect(center=below.center))
            return image
        if pictured and rank(face) >= JACK and self._paint_court(image, face, below):
            return image
        if pictured and rank(face) in _PIPS:
            self._paint_pips(image, face, below)
        else:
            share = (0.62 if rank(face) == ACE else 0.5) if pictured else 0.86
            symbol = self._symbol(face, min(below.size) * share)
            lift = below.h * 0.05 if pictured else 0
            image.blit(symbol, symbol.get_rect(center=(below.centerx, below.centery - lift)))
        return image

    def _paint_token(self, image: Surface, face: Card) -> None:
        """A card too small for a strip: its rank in one corner, and its suit in the opposite one."""
        index, symbol = self._rank(face, image.height * 0.46), self._symbol(face, image.height * 0.54)
        image.blit(index, (0, 0))
        image.blit(symbol, symbol.get_rect(bottomright=image.size))

    def _paint_strip(self, image: Surface, face: Card, tall: float, top: int) -> None:
        """The rank on the left and the suit on the right. A rank too wide for the card is narrowed, never lowered."""
        w = self.size.w
        crowded = tall > w * 0.55
        side, top = max(0, round(w * (0.04 if crowded else 0.07)) - self.inset), max(0, top - self.inset)
        if face == UNKNOWN:
            image.blit(self.text("?", tall, self.look.ink(SPADES)), (side, top))
            return
        symbol, index = self._symbol(face, min(tall * 1.02, w * (0.37 if crowded else 0.39))), self._rank(face, tall)
        room = image.width - 2 * side - symbol.width - max(1, w // 30)
        if index.width > room > 0:
            index = pygame.transform.smoothscale(index, (room, index.height))
        image.blit(index, (side, top))
        image.blit(symbol, (image.width - side - symbol.width, top + round((tall - symbol.height) / 2)))

    def _paint_pips(self, image: Surface, face: Card, below: pygame.Rect) -> None:
        down_each_side, middle = _PIPS[rank(face)]
        pip = self._symbol(face, min(below.h * (0.2 if down_each_side == 4 else 0.225), self.size.w * 0.25))
        upturned = pygame.transform.flip(pip, False, True)
        reach = self.size.w * 0.225
        first = below.y + pip.height / 2 + below.h * 0.05
        span = below.bottom - pip.height / 2 - below.h * 0.055 - first
        places = [(0.0, y) for y in middle] + [(x, y) for y in _SIDES.get(down_each_side, ()) for x in (-reach, reach)]
        for x, y in places:
            image.blit(upturned if y > 0.51 else pip, pip.get_rect(center=(below.centerx + x, first + span * y)))

    def _paint_court(self, image: Surface, face: Card, below: pygame.Rect) -> bool:
        """The upper figure, large, where the whole two-headed picture would be too small to enjoy."""
        path = f"{self._art}/courts/{code(face)}.png"
        if not os.path.exists(path):
            self._without_art.add(face)
            return False
        margin = max(1, round(self.size.w * 0.07) - self.inset)
        frame = pygame.Rect(margin, below.y + self.line, below.w - 2 * margin, below.h - margin - self.line)
        picture = pygame.image.load(path)
        paper = blank(picture.width, min(picture.height, round(picture.width * frame.h / frame.w)))
        paper.fill(self.look.paper)
        paper.blit(picture, (0, 0))
        image.blit(solid(pygame.transform.smoothscale(paper, frame.size)), frame)
        pygame.draw.rect(image, mix(self.look.ink(suit(face)), self.look.paper, 0.35), frame, self.line)
        return True
