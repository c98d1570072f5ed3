"""How hard a deal is: how many of a panel of varied players, who see no hidden card, win it."""

from __future__ import annotations

from typing import NamedTuple

from spider.rules.position import Position
from spider.rules.shuffle import splitmix64
from spider.rules.variants import Variant
from spider.solver import core
from spider.solver.codes import SINGLE
from spider.solver.fair.model import SearchLimits, network, quick_plan
from spider.solver.fair.visible import masked
from spider.solver.task import Task, part
from spider.solver.weights import fitted, hint_weights, kind_of, traits

from .search import QUICK, solve

PLAYERS = 20


class Panel(NamedTuple):
    widths: tuple[int, ...]  # of the players' searches, in turn
    whim: float  # how far a player's taste for each trait may stray from the panel's row of weights
    grades: dict[str, range]  # the wins for each grade; a deal between two has none


# The more suits, the stronger the players, so that they neither win nor lose nearly every deal.
PANELS = {
    1: Panel((1,), 1.0, {"easy": range(18, 21), "medium": range(12, 16), "hard": range(10)}),
    2: Panel((3, 4, 6, 9, 12), 0.3, {"easy": range(14, 21), "medium": range(8, 12), "hard": range(6)}),
    4: Panel((12, 16, 24, 32, 48), 0.2, {"easy": range(10, 21), "medium": range(4, 8), "hard": range(2)}),
}


def grade(opening: Position) -> Task[str | None]:
    """For Spider without options. None if the deal lies between grades, or no win was found."""
    won = yield from wins(opening)
    found = next((name for name, band in PANELS[opening.variant.suits].grades.items() if won in band), None)
    # A player's win is a proof, as the rules played it.
    is_proven = won or (yield from part(solve(opening, QUICK), 1.0, 1.0)).kind == "winnable"
    return found if is_proven else None


def wins(opening: Position) -> Task[int]:
    won = 0
    for seat in range(PLAYERS):
        if (yield from part(plays_out(_player(opening.variant, seat), opening), seat / PLAYERS, seat / PLAYERS)):
            won += 1
    return won


def plays_out(planner: core.Planner, position: Position) -> Task[bool]:
    """Whether it wins, with no undo. Each plan makes progress, so the game ends."""
    while not position.won:
        plays = quick_plan(planner, masked(position))
        if not plays:
            return False
        for play in plays:
            position = position.play(play)
        yield 0.0
    return True


def _player(variant: Variant, seat: int) -> core.Planner:
    """It goes by costs of its own and not by the model, so that better hints change no grade."""
    panel, dice = PANELS[variant.suits], splitmix64(seat)
    width = panel.widths[seat % len(panel.widths)]
    tastes = [1 + panel.whim * (next(dice) % 201 / 100 - 1) for _ in traits()]
    row = tuple(weight * taste for weight, taste in zip(fitted(f"panel-{variant.suits}"), tastes * 2, strict=True))
    limits: SearchLimits = {
        "width": width,
        "combined": SINGLE,
        "patience": min(width, 5),
        "budget": 40 * width,
        "judged": 1,
        "cost_penalty": 1e6,
        "move_penalty": 0,
    }
    return core.Planner(variant, kind_of(variant), hint_weights(variant, row), network(), limits)
