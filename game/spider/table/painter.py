"""Draws a list of sprites, and only where it differs from the last list."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from spider.rules.cards import KING, rank

from .faces import BACK, DIM, LIT, PLAIN, Faces
from .felt import paint_felt, print_wordmark
from .layout import INDEX, Layout
from .look import Look
from .ornaments import ARROW, SHADOW, Ornaments
from .shapes import blank, solid

_TONES = (PLAIN, DIM, LIT)
_MOST_RECTS = 24


class Sprite(NamedTuple):
    depth: int
    kind: str  # the tone of a card, or one of the ornaments
    x: int
    y: int
    w: int
    h: int
    detail: int = 0  # a card's face, or an ornament's number
    shows: int = 0  # of a covered card, the height worth drawing
    rank_height: int = 0  # if not the card's own


class Painter:
    def __init__(self, layout: Layout, look: Look, art: str) -> None:
        self.screen = solid(blank(layout.width, layout.height))
        self._cloth = solid(blank(layout.width, layout.height))
        paint_felt(self._cloth, look)
        print_wordmark(self._cloth, layout.field, look, art)
        self.faces = Faces(layout.card, layout.ratio, look, art)
        self.small = Faces(layout.small, layout.ratio, look, art)
        self.runs = Faces(layout.run_card, layout.ratio, look, art)
        self.ornaments = Ornaments(self.faces, layout)
        self._drawn: dict[Sprite, Rect] = {}
        self._stale = True

    def courts_arrived(self) -> None:
        self.faces.courts_arrived()
        self.runs.courts_arrived()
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
        _, kind, x, y, w, h, _, shows, _ = sprite
        pad = self.faces.pad if kind in _TONES else self.ornaments.pad(kind)
        return Rect(x - pad, y - pad, w + 2 * pad, shows + pad if shows else h + 2 * pad)

    def _draw(self, sprite: Sprite, bounds: Rect) -> None:
        _, kind, x, y, w, h, detail, _, _ = sprite
        if kind == SHADOW:
            self._draw_shadow(bounds)
        elif kind == ARROW:
            self.ornaments.arrows[detail].draw(self.screen)
        elif kind not in _TONES:
            self.screen.blit(self.ornaments.image(kind, w, h, detail), bounds, (0, 0, *bounds.size))
        elif (w, h) == self.faces.size[:2]:
            self._draw_card(self.faces, sprite)
        elif (w, h) == self.small.size[:2] and detail == BACK:
            self._draw_card(self.small, sprite)
        elif (w, h) == self.runs.size[:2] and rank(detail) == KING:
            self._draw_card(self.runs, sprite)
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
        _, tone, x, y, w, h, face, shows, index = sprite
        pad, inset, screen = faces.pad, faces.inset, self.screen
        screen.blit(faces.rim(tone), (x - pad, y - pad), (0, 0, w + 2 * pad, shows + pad if shows else h + 2 * pad))
        tall, strip = (shows or h) - inset, (shows or h) - faces.size.corner
        if face == BACK and strip < w * 0.09:
            # The usual border would fill so thin a strip. A fine pale edge over a band of colour can be counted.
            clip, edge, side = screen.get_clip(), max(faces.line, strip // 4), faces.size.radius // 2
            screen.fill(faces.look.paper, clip.clip(x + side, y, w - 2 * side, edge))
            screen.fill(faces.look.back, clip.clip(x + inset, y + edge, w - 2 * inset, shows - edge))
        elif face == BACK or not (index or strip < faces.size.strip * INDEX):
            screen.blit(faces.middle(face, tone), (x + inset, y + inset), (0, 0, w, tall))
        else:
            # A strip that has folded away shows no rank, rather than part of one.
            picture = faces.head(face, tone, index if strip > index * 1.15 + faces.line else 0)
            head = faces.size.head - inset if strip > faces.size.head else tall
            screen.blit(picture, (x + inset, y + inset), (0, 0, w, head))
            if head < tall:
                screen.blit(faces.middle(face, tone), (x + inset, y + inset + head), (0, head, w, tall - head))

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
