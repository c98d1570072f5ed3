"""Can this position be won? The solver sees every card."""

from spider.rules.errors import Illegal, Reason
from spider.rules.position import Position
from spider.rules.unknown import has_unknown
from spider.solver import core
from spider.solver.answers import Verdict
from spider.solver.exhaustive import explore
from spider.solver.task import Effort, Task, part
from spider.solver.weights import fitted, shaken
from spider.solver.winning.stages import sweep
from spider.solver.winning.tidy import polished

__all__ = ["DEFAULT", "NEEDS_CARDS", "QUICK", "Verdict", "solve"]

NEEDS_CARDS = Reason("Some cards are unknown, and the coach needs to know them all to look for a win.")

DEFAULT = 6_000_000  # positions
QUICK = 200_000

NARROWEST = 16
# Past this width the beams grow slowly: a stubborn deal yields sooner to many different tries than to a few wide ones.
DOUBLING_UP_TO = 128
PATIENCES = (10, 5, 20)
# Up to the default budget, a step fits in a frame and the memory in a phone. Larger ones get wider beams and more room.
WIDEST, ROOM = 512, 500_000
MOST_SCALE = 16


def solve(position: Position, budget: int = DEFAULT) -> Task[Verdict]:
    """Ever wider beams look for a win. Between them, an exhaustive search tries to show that there is none."""
    if position.won:
        return Verdict("winnable")
    if has_unknown(position):
        raise Illegal(NEEDS_CARDS)
    effort, scale = Effort(budget), min(max(budget // DEFAULT, 1), MOST_SCALE)
    row = fitted(f"solve-{position.variant.suits}")
    everything, width, attempt, line = None, NARROWEST, 0, None
    while line is None and effort.left > 0:
        before = effort.spent
        line = yield from sweep(position, shaken(row, attempt), width, effort, PATIENCES[attempt % len(PATIENCES)])
        if line is None:
            room = min(ROOM * scale, budget + 1)
            everything = everything or core.Exhaustion(position, to_win=True, shortest=False, room=room)
            # Each deal to come multiplies the positions, and makes a proof less likely.
            share = 4 * (effort.spent - before + 20 * width) // (1 + 4 * position.deals_left**2)
            line = yield from explore(everything, effort, min(share, effort.left))
            if everything.proven():
                return Verdict("lost")
        width = min(2 * width if width < DOUBLING_UP_TO else width * 6 // 5, WIDEST * scale)
        attempt += 1
    if line is None:
        return Verdict("unknown")
    return Verdict("winnable", (yield from part(polished(position, line), effort.progress, 1.0)))
