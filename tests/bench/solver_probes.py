"""Measurements of the coach that run both natively and in Pyodide, so they import only the game."""

import gc
import random

from spider.rules.deals import Deal
from spider.rules.game import Game
from spider.rules.variants import Variant
from spider.solver import hints
from spider.solver.peeking.search import DEFAULT, solve
from spider.solver.task import finish

FIRST_NUMBER = 5_000_001  # no deal near this was used for training or is shipped


def deals(variant, count):
    return (Deal(variant, FIRST_NUMBER + at) for at in range(count))


def timed(task, steps, clock):
    """The task's result and its time in ms. The time of each step is added to `steps`."""
    total = 0.0
    while True:
        start = clock()
        try:
            next(task)
        except StopIteration as stop:
            return stop.value, total + (clock() - start) * 1000
        finally:
            steps.append((clock() - start) * 1000)
            total += steps[-1]


def hint_times(suits, count, clock):
    """Every tenth position of games that follow the hints, and the same after a random move."""
    found = {"hint": [], "none": [], "steps": [], "answers": []}
    chance = random.Random(suits)
    for deal in deals(Variant(suits=suits), count):
        plays = finish(hints.follow(Game(deal)))
        for made in [*range(0, len(plays), 10), len(plays)]:
            game = Game.replay(deal, plays[:made])
            for _ in range(2):
                offered, ms = timed(hints.suggest(game), found["steps"], clock)
                if not game.position.won:
                    found["hint" if offered else "none"].append(ms)
                found["answers"].append(" ".join(f"{hint.play} {hint.chance}" for hint in offered))
                if legal := list(game.position.legal()):
                    game.act(chance.choice(legal))
    return found


def long_searches(count, clock):
    """The solver at the page's full effort, just after the last deal of four-suit games that the hints lose.

    It goes on until `count` searches have used up their budget.
    """
    found = {"times": [], "steps": [], "answers": []}
    gc.freeze()  # as the page does
    for deal in deals(Variant(suits=4), 20 * count):
        game = Game(deal)
        finish(hints.follow(game))
        if not game.position.won:
            position = next(position for position in game.positions if not position.stock)
            verdict, ms = timed(solve(position, DEFAULT), found["steps"], clock)
            found["times"].append(ms)
            found["answers"].append(f"{verdict.kind} {len(verdict.plays)}")
            if found["answers"].count("unknown 0") == count:
                break
    gc.unfreeze()
    return found
