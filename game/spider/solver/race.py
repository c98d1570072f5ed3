"""The search for a short win: one beam for each number of deals made, all advancing a move at a time.

Dealing is free, so every line has cost the same, and the first to win is the shortest.
"""

from spider.rules.actions import Play
from spider.rules.position import Position

from .beam import Beam, Line, cheapest, plays_of
from .columns import Columns
from .task import Effort, Task
from .weights import Weights

PATIENCE = 5  # moves without a new best before the hindmost beam drops out; four times that for the last


def race(position: Position, weights: Weights, width: int, effort: Effort) -> Task[tuple[Play, ...] | None]:
    """A winning line. Finding none proves nothing."""
    beam = Beam(position, Columns(weights, position.variant.relaxed), effort)
    count = len(position.columns)
    deals = [position.stock[at : at + count] for at in range(0, len(position.stock), count)]
    lanes: list[list[Line]] = [[beam.root], *([] for _ in deals)]
    seen: list[set[int]] = [set() for _ in lanes]
    best, stale = float("inf"), 0
    while lanes and effort.left > 0:
        for lane, cards in enumerate(deals):
            ready = [line for line in lanes[lane] if not beam.blocked(line)][: width // 2]
            lanes[lane + 1] = cheapest(lanes[lane + 1] + [beam.dealt(line, cards) for line in ready], width)
            effort.spent += len(ready)
            yield effort.progress
        for line in lanes[-1]:
            if not any(line.ranks):
                return plays_of(line.trail)
        for lane, lines in enumerate(lanes):
            lanes[lane] = yield from beam.advance(lines, width, seen[lane])
        stale += 1
        if lanes[0] and lanes[0][0].score < best:
            best, stale = lanes[0][0].score, 0
        elif stale >= (1 if deals else 4) * PATIENCE:
            del lanes[:1], seen[:1], deals[:1]
            best, stale = float("inf"), 0
    return None
