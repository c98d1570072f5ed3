"""Whole games for tune.py, drawing each card as it turns. It is compiled with the core, and written like it."""

from typing import Any

from spider.solver.core.c import Key, array
from spider.solver.core.numbers import Dice
from spider.solver.core.planner import MOST_DRAWS, Planner


def play_out(planner: Planner, other: Planner, seed: Key) -> Any:
    """From where the planner looks. Returns about how many moves it made, and the cards left: in all, and face down."""
    dice, moves = Dice(seed), 0
    draws = array(float, MOST_DRAWS)
    planner.search()
    while planner.best_count:
        moves += planner.plans[planner.best[0]].first.moves
        for at in range(MOST_DRAWS):
            draws[at] = dice.fraction()
        other.follow(planner, planner.outcome(planner.best[0], draws))
        other.search()
        planner, other = other, planner
    return moves, planner.columns.cards(planner.beam.root.board), planner.columns.unseen.count
