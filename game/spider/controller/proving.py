"""Keeps a few fresh deals proven, so that New game never waits."""

from spider.rules.deals import Deal
from spider.rules.variants import Variant
from spider.solver.task import Task

from .dealer import AHEAD, random_deal
from .mode import Context


def prove_ahead(context: Context) -> None:
    games = context.games
    variant = games.settings.variant

    def found(deal: Deal) -> None:
        context.games.dealer.add_proven(deal)
        prove_ahead(context)

    if games.settings.on("winnable") and len(games.dealer.ready(variant)) < AHEAD:
        context.chore("prove", _winnable_deal(variant), found)
    else:
        context.cancel("prove")


def _winnable_deal(variant: Variant) -> Task[Deal]:
    from spider.solver.search import QUICK, solve  # the solver has loaded by a task's first step

    while True:
        deal = random_deal(variant)
        if (yield from solve(deal.opening(), QUICK)).kind == "winnable":
            return deal
