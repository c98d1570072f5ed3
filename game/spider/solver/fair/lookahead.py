"""Looks one step past the best plans: it imagines the next card or deal, and asks how good the best reply is.

The cards are drawn from those not yet seen. Every plan meets the same ones, and only close plans go on to more.
"""

from __future__ import annotations

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from spider.solver import core
from spider.solver.task import Task

DRAWS = 13  # a round; a prime, so that every stride passes through all of them
CARDS = 20  # the most that one draw can need
TRUST = 0.3  # the weight of the model's own view of a plan, beside 1 for the replies; twice that after one round
NEATNESS = 0.0001  # the chance that a point of cost is worth. It keeps play short once the game is all but won
# How far behind a plan can be, as a logit, and still turn out best. There is more luck in a deal than in one card.
DOUBT_AT_FIRST, DOUBT_OF_A_CARD, DOUBT_OF_A_DEAL = 0.5, 0.12, 0.3


class LookaheadBudget(NamedTuple):
    """The most that is spent. Less is, the surer the game."""

    plans: int
    rounds: int
    replies: int  # no round begins after this many


def at_stake(chance: float) -> float:
    """The share of the full effort that a position is worth."""
    return min(0.1 + 6 * chance * (1 - chance), 1)


class Candidate(NamedTuple):
    logit: float
    merit: float  # the logit less the planner's tie-breaks
    cost: float
    dealing: bool


class Draws:
    """A draw is a fraction for each card, which says how far through the unseen cards it lies."""

    def __init__(self, seed: int) -> None:
        self._dice = core.Dice(seed)

    def round(self) -> list[list[float]]:
        """Each card runs evenly through the unseen ones, at a stride of its own."""
        cards = [(DRAWS * self._dice.fraction(), 1 + card % (DRAWS - 1)) for card in range(CARDS)]
        return [[(start + draw * stride) % DRAWS / DRAWS for start, stride in cards] for draw in range(DRAWS)]


class Lookahead:
    """Weighs the plans of one planner, which it knows by their numbers."""

    def __init__(self, planner: core.Planner, replier: core.Planner, plans: list[int]) -> None:
        self._planner, self._replies, self._draws = planner, core.Replies(planner, replier), Draws(planner.key())
        self._candidates = {plan: Candidate(*planner.candidate(plan)) for plan in plans}
        self._chance = core.chance_from(self._candidates[plans[0]].logit)
        self._cheapest = min(candidate.cost for candidate in self._candidates.values())
        self._rounds: list[list[list[float]]] = []
        self._totals: dict[int, list[float]] = {}  # for a plan, the sum of its chances after each round

    def weigh(self, budget: LookaheadBudget) -> Task[dict[int, float]]:
        """The plans' logits, best first. Tie-breaks decide that order too, but are no part of a logit."""
        share = at_stake(self._chance)
        most_plans, most_replies = max(round(budget.plans * sqrt(share)), 2), budget.replies * share
        behind: list[tuple[int, int, int]] = []  # a plan that fell behind, which one led then, and after which round
        running, rounds = list(self._candidates), 0
        while True:
            merits = {plan: self._merit(plan, rounds) for plan in running}
            leader, *others = sorted(running, key=lambda plan: -merits[plan])
            close = [plan for plan in others if merits[leader] - merits[plan] < self._doubt(leader, plan, rounds)]
            if rounds == budget.rounds or (rounds and (not close or len(self._replies) >= most_replies)):
                break
            running = [leader, *close[: most_plans - 1]]
            behind += [(plan, leader, rounds) for plan in others if plan not in running]
            rounds += 1
            for plan in running:
                for _ in self._play(plan, rounds):
                    yield min(len(self._replies) / most_replies, 1.0)
        logits = {plan: self._logit(plan, rounds) for plan in running}
        for plan, ahead, then in reversed(behind):
            merits[plan] = merits[ahead] - (self._merit(ahead, then) - self._merit(plan, then))
            logits[plan] = logits[ahead] - (self._logit(ahead, then) - self._logit(plan, then))
        return {plan: logits[plan] for plan in sorted(merits, key=lambda plan: (plan != leader, -merits[plan]))}

    def compare(self, plan: int, leader: int) -> Task[float]:
        """How far any plan's logit is above the leader's, over all the draws that the leader met."""
        self._candidates[plan] = Candidate(*self._planner.candidate(plan))
        rounds = len(self._totals.get(leader, ()))
        for _ in self._play(plan, rounds):
            yield 1.0
        return self._logit(plan, rounds) - self._logit(leader, rounds)

    def _play(self, plan: int, rounds: int) -> Iterator[None]:
        totals = self._totals.setdefault(plan, [])
        while len(totals) < rounds:
            if len(self._rounds) == len(totals):
                self._rounds.append(self._draws.round())
            total = totals[-1] if totals else 0.0
            for draw in self._rounds[len(totals)]:
                total += core.chance_from(self._replies.logit(plan, draw)) / DRAWS
                yield
            totals.append(total)

    def _logit(self, plan: int, rounds: int) -> float:
        return self._with_replies(self._candidates[plan].logit, plan, rounds)

    def _merit(self, plan: int, rounds: int) -> float:
        """The logit with its tie-breaks, which prefer short plans and tidy tables."""
        _, merit, cost, _ = self._candidates[plan]
        untidiness = NEATNESS * (cost - self._cheapest) / max(1 - self._chance, 0.002)
        return self._with_replies(merit, plan, rounds) - untidiness

    def _with_replies(self, logit: float, plan: int, rounds: int) -> float:
        if not rounds:
            return logit
        trust = TRUST + TRUST / rounds
        return (core.logit_from(self._totals[plan][rounds - 1] / rounds) + trust * logit) / (1 + trust)

    def _doubt(self, leader: int, plan: int, rounds: int) -> float:
        if not rounds:
            return DOUBT_AT_FIRST
        dealing = self._candidates[leader].dealing or self._candidates[plan].dealing
        return (DOUBT_OF_A_DEAL if dealing else DOUBT_OF_A_CARD) / sqrt(rounds)
