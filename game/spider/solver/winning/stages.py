"""The search for a win with every card known: one beam for each stage between deals."""

from spider.rules.actions import Play
from spider.rules.position import Position
from spider.solver import core
from spider.solver.codes import decoded
from spider.solver.task import Effort, Task
from spider.solver.weights import Weights

CHOICE = 2  # how many lines try a deal, for each one that is carried on


def sweep(
    position: Position, weights: Weights, width: int, effort: Effort, patience: int = 10
) -> Task[tuple[Play, ...] | None]:
    """A winning line. Finding none proves nothing.

    A stage ends after `patience` layers without a new best, or three times that once the stock is gone.
    """
    beam, seen = core.FaceUpBeam(position, weights, 64 * width), core.Index(32 * width)
    lines = beam.root()
    for deals in range(position.deals_left + 1):
        last, pool, stale = deals == position.deals_left, core.Lines(), 0
        seen.clear()
        beam.drop_seen(lines, seen)
        best = beam.first_score(lines)
        while lines and stale < (3 if last else 1) * patience:
            if effort.left <= 0:
                return None
            if not last:
                beam.merge(pool, lines, CHOICE * width)
            elif (win := beam.cleared(lines)) is not None:
                return decoded(win)
            beam.advance(lines, width, seen)
            stale += 1
            if beam.first_score(lines) < best:
                best, stale = beam.first_score(lines), 0
            effort.spent += beam.spent()
            yield effort.progress
        if not last:
            beam.fill(pool, CHOICE * width)
            yield effort.progress
            lines = beam.dealt(pool, deals, len(pool))
            beam.vary(lines, width)
            yield effort.progress
    return None
