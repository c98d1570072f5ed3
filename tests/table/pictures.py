"""Reading what the table drew."""

import pygame


def pixels(surface, box=None):
    return pygame.image.tobytes(surface.subsurface(box) if box else surface, "RGB")


def rank_ink(table, strip):
    """The box round the ink of a card's rank, within its strip, or None if it shows none."""
    card, rim = table.layout.card, round(1.5 * table.layout.ratio)
    # Leaves out the card's outline, the felt at its corners, and the suit.
    side = max(rim, card.radius // 2)
    part = table.screen.subsurface(strip.x + side, strip.y + rim, card.w // 2 - side, min(strip.h, card.strip) - rim)
    ink = pygame.mask.from_threshold(part, table.look.ink(0), (40, 40, 40))
    ink.draw(pygame.mask.from_threshold(part, table.look.ink(1), (50, 50, 50)), (0, 0))
    boxes = ink.get_bounding_rects()
    return boxes[0].unionall(boxes).move(side, rim) if boxes else None
