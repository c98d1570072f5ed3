"""Keeps a few fresh deals proven, and graded if a grade is wanted, so that New game never waits."""

from spider.controller.context import Context
from spider.controller.games.dealer import AHEAD, grade_wanted, random_deal
from spider.controller.jobs import Job
from spider.rules.deals import Deal
from spider.solver.peeking.grading import grade
from spider.solver.peeking.search import QUICK, solve
from spider.solver.task import Task

MOST_TRIES = 60  # deals in a row; then it rests until the next game


def prove_ahead(context: Context, tries: int = MOST_TRIES) -> None:
    settings, dealer = context.games.settings, context.games.dealer
    variant, wanted = settings.variant, grade_wanted(settings)
    if not (tries and settings.on("winnable") and len(dealer.ready(variant, wanted)) < AHEAD):
        context.cancel(Job.PROVE)
        return
    deal = random_deal(variant)

    def tried(found: str | None) -> None:
        # A deal of another grade is kept too, for the day that the player asks for it.
        if found is not None and len(dealer.ready(variant, found)) < AHEAD:
            dealer.add_proven(deal, found)
        prove_ahead(context, tries - 1)

    context.chore(Job.PROVE, grade(deal.opening()) if wanted else _proven(deal), tried)


def _proven(deal: Deal) -> Task[str | None]:
    """Like `grade`, but a deal that is proven gets an empty grade."""
    return "" if (yield from solve(deal.opening(), QUICK)).kind == "winnable" else None
