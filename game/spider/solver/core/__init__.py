"""The searches' inner loops, and the only place where the game imports anything late.

The other files here are never imported: builder/core compiles them into one module, `_core`. The page downloads that
after it has started, and it has arrived by a task's first step. So write `core.Planner(...)` where it is used, and
never `from .core import Planner`, which would load the module at once. Start reading at columns.py, then beam.py.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Dice", "Exhaustion", "FaceUpBeam", "Index", "Lines", "Network", "Planner", "Replies", "Shortcut", "SuitSearch",
    "Target", "chance_from", "logit_from",
]  # fmt: skip

if TYPE_CHECKING:
    from .beam import Lines
    from .containers import Index
    from .exhaustion import Exhaustion
    from .face_up import FaceUpBeam
    from .network import Network
    from .numbers import Dice, chance_from, logit_from
    from .planner import Planner
    from .replies import Replies
    from .shortcut import Shortcut
    from .suit_search import SuitSearch
    from .target import Target
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module("spider.solver._core"), name)
        return globals()[name]
