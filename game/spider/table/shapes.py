"""Smooth shapes. pygame's own are jagged, so these are drawn large and scaled down."""

import math
from collections.abc import Sequence

import pygame
from pygame import Surface

from spider.rules.cards import CLUBS, DIAMONDS, HEARTS, SPADES

from .look import Colour

Point = tuple[float, float]
Paint = tuple[int, int, int, int]
# One rounded rectangle: how far it reaches past the box, how far down it is shifted, and its paint.
Layer = tuple[float, float, Paint]

CLEAR = (0, 0, 0, 0)
_FINE = 4
_CANVAS_ORDER = (0xFF, 0xFF00, 0xFF0000, 0xFF000000)


def blank(w: int, h: int) -> Surface:
    """Transparent, with its bytes in the order of a browser's canvas."""
    return Surface((max(1, w), max(1, h)), pygame.SRCALPHA, 32, _CANVAS_ORDER)


def solid(image: Surface) -> Surface:
    """Blits of it become plain copies."""
    image.set_alpha(None)
    return image


def sparse(image: Surface) -> Surface:
    """Run-length encodes it: pygame's own alpha blitter is thirty times slower on wasm. Blit it only to the screen."""
    image.set_alpha(255, pygame.RLEACCEL)
    return image


def rounded(w: int, h: int, radius: int, pad: int, layers: Sequence[Layer]) -> Surface:
    """Rounded rectangles about a w × h box, each replacing what is under it, with `pad` to spare all round."""
    corner = min(2 * pad + radius, (min(w, h) + 2 * pad - 1) // 2)
    side = 2 * corner + 1
    fine = _FINE if side < 90 else 2
    large = blank(side * fine, side * fine)
    large.fill((*layers[0][2][:3], 0))
    for reach, drop, paint in layers:
        start, span = round((pad - reach) * fine), round((side - 2 * (pad - reach)) * fine)
        box = (start, start + round(drop * fine), span, span)
        pygame.draw.rect(large, paint, box, border_radius=max(0, round((radius + reach) * fine)))
    return _stretched(solid(pygame.transform.smoothscale(large, (side, side))), w + 2 * pad, h + 2 * pad)


def _stretched(model: Surface, w: int, h: int) -> Surface:
    """The model's corners, with its middle row and column drawn out between them."""
    corner = model.width // 2
    image = blank(w, h)
    spans = [
        ((0, corner, 0, corner), (corner, 1, corner, size - 2 * corner), (corner + 1, corner, size - corner, corner))
        for size in (w, h)
    ]
    for from_x, from_w, x, to_w in spans[0]:
        for from_y, from_h, y, to_h in spans[1]:
            if from_w == from_h == 1:
                image.fill(model.get_at((from_x, from_y)), (x, y, to_w, to_h))
            else:
                part = model.subsurface((from_x, from_y, from_w, from_h))
                image.blit(solid(pygame.transform.scale(part, (to_w, to_h))), (x, y))
    return image


def glow(reach: float, drop: float, colour: Colour, strength: int) -> list[Layer]:
    """Layers that fade outwards, for a shadow or a halo."""
    steps = max(2, min(10, round(reach * 1.5)))
    return [
        (reach * (1 - step / steps), drop, (*colour, round(strength * ((step + 1) / steps) ** 2)))
        for step in range(steps)
    ]


def filled(outlines: Sequence[Sequence[Point]], size: int, colour: Colour) -> Surface:
    """Outlines given in the unit square."""
    span = size * (_FINE if size < 80 else 2)
    large = blank(span, span)
    large.fill((*colour, 0))
    for outline in outlines:
        pygame.draw.polygon(large, colour, [(x * (span - 1), y * (span - 1)) for x, y in outline])
    return pygame.transform.smoothscale(large, (size, size))


def suit_symbol(suit: int, size: int, colour: Colour) -> Surface:
    halves = [_curve(points) for points in _SUIT_HALVES[suit]]
    outlines = [half + [(1 - x, y) for x, y in reversed(half)] for half in halves]
    if suit == CLUBS:
        outlines += [circle(0.5, 0.205, 0.205), circle(0.205, 0.6, 0.205), circle(0.795, 0.6, 0.205)]
    return filled(outlines, size, colour)


def circle(x: float, y: float, radius: float) -> list[Point]:
    angles = (step * math.tau / 40 for step in range(40))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _curve(points: Sequence[Point]) -> list[Point]:
    """Cubic Béziers joined end to end."""
    curve = [points[0]]
    for at in range(0, len(points) - 1, 3):
        (ax, ay), (bx, by), (cx, cy), (dx, dy) = points[at : at + 4]
        for step in range(1, 11):
            t, u = step / 10, 1 - step / 10
            a, b, c, d = u**3, 3 * u * u * t, 3 * u * t * t, t**3
            curve.append((a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy))
    return curve


# The right half of each symbol, from the top. The club's leaves stand well apart, so it never passes for a spade.
_STEM = ((0.525, 0.55), (0.525, 0.78), (0.56, 0.92), (0.68, 1.0))
_SUIT_HALVES: dict[int, Sequence[Sequence[Point]]] = {
    SPADES: (
        ((0.5, 0), (0.6, 0.19), (0.9, 0.33), (0.9, 0.56), (0.9, 0.8), (0.61, 0.84), (0.5, 0.65)),
        _STEM,
    ),
    HEARTS: (((0.5, 0.24), (0.58, -0.05), (0.97, -0.03), (0.97, 0.3), (0.97, 0.56), (0.64, 0.74), (0.5, 0.99)),),
    DIAMONDS: (((0.5, 0), (0.61, 0.18), (0.75, 0.36), (0.9, 0.5), (0.75, 0.64), (0.61, 0.82), (0.5, 1)),),
    CLUBS: (((0.54, 0.38), (0.52, 0.52), (0.54, 0.56), (0.64, 0.54), (0.64, 0.57), (0.64, 0.6), (0.62, 0.64)), _STEM),
}
