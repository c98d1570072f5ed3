"""Everything on the table that is not an upright card: slots, rings, shadows, the deck's count."""

import pygame
from pygame import Surface

from .faces import Faces
from .look import Colour, mix
from .marks import ARROW, BLAME, HELD, TARGET
from .shapes import CLEAR, Layer, blank, circle, filled, glow, rounded, sparse

SLOT, TRAY, PANEL, SHADOW, COUNT, TILTED = "slot", "tray", "panel", "shadow", "count", "tilted"

_ALARM = (255, 70, 60)
_MOST_KEPT = 16
_UP = [[(0.5, 0.18), (0.77, 0.5), (0.23, 0.5)], [(0.41, 0.4), (0.59, 0.4), (0.59, 0.79), (0.41, 0.79)]]


class Ornaments:
    def __init__(self, faces: Faces, small: Faces, ratio: float) -> None:
        self._faces, self._small, self._look = faces, small, faces.look
        self._stroke = max(2 * ratio, faces.size.w * 0.028) * (1.4 if faces.look.high_contrast else 1)
        self._line = max(1.0, ratio)
        self._kept: dict[tuple[str, int, int, int], Surface] = {}
        self.tilted: dict[int, Surface] = {}

    def pad(self, kind: str) -> int:
        if kind == SHADOW:
            return round(self._faces.size.w * 0.12) + 2
        return round(self._stroke * 2.2) if kind in (HELD, TARGET, BLAME) else int(kind in (SLOT, TRAY, PANEL))

    def image(self, kind: str, w: int, h: int, detail: int) -> Surface:
        if kind == TILTED:
            return self.tilted[detail]
        key = kind, w, h, detail
        image = self._kept.pop(key, None) or sparse(self._paint(kind, w, h, detail))
        self._kept[key] = image
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return image

    def tilt(self, number: int, face: int, degrees: float, scale: float) -> tuple[int, int]:
        """Makes the picture for a TILTED sprite, and returns its size."""
        if number not in self.tilted:
            self.tilted[number] = sparse(pygame.transform.rotozoom(self._faces.whole(face), degrees, scale))
        return self.tilted[number].size

    def _paint(self, kind: str, w: int, h: int, detail: int) -> Surface:
        if kind in (COUNT, ARROW):
            return self._badge(kind, w, detail)
        if kind == TRAY:
            return self._tray(w, detail)
        radius = (self._small if h == self._small.size.h else self._faces).size.radius
        return rounded(w, h, radius, self.pad(kind), self._layers(kind))

    def _tray(self, w: int, runs: int) -> Surface:
        """A slot for each run, each over the one before."""
        card = self._small.size
        slot, image = self._paint(SLOT, card.w, card.h, 0), blank(w + 2, card.h + 2)
        for run in range(runs):
            x = run * (w - card.w) // (runs - 1)
            image.fill(CLEAR, (x + card.radius, 0, card.w, card.h + 2))
            image.blit(slot, (x, 0), special_flags=pygame.BLEND_RGBA_MAX)
        return image

    def _layers(self, kind: str) -> list[Layer]:
        look, pad = self._look, self.pad(kind)
        if kind == SLOT:
            chalk: Colour = (0, 0, 0) if look.light else (255, 255, 255)
            return [(0, 0, (*chalk, 200 if look.high_contrast else 46)), (-self._line, 0, (0, 0, 0, 26))]
        if kind == PANEL:
            return [(0, 0, (*look.accent, 255)), (-self._line, 0, (*mix(look.felt_edge, (0, 0, 0), 0.45), 255))]
        if kind == SHADOW:
            return [*glow(pad * 0.65, pad * 0.3, (0, 0, 0), 84), (-self._faces.size.radius, 0, CLEAR)]
        colour, stroke = (_ALARM, self._stroke * 1.5) if kind == BLAME else (look.accent, self._stroke)
        ring: list[Layer] = [(stroke * 0.7, 0, (*colour, 255)), (-stroke * 0.3, 0, (*colour, 0))]
        return [*glow(pad, 0, colour, 150), *ring]

    def _badge(self, kind: str, size: int, number: int) -> Surface:
        accent = self._look.accent
        ink = (24, 22, 18) if sum(accent) > 400 else (255, 255, 255)
        ground, mark = (accent, ink) if kind == ARROW else (self._look.paper, (28, 32, 42))
        image = blank(size, size)
        image.fill((*ground, 0))
        image.blit(filled([circle(0.5, 0.5, 0.5)], size, ground), (0, 0))
        sign = filled(_UP, size, mark) if kind == ARROW else self._small.text(str(number), size * 0.54, mark)
        image.blit(sign, sign.get_rect(center=image.get_rect().center))
        return image
