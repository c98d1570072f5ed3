"""Do the grades hold for players who took no part in grading? docs/difficulty.md has the figures."""

import argparse
import random
from itertools import pairwise
from statistics import median

from spider.rules.deals import Deal
from spider.rules.game import Game
from spider.rules.variants import Variant
from spider.solver.codes import SINGLE
from spider.solver.fair.model import new_planner
from spider.solver.hints import follow
from spider.solver.peeking.grading import PANELS, plays_out
from spider.solver.peeking.proven import numbers
from spider.solver.task import finish
from tests.solver.people import by_habit

from .figures import Figure, report
from .solver import LONGEST_STEP_MS, _in_pyodide

HABIT_GAMES = 4  # a deal
TIMED_DEALS = 8
WIDTHS = {1: (1,), 2: (2, 5, 10), 4: (10, 20, 40)}


def habit(deal):
    dice = random.Random(deal.number)
    return [by_habit(deal, dice).position.won for _ in range(HABIT_GAMES)]


def model(deal):
    """Chooses among plans by the learned model, which no grader asks."""
    limits_by_width = (
        {
            "width": width,
            "patience": min(width, 4),
            "budget": 30 * width,
            "judged": 8,
            "cost_penalty": 0.007,
            "move_penalty": 0.002,
            "combined": SINGLE,
        }
        for width in WIDTHS[deal.variant.suits]
    )
    return [finish(plays_out(new_planner(deal.variant, limits), deal.opening())) for limits in limits_by_width]


def hints(deal):
    finish(follow(game := Game(deal)))
    return [game.position.won]


PLAYERS = {player.__name__: player for player in (habit, model, hints)}
# Habit hardly ever wins with more suits, and the hints hardly ever lose with fewer.
SUITS = {"habit": (1,), "model": (1, 2, 4), "hints": (4,)}


def figures(name):
    for suits in SUITS[name]:
        variant, rates = Variant("spider", suits), {}
        for each in PANELS[suits].grades:
            games = [won for number in numbers(variant, each) for won in PLAYERS[name](Deal(variant, number))]
            rates[each] = 100 * sum(games) / len(games)
        detail = ", ".join(f"{each} {rate:.0f}%" for each, rate in rates.items()) + f"; {len(games)} games each"
        step = max(harder - easier for easier, harder in pairwise(rates.values()))
        yield Figure(f"{variant.id}, {name}: least change to the next grade", step, -8, "pt", detail)


def pyodide():
    for suits in PANELS:
        found = _in_pyodide(f"__import__('grading_probes').grading_times({suits}, {TIMED_DEALS}, clock)")
        times, (first, *steps) = found["times"], found["steps"]
        yield Figure(f"spider{suits}, Pyodide: slowest deal", max(times), 700, "ms", f"median {median(times):.0f} ms")
        detail = f"the first, which loads the core and the model, {first:.0f} ms"
        yield Figure(f"spider{suits}, Pyodide: longest later step", max(steps), LONGEST_STEP_MS, "ms", detail)


def main(argv: list[str]) -> int:
    parts = [*PLAYERS, "pyodide"]
    parser = argparse.ArgumentParser(prog="./build.sh bench grading")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)} (default: all)")
    names = parser.parse_args(argv).parts or parts
    if not set(names) <= set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    return report(figure for name in names for figure in (figures(name) if name in PLAYERS else pyodide()))
