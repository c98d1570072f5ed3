"""A spider's web, as the card backs and the cloth wear it."""

import math

import pygame
from pygame import Surface

from .look import Colour
from .shapes import Point

_SPOKES = 12
_STEPS = 4  # straight pieces in the span between two spokes


def web(centre: Point, radius: float, rings: int, spoke_reach: float, stretch: float = 1) -> list[list[Point]]:
    """The threads. `stretch` makes the web taller than it is wide."""

    def at(spoke: float, reach: float) -> Point:
        angle = (spoke + 0.5) * math.tau / _SPOKES
        return centre[0] + math.cos(angle) * reach, centre[1] + math.sin(angle) * reach * stretch

    # Each span sags toward the hub.
    sags = [1 - 0.07 * math.sin(step % _STEPS * math.pi / _STEPS) for step in range(_STEPS * _SPOKES + 1)]
    threads = [[centre, at(spoke, spoke_reach)] for spoke in range(_SPOKES)]
    for ring in range(1, rings + 1):
        threads.append([at(step / _STEPS, radius * ring / rings * sag) for step, sag in enumerate(sags)])
    return threads


def draw_thread(image: Surface, points: list[Point], colour: Colour, width: int) -> None:
    for shift in range(width):
        pygame.draw.aalines(image, colour, False, [(x + shift * 0.7, y + shift * 0.7) for x, y in points])
