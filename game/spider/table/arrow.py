"""A hint's arrow."""

import math

import pygame
from pygame import Surface

from .layout import Box
from .look import Colour
from .shapes import Point

Curve = tuple[Point, Point, Point]  # a quadratic Bézier: the tail, the bend and the tip

_STEPS = 32


class ArrowShape:
    """Drawn straight on to the screen, as a picture that spanned the table would take a whole frame to make."""

    def __init__(self, curve: Curve, width: float, colour: Colour, edge: Colour) -> None:
        # With a contrasting edge, to be seen on cards and on felt alike.
        outer = _outline(curve, width, max(1, width * 0.2))
        self._layers = (outer, edge), (_outline(curve, width, 0), colour)
        xs, ys = zip(*outer, strict=True)
        self.box = Box(int(min(xs)) - 2, int(min(ys)) - 2, int(max(xs) - min(xs)) + 5, int(max(ys) - min(ys)) + 5)

    def draw(self, screen: Surface) -> None:
        for outline, paint in self._layers:
            pygame.draw.polygon(screen, paint, [(round(x), round(y)) for x, y in outline])
            pygame.draw.aalines(screen, paint, True, outline)


def _outline(curve: Curve, width: float, grown: float) -> list[Point]:
    """Points are complex numbers here, so that turning a quarter is multiplying by 1j."""
    tail, bend, tip = (complex(*point) for point in curve)
    shares = (step / _STEPS for step in range(_STEPS + 1))
    path = [(1 - t) ** 2 * tail + 2 * t * (1 - t) * bend + t * t * tip for t in shares]
    head = width * 2.9
    shaft = [tail, *(point for point in path[1:] if abs(tip - point) > head * 1.1)]
    ahead = _unit(tip - shaft[-1])
    neck = tip - ahead * (head + grown)
    ways = [_unit(after - point) for point, after in zip(shaft, [*shaft[1:], tip], strict=True)]
    sides = [way * 1j * (width * (0.32 + 0.18 * at / len(ways)) + grown) for at, way in enumerate(ways)]
    side, barb = ahead * 1j * (width * 0.5 + grown), ahead * 1j * (head * 0.56 + grown * 1.7)
    points = [
        *(point + across for point, across in zip(shaft, sides, strict=True)),
        *(neck + side, neck + barb, tip + ahead * grown * 2, neck - barb, neck - side),
        *(point - across for point, across in zip(reversed(shaft), reversed(sides), strict=True)),
        *(tail - sides[0] * complex(math.cos(turn), -math.sin(turn)) for turn in (0.6, 1.25, 1.9, 2.55)),
    ]
    return [(point.real, point.imag) for point in points]


def _unit(way: complex) -> complex:
    return way / abs(way) if way else 1
