"""The win: the finished runs fly out and settle into a pinwheel, one arm a run."""

import math

from spider.rules.cards import KING, face

from . import timing
from .layout import Box
from .motion import AIRBORNE, ease
from .ornaments import TILTED, Ornaments
from .painter import Sprite
from .placement import Placement

_CURL = 1.05  # radians that an arm bends from hub to tip


class Celebration:
    def __init__(self, placement: Placement, start: float, pace: float) -> None:
        layout, runs = placement.layout, placement.position.runs
        self._placement, self._start, self._pace = placement, start, pace
        self._landed: list[Sprite] = []
        # The rest of the table is for the dialog: below it when upright, beside it when sideways.
        w, h = layout.width, layout.height - layout.top
        beside = Box(layout.field.x, layout.top, w * (14 if layout.sideways else 16) // 25, h)
        stage = Box(0, layout.top, w, min(w, h * 3 // 5)) if h > w else beside
        radius = min(stage.w, stage.h) * 0.41
        self._scale = min(1.0, radius * 0.3 / layout.card.h)
        self._places = []
        for step in range(KING):
            share = step / (KING - 1)
            for arm, run in enumerate(runs):
                angle = math.tau * arm / len(runs) + _CURL * share
                reach = radius * (0.2 + 0.8 * share)
                x, y = stage.x + stage.w / 2 + math.sin(angle) * reach, stage.y + stage.h / 2 - math.cos(angle) * reach
                # Aces go first and lie innermost, so that each arm ends in its King.
                self._places.append((run[-1 - step], x, y, -math.degrees(angle + 0.55 * share)))

    @property
    def end(self) -> float:
        return self._start + (len(self._places) * timing.WIN_STAGGER + timing.WIN) * self._pace

    @property
    def over(self) -> bool:
        return len(self._landed) == len(self._places)

    def sprites(self, ornaments: Ornaments, now: float) -> list[Sprite]:
        flying: list[Sprite] = []
        small = self._placement.layout.run_card
        for order in range(len(self._landed), len(self._places)):
            begun = now - self._start - order * timing.WIN_STAGGER * self._pace
            if self._pace and begun < 0:
                break
            share = min(1, begun / (timing.WIN * self._pace)) if self._pace else 1
            card, x, y, degrees = self._places[order]
            home = self._placement.poses[card]
            w, h = ornaments.tilt(order, face(card), degrees, self._scale)
            x += (home.x + small.w / 2 - x) * (1 - ease(share))
            y += (home.y + small.h / 2 - y) * (1 - ease(share))
            sprite = Sprite(2 * AIRBORNE + order, TILTED, round(x - w / 2), round(y - h / 2), w, h, order)
            (self._landed if share == 1 else flying).append(sprite)
        return self._landed + flying
