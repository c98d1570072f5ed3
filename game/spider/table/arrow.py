"""A hint's arrow, and the dotted trail of a move that the review disagrees with."""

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


class TrailShape:
    def __init__(self, curve: Curve, width: float, colour: Colour) -> None:
        *path, self._end = _path(curve)
        self._radius, self._arm, self._colour = width * 0.5, width * 1.4, colour
        self._dots: list[complex] = []
        for point in path:
            if all(abs(point - other) > 1.9 * width for other in (*self._dots[-1:], self._end)):
                self._dots.append(point)
        pad, points = round(2.5 * width), [*path, self._end]
        xs, ys = [round(point.real) for point in points], [round(point.imag) for point in points]
        self.box = Box(min(xs) - pad, min(ys) - pad, max(xs) - min(xs) + 2 * pad, max(ys) - min(ys) + 2 * pad)

    def draw(self, screen: Surface) -> None:
        """With a dark edge, to be seen on red cards too."""
        for radius, paint in (self._radius * 1.5, (24, 22, 18)), (self._radius, self._colour):
            for dot in self._dots:
                pygame.draw.aacircle(screen, paint, (dot.real, dot.imag), radius)
            for way in _unit(1 + 1j), _unit(1 - 1j):
                along, across = way * (self._arm + radius), way * 1j * radius
                corners = (
                    self._end + corner for corner in (along + across, along - across, -along - across, across - along)
                )
                pygame.draw.polygon(screen, paint, [(corner.real, corner.imag) for corner in corners])


def _path(curve: Curve) -> list[complex]:
    """Points are complex numbers here, so that turning a quarter is multiplying by 1j."""
    tail, bend, tip = (complex(*point) for point in curve)
    shares = (step / _STEPS for step in range(_STEPS + 1))
    return [(1 - t) ** 2 * tail + 2 * t * (1 - t) * bend + t * t * tip for t in shares]


def _outline(curve: Curve, width: float, grown: float) -> list[Point]:
    path = _path(curve)
    tail, tip = path[0], path[-1]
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
