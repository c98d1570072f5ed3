"""Finds ways to finish a suit whose cards are all face up, by thinking in sequences and swaps, and spells them out."""

from spider.rules.actions import Play
from spider.rules.counting import whole_suits
from spider.rules.position import Position
from spider.solver import core
from spider.solver.task import Task
from spider.solver.weights import hint_weights

from .spelling import spelled_out

WIDTH = 160


def suit_plans(view: Position) -> Task[list[tuple[Play, ...]]]:
    """At most one plan for each suit. Only four suits tangle the table enough for this to be worth its time."""
    if view.variant.suits < 4 or view.variant.relaxed:
        return []
    plans = []
    for suit in whole_suits(view):
        search = core.SuitSearch(view, hint_weights(view.variant)[view.deals_left], suit, WIDTH)
        while search.widen():
            yield 0.0
        if plays := (yield from spelled_out(view, search.found())):
            plans.append(plays)
    return plans
