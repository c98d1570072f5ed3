"""The coach: hints and a chance of winning that never peek, and a solver that sees every card. See docs/coach.md."""

from .answers import Analysis, Depth, Plan, Verdict
from .fair.analysis import analyse, chance_of
from .peeking.search import solve
from .task import finish

__all__ = ["Analysis", "Depth", "Plan", "Verdict", "analyse", "chance_of", "finish", "solve"]
