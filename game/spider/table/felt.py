"""The cloth: a soft vignette with a fine grain that hides its bands, and the game's name printed on it."""

import pygame
from pygame import Surface

from spider.rules.shuffle import splitmix64

from .layout import Box
from .look import Colour, Look, mix
from .shapes import blank, solid
from .web import draw_thread, web

_SHADES = 48
_GRAIN = 6
_SMALLEST_EM = 12


def paint_felt(cloth: Surface, look: Look) -> None:
    """Tiles of one shade each: a tenth of the time that scaling a gradient takes on wasm."""
    w, h = cloth.size
    side = max(8, max(w, h) // 88)
    grain = _grain(side, 0 if look.high_contrast else _GRAIN)
    tiles = [_tile(grain, mix(look.felt, look.felt_edge, shade / _SHADES)) for shade in range(_SHADES + 1)]
    across = [(x, ((x + side / 2) / w * 2 - 1) ** 2 * _SHADES * 0.5) for x in range(0, w, side)]
    for y in range(0, h, side):
        down = (((y + side / 2) / h - 0.42) / 0.6) ** 2 * _SHADES * 0.48
        cloth.fblits([(tiles[min(_SHADES, int(far + down))], (x, y)) for x, far in across])


def print_wordmark(cloth: Surface, field: Box, look: Look, art: str) -> None:
    """Tone on tone, in the lower part of the field, which the cards seldom reach."""
    em = round(min(field.w * 0.125, field.h * 0.105))
    if em < _SMALLEST_EM or look.high_contrast:
        return
    x, y = field.x + field.w // 2, field.y + round(field.h * 0.7)
    ink = look.felt_edge if look.light else mix(look.felt, look.paper, 0.07)
    for thread in web((x, y - em * 1.08), em * 0.5, 3, spoke_reach=em * 0.6):
        draw_thread(cloth, thread, ink, max(1, round(em / 48)))
    pygame.font.init()
    name = pygame.font.Font(f"{art}/wordmark.ttf", em).render("Spider", True, ink)
    cloth.blit(name, name.get_rect(center=(x, y)))


def _grain(side: int, depth: int) -> Surface:
    numbers = splitmix64(side)
    noise = b"".join(next(numbers).to_bytes(8) for _ in range(side * side // 8 + 1))[: side * side]
    pixels = bytearray(side * side * 4)
    pixels[0::4] = pixels[1::4] = pixels[2::4] = noise.translate(bytes(level * depth // 256 for level in range(256)))
    return pygame.image.frombuffer(pixels, (side, side), "RGBA")


def _tile(grain: Surface, shade: Colour) -> Surface:
    tile = blank(*grain.size)
    tile.fill([max(0, channel - _GRAIN // 2) for channel in shade])
    tile.blit(grain, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    return solid(tile)
