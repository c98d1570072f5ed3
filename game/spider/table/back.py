"""The back of a card: a web spun on a coloured ground."""

import pygame
from pygame import Surface

from .layout import CardSize
from .look import Look, mix
from .shapes import CLEAR, Point, rounded
from .web import draw_thread, web

_HUB = (236, 204, 130)


def paint_back(image: Surface, size: CardSize, inset: int, look: Look) -> None:
    """`image` is the card without the `inset` along its edges."""
    border = max(0, round(size.w * 0.03) - inset)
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
    silk = mix(look.back, (255, 240, 214), 0.3)
    rings = 7 if size.pictured else 5
    for thread in web(centre, size.h * 0.56, rings, spoke_reach=size.h, stretch=1.15):
        draw_thread(image, thread, silk, max(1, round(size.w / 170)))
    pygame.draw.aacircle(image, _HUB, centre, max(1.5, size.w * 0.035))
