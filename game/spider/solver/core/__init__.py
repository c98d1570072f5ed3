"""The searches' inner loops. These files are never imported: builder/core compiles them into one module, `_core`."""

from typing import TYPE_CHECKING

__all__ = [
    "Dice", "Exhaustion", "FaceUpBeam", "Index", "Lines", "Network", "Planner", "Replies", "chance_from", "logit_from",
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
else:
    from spider.solver._core import *  # noqa: F403
