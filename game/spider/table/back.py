"""The back of a card: a web spun on a coloured ground."""

import math

import pygame
from pygame import Surface

from .layout import CardSize
from .look import Look, mix
from .shapes import CLEAR, Point, rounded

_SPOKES = 12


def paint_back(image: Surface, size: CardSize, inset: int, look: Look) -> None:
    """`image` is the card without the `inset` along its edges."""
    border = max(0, round(size.w * 0.04) - inset)
    ground = image.get_rect().inflate(-2 * border, -2 * border)
    image.fill(look.back, ground)
    image.set_clip(ground)
    if not look.high_contrast:
        _spin(image, ground.center, size, look)
    image.set_clip(None)
    pad = border + 1
    frame = rounded(
        *ground.size, max(1, size.radius // 2), pad, [(3 * pad, 0, (*look.paper, 255)), (0, 0, (*look.paper, 0))]
    )
    frame.fill(CLEAR, frame.get_rect().inflate(-2 * (pad + size.radius), -2 * (pad + size.radius)))
    image.blit(frame, (ground.x - pad, ground.y - pad))


def _spin(image: Surface, centre: Point, size: CardSize, look: Look) -> None:
    silk = mix(look.back, (255, 240, 214), 0.42)
    width = max(1, round(size.w / 170))

    def at(spoke: float, reach: float) -> Point:
        angle = (spoke + 0.5) * math.tau / _SPOKES
        return centre[0] + math.cos(angle) * reach, centre[1] + math.sin(angle) * reach * 1.15

    def thread(points: list[Point]) -> None:
        for shift in range(width):
            pygame.draw.aalines(image, silk, False, [(x + shift * 0.7, y + shift * 0.7) for x, y in points])

    for spoke in range(_SPOKES):
        thread([centre, at(spoke, size.h)])
    rings = 7 if size.pictured else 5
    for ring in range(1, rings + 1):
        reach = size.h * 0.56 * ring / rings
        # Each span sags toward the hub.
        thread([at(step / 4, reach * (1 - 0.07 * math.sin(step % 4 * math.pi / 4))) for step in range(4 * _SPOKES + 1)])
    pygame.draw.aacircle(image, mix(look.back, (255, 240, 214), 0.85), centre, max(1.5, size.w * 0.035))
