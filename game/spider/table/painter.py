"""Draws a list of sprites, and only where it differs from the last list."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from spider.rules.cards import KING, rank

from .faces import BACK, Faces
from .felt import paint_felt
from .layout import Layout
from .look import Look
from .ornaments import SHADOW, Ornaments
from .shapes import blank, solid

CARD, DIM_CARD = "card", "dim"
_MOST_RECTS = 24
_THIN = 0.86  # of a full strip: any less would cut through the index


class Sprite(NamedTuple):
    depth: int
    kind: str  # CARD, DIM_CARD or one of the ornaments
    x: int
    y: int
    w: int
    h: int
    detail: int = 0  # a card's face, or an ornament's number
    shows: int = 0  # of a covered card, the height worth drawing


class Painter:
    def __init__(self, layout: Layout, look: Look, art: str) -> None:
        self.screen = solid(blank(layout.width, layout.height))
        self._cloth = solid(blank(layout.width, layout.height))
        paint_felt(self._cloth, look)
        self.faces = Faces(layout.card, layout.ratio, look, art)
        self.small = self.faces if layout.small == layout.card else Faces(layout.small, layout.ratio, look, art)
        self.ornaments = Ornaments(self.faces, self.small, layout.ratio)
        self._drawn: dict[Sprite, Rect] = {}
        self._stale = True

    def courts_arrived(self) -> None:
        self.faces.courts_arrived()
        self.small.courts_arrived()
        self._stale = True

    def paint(self, sprites: list[Sprite]) -> list[Rect]:
        """Returns the parts of the screen that changed."""
        before = self._drawn
        self._drawn = drawn = {sprite: before.get(sprite) or self._bounds(sprite) for sprite in sorted(sprites)}
        screen = self.screen.get_rect()
        if self._stale:
            damage, self._stale = [screen], False
        else:
            changed = [before[sprite] for sprite in before.keys() - drawn.keys()]
            changed += [drawn[sprite] for sprite in drawn.keys() - before.keys()]
            damage = _joined([rect.clip(screen) for rect in changed if rect.colliderect(screen)])
        order, bounds = list(drawn), list(drawn.values())
        for rect in damage:
            self.screen.set_clip(rect)
            self.screen.blit(self._cloth, rect, rect)
            for at in rect.collidelistall(bounds):
                self._draw(order[at], bounds[at])
        return damage

    def _bounds(self, sprite: Sprite) -> Rect:
        _, kind, x, y, w, h, _, shows = sprite
        pad = self.faces.pad if kind in (CARD, DIM_CARD) else self.ornaments.pad(kind)
        return Rect(x - pad, y - pad, w + 2 * pad, shows + pad if shows else h + 2 * pad)

    def _draw(self, sprite: Sprite, bounds: Rect) -> None:
        _, kind, x, y, w, h, detail, _ = sprite
        if kind == SHADOW:
            self._draw_shadow(bounds)
        elif kind not in (CARD, DIM_CARD):
            self.screen.blit(self.ornaments.image(kind, w, h, detail), bounds)
        elif (w, h) == self.faces.size[:2]:
            self._draw_card(self.faces, sprite)
        elif (w, h) == self.small.size[:2] and (detail == BACK or rank(detail) == KING):
            self._draw_card(self.small, sprite)
        else:
            self._draw_squeezed(Rect(x, y, w, h), detail)

    def _draw_shadow(self, bounds: Rect) -> None:
        """One card's, with its straight middle repeated, so that lifting a run of a new length paints nothing new."""
        image = self.ornaments.image(SHADOW, *self.faces.size[:2], 0)
        w, third = image.width, image.height // 3
        foot = bounds.bottom - third
        self.screen.blit(image, bounds, (0, 0, w, third))
        for y in range(bounds.y + third, foot, third):
            self.screen.blit(image, (bounds.x, y), (0, third, w, min(third, foot - y)))
        self.screen.blit(image, (bounds.x, foot), (0, image.height - third, w, third))

    def _draw_card(self, faces: Faces, sprite: Sprite) -> None:
        _, kind, x, y, w, h, face, shows = sprite
        pad, inset = faces.pad, faces.inset
        dim = kind == DIM_CARD
        rim = faces.dim_rim if dim else faces.rim
        self.screen.blit(rim, (x - pad, y - pad), (0, 0, w + 2 * pad, shows + pad if shows else h + 2 * pad))
        strip = shows - faces.size.corner
        if shows and face != BACK and strip < faces.size.strip * _THIN:
            paper = faces.dim_paper if dim else faces.look.paper
            self.screen.fill(
                paper, Rect(x + inset, y + inset, w - 2 * inset, shows - inset).clip(self.screen.get_clip())
            )
            for image, (dx, dy) in faces.small_index(face, strip):
                self.screen.blit(image, (x + dx, y + dy), (0, 0, w, shows - dy))
        elif shows and face == BACK and strip < w * 0.06:
            # Less than this would show only the white border.
            ground = Rect(x + inset, y + faces.line, w - 2 * inset, shows - faces.line)
            self.screen.fill(faces.look.back, ground.clip(self.screen.get_clip()))
        else:
            middle = faces.dim_middle(face) if dim else faces.middle(face)
            self.screen.blit(middle, (x + inset, y + inset), (0, 0, w, (shows or h) - inset))

    def _draw_squeezed(self, box: Rect, face: int) -> None:
        """A card that is turning or changing size passes too quickly to need smooth edges."""
        faces = self.faces
        inner = box.inflate(-2 * max(1, round(faces.inset * box.w / faces.size.w)), -2 * faces.inset)
        paper, radius, band = faces.look.paper, min(faces.size.radius, box.w // 4), 2 * faces.size.corner
        # Only the edges: filling is as dear as scaling, and the middle is about to be covered.
        for y in box.y, box.bottom - band:
            pygame.draw.rect(self.screen, paper, (box.x, y, box.w, band), border_radius=radius)
        for x in box.x, inner.right:
            pygame.draw.rect(self.screen, paper, (x, box.y + radius, inner.x - box.x, box.h - 2 * radius))
        if inner.w > 0 and inner.h > 0:
            self.screen.blit(_scaled(faces.middle(face), inner.size), inner)


def _scaled(image: Surface, size: tuple[int, int]) -> Surface:
    return solid(pygame.transform.scale(image, size))


def _joined(rects: list[Rect]) -> list[Rect]:
    """Joins rectangles wherever one costs no more to draw than the two did."""
    joined: list[Rect] = []
    for rect in sorted(rects, key=lambda rect: (rect.x, rect.y)):
        for at in reversed(rect.collidelistall(joined)):
            other = joined[at]
            union = rect.union(other)
            if union.w * union.h <= (rect.w * rect.h + other.w * other.h) * 1.1:
                rect = union
                del joined[at]
        joined.append(rect)
    return joined if len(joined) <= _MOST_RECTS else [joined[0].unionall(joined)]
