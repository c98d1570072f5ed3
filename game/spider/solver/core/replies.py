"""How good the best reply is, once a plan's progress has shown its cards."""

from typing import Any

from .c import Key, array
from .containers import Index
from .numbers import scrambled
from .planner import MOST_DRAWS, Planner


class Replies:
    planner: Planner
    replier: Planner
    known: Index  # one card often comes up again; this numbers the logits that were found
    logits: list[float]

    def __init__(self, planner: Planner, replier: Planner) -> None:
        self.planner, self.replier, self.known, self.logits = planner, replier, Index(), []

    def __len__(self) -> int:
        """How many were searched for."""
        return len(self.logits)

    def logit(self, plan: int, fractions: Any) -> float:
        draws = array(float, MOST_DRAWS)
        for at in range(MOST_DRAWS):
            draws[at] = fractions[at]
        outcome = self.planner.outcome(plan, draws)
        key: Key = outcome.stock
        for at in range(self.planner.columns.across):
            key = scrambled(key + outcome.board.columns[at] + 1)
        if self.known.add(key, len(self.logits) + 1):
            self.replier.follow(self.planner, outcome)
            self.logits.append(self.replier.search())
        return self.logits[self.known.get(key) - 1]
