"""Measures new cards against others that could have come. Both are valued alike, so luck averages zero for anybody."""

from spider.rules.cards import Card, rank
from spider.rules.position import Position
from spider.rules.unknown import unnamed
from spider.rules.written import spare_faces
from spider.solver.task import Task

from .analysis import NARROW
from .lookahead import DRAWS, Draws
from .model import calibrated, new_planner
from .stretches import Reveal
from .visible import masked, unseen


def luck_of(reveal: Reveal) -> Task[float]:
    blind, shown = reveal
    if unnamed(shown):
        return 0.0
    planner = new_planner(shown.variant, NARROW)

    def chance(view: Position) -> float:
        planner.look_at(view, unseen(view))
        return calibrated(view, planner.search())

    pool = sorted(spare_faces(blind).elements(), key=lambda card: (rank(card), card))
    seed = sum(place * card for pile in blind.columns for place, card in enumerate(pile, 1))
    luck = chance(shown)
    for draw in Draws(seed).round():
        luck -= chance(masked(_imagined(blind, pool, draw))) / DRAWS
        yield 0.0
    return luck


def _imagined(position: Position, pool: list[Card], draw: list[float]) -> Position:
    """Gives each face-up unknown card a face from the pool. A dealt card can finish a run, and so turn up another."""
    left, fractions = list(pool), iter(draw)
    while waiting := unnamed(position):
        columns = list(position.columns)
        for column, _ in waiting:
            columns[column] = (*columns[column][:-1], left.pop(int(next(fractions) * len(left))))
        position = position._replace(columns=tuple(columns)).settled()
    return position
