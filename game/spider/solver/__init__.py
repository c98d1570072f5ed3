"""The coach: hints and a chance of winning that never peek, and a solver that sees every card. See docs/coach.md."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .answers import Analysis, Depth, Plan, Verdict
    from .fair.analysis import analyse, chance_of
    from .peeking.search import solve
    from .task import finish

__all__ = ["Analysis", "Depth", "Plan", "Verdict", "analyse", "chance_of", "finish", "solve"]

_HOMES = {"analyse": "fair.analysis", "chance_of": "fair.analysis", "solve": "peeking.search", "finish": "task"}


def __getattr__(name: str) -> object:
    """Nothing is imported until it is asked for, since the page loads the core late."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES.get(name, 'answers')}"), name)
