"""pygame's `__init__` in the browser. The original imports some fifty modules that the game has no use for."""

from pygame.base import *  # noqa: F403  (this also adds the modules of pygame_modules.c to the package)
from pygame.color import Color as Color
from pygame.constants import *  # noqa: F403
from pygame.font import Font as Font
from pygame.rect import FRect as FRect
from pygame.rect import Rect as Rect
from pygame.surface import Surface as Surface
