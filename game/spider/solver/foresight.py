"""Looks one step past the best plans: it imagines the next card or deal, and asks how good the best reply is.

The cards are drawn from those not yet seen. Every plan meets the same ones, and only close plans go on to more.
"""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from .core import Dice, Planner, chance_from, logit_from
from .task import Task

DRAWS = 13  # a round; a prime, so that every stride passes through all of them
CARDS = 20  # the most that one draw can need
TRUST = 0.3  # the weight of the model's own view of a plan, beside 1 for the replies; twice that after one round


class Care(NamedTuple):
    plans: int  # how many enter the first round
    rounds: int
    replies: int  # no round begins after this many


class Draws:
    """A draw is a fraction for each card, which says how far through the unseen cards it lies."""

    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed)

    def round(self) -> list[list[float]]:
        """Each card runs evenly through the unseen ones, at a stride of its own."""
        cards = [(DRAWS * self._dice.fraction(), 1 + card % (DRAWS - 1)) for card in range(CARDS)]
        return [[(start + draw * stride) % DRAWS / DRAWS for start, stride in cards] for draw in range(DRAWS)]


class Foresight:
    def __init__(self, planner: Planner, replier: Planner) -> None:
        self._planner, self._replier = planner, replier
        self._draws = Draws(planner.key())
        self._rounds: list[list[list[float]]] = []
        self._totals: dict[int, list[float]] = {}  # for a plan, the sum of its chances after each round
        self.replies = 0

    def weigh(self, plans: list[int], care: Care, certain: bool) -> Task[dict[int, float]]:
        """The plans' logits, best first. `certain` says that no card is unseen."""
        behind: list[tuple[int, int, float]] = []  # a plan that fell behind, which one led then, and by how much
        running, rounds = plans, 0
        while True:
            logits = {plan: self._logit(plan, rounds) for plan in running}
            leader, *others = running = sorted(running, key=lambda plan: -logits[plan])
            close = [plan for plan in others if logits[leader] - logits[plan] < self._doubt(leader, plan, rounds)]
            if rounds >= care.rounds or (rounds and (certain or not close or self.replies >= care.replies)):
                break
            running = [leader, *close[: care.plans - 1]]
            behind += [(plan, leader, logits[leader] - logits[plan]) for plan in others if plan not in running]
            rounds += 1
            for plan in running:
                for _ in self._play(plan, rounds, certain):
                    yield min(self.replies / care.replies, 1.0)
        best = logits[leader]
        for plan, ahead, lead in reversed(behind):
            logits[plan] = min(logits[ahead], best) - lead
        return dict(sorted(logits.items(), key=lambda item: (item[0] != leader, -item[1])))

    def compare(self, plan: int, leader: int, certain: bool) -> Task[float]:
        """How far any plan's logit is above the leader's, over all the draws that the leader met."""
        rounds = len(self._totals.get(leader, ()))
        for _ in self._play(plan, rounds, certain):
            yield 1.0
        return self._logit(plan, rounds) - self._logit(leader, rounds)

    def _play(self, plan: int, rounds: int, certain: bool) -> Iterable[None]:
        totals = self._totals.setdefault(plan, [])
        while len(totals) < rounds:
            if len(self._rounds) == len(totals):
                self._rounds.append(self._draws.round()[: 1 if certain else DRAWS])
            draws, total = self._rounds[len(totals)], totals[-1] if totals else 0.0
            for draw in draws:
                total += chance_from(self._replier.reply(self._planner, plan, draw)) / len(draws)
                self.replies += 1
                yield
            totals.append(total)

    def _logit(self, plan: int, rounds: int) -> float:
        merit: float = self._planner.candidate(plan)[1]
        if not rounds:
            return merit
        trust = TRUST + TRUST / rounds
        return (logit_from(self._totals[plan][rounds - 1] / rounds) + trust * merit) / (1 + trust)

    def _doubt(self, leader: int, plan: int, rounds: int) -> float:
        """How far behind a plan can be and still turn out best. There is more luck in a deal than in one card."""
        if not rounds:
            return 0.6
        dealing = self._planner.candidate(leader)[2] or self._planner.candidate(plan)[2]
        return (0.3 if dealing else 0.12) / sqrt(rounds)
