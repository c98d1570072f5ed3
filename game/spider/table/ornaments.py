"""Everything on the table that is not an upright card: slots, rings, arrows, shadows, the deck's count."""

import pygame
from pygame import Surface

from .arrow import ArrowShape, Curve, TrailShape
from .faces import Faces
from .layout import Box, Layout
from .look import Colour, mix
from .marks import BLAME, HELD, TARGET
from .shapes import CLEAR, Layer, blank, circle, filled, glow, rounded, sparse

SLOT, PANEL, SHADOW, TILTED, ARROW = "slot", "panel", "shadow", "tilted", "arrow"
COUNT, STEPS = "count", "steps"  # numbers: of deals left, and of the moves that a sequence takes
MOVED, FOUND = "moved", "ringed"  # rings without a glow. FOUND sorts after the lit card that it shares a depth with.

_ALARM = (255, 70, 60)
_MOST_KEPT = 24


class Ornaments:
    def __init__(self, faces: Faces, layout: Layout) -> None:
        self._faces, self._layout, self._look = faces, layout, faces.look
        bold = faces.look.high_contrast or faces.look.large_print
        self._stroke = max(2 * layout.ratio, faces.size.w * 0.028) * (1.4 if bold else 1)
        self._line = max(1.0, layout.ratio)
        self._kept: dict[tuple[str, int, int, int], Surface] = {}
        self.tilted: dict[int, Surface] = {}
        self.arrows: dict[int, ArrowShape | TrailShape] = {}

    def pad(self, kind: str) -> int:
        if kind == SHADOW:
            return round(self._faces.size.w * 0.12) + 2
        if kind in (MOVED, FOUND):
            return round(self._stroke) + 1
        return round(self._stroke * 2.2) if kind in (HELD, TARGET, BLAME) else int(kind in (SLOT, PANEL))

    def shape_arrows(self, curves: list[Curve], trails: list[Curve]) -> list[tuple[int, Box]]:
        """Makes the shapes for ARROW sprites, in place of any others. Returns the number and the place of each."""
        width = max(5 * self._layout.ratio, self._faces.size.w * 0.085) * (1.25 if self._look.large_print else 1)
        self.arrows = {hash(curve): ArrowShape(curve, width, self._look.accent, self._on_accent) for curve in curves}
        self.arrows |= {hash((curve, BLAME)): TrailShape(curve, width, _ALARM) for curve in trails}
        return [(number, arrow.box) for number, arrow in self.arrows.items()]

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

    @property
    def _on_accent(self) -> Colour:
        return (24, 22, 18) if sum(self._look.accent) > 400 else (255, 255, 255)

    def _paint(self, kind: str, w: int, h: int, detail: int) -> Surface:
        if kind in (COUNT, STEPS):
            return self._badge(kind, w, detail)
        layout = self._layout
        card = next((size for size in (layout.small, layout.run_card) if size[:2] == (w, h)), layout.card)
        return rounded(w, h, card.radius, self.pad(kind), self._layers(kind))

    def _layers(self, kind: str) -> list[Layer]:
        look, pad = self._look, self.pad(kind)
        if kind == SLOT:
            chalk: Colour = (0, 0, 0) if look.light else (255, 255, 255)
            return [(0, 0, (*chalk, 200 if look.high_contrast else 38)), (-self._line, 0, (0, 0, 0, 26))]
        if kind == PANEL:
            return [(0, 0, (*look.accent, 255)), (-self._line, 0, (*mix(look.felt_edge, (0, 0, 0), 0.45), 255))]
        if kind == SHADOW:
            return [*glow(pad * 0.65, pad * 0.3, (0, 0, 0), 84), (-self._faces.size.radius, 0, CLEAR)]
        if kind == MOVED:
            return [(self._stroke * 0.6, 0, (*look.accent, 215)), (-self._faces.line, 0, (*look.accent, 0))]
        if kind == FOUND:
            ink = look.ink(0)
            return [(self._stroke * 0.8, 0, (*look.accent, 255)), (0, 0, (*ink, 255)), (-self._line, 0, (*ink, 0))]
        colour, stroke = (_ALARM, self._stroke * 1.5) if kind == BLAME else (look.accent, self._stroke)
        ring: list[Layer] = [(stroke * 0.7, 0, (*colour, 255)), (-stroke * 0.3, 0, (*colour, 0))]
        return [*glow(pad, 0, colour, 150), *ring]

    def _badge(self, kind: str, size: int, number: int) -> Surface:
        ground, ink = (self._look.accent, self._on_accent) if kind == STEPS else (self._look.paper, (28, 32, 42))
        image = blank(size, size)
        image.fill((*ground, 0))
        if kind == STEPS:
            image.blit(filled([circle(0.5, 0.5, 0.5)], size, ink), (0, 0))
        image.blit(filled([circle(0.5, 0.5, 0.46 if kind == STEPS else 0.5)], size, ground), (0, 0))
        sign = self._faces.text(str(number), size * (0.54 if number < 10 else 0.46), ink)
        image.blit(sign, sign.get_rect(center=image.get_rect().center))
        return image
