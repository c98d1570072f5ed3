"""The search for a short win: one beam for each number of deals made, all advancing a move at a time.

Dealing is free, so every line has cost the same, and the first to win is the shortest.
"""

from collections.abc import Iterable, Sequence

from spider.rules.actions import Play
from spider.rules.position import Position
from spider.solver import core
from spider.solver.codes import decoded
from spider.solver.task import Effort, Task, part
from spider.solver.weights import Weights, fitted, shaken

from .tidy import polished

PATIENCE = 5  # moves without a new best before the hindmost beam drops out; four times that for the last


def short_win(
    position: Position, widths: Iterable[int], effort: Effort, first: int = 0, barred: Sequence[Position] = ()
) -> Task[tuple[Play, ...] | None]:
    """The shortest win from one search of each width. Attempts count from `first`, and each goes its own way."""
    best, row = None, fitted("short")
    for attempt, width in enumerate(widths, first):
        line = yield from short_line(position, shaken(row, attempt), width, effort, barred)
        if line is not None:
            line = yield from part(polished(position, line), effort.progress, effort.progress)
            if best is None or len(line) < len(best):
                best = line
    return best


def short_line(
    position: Position, weights: Weights, width: int, effort: Effort, barred: Sequence[Position] = ()
) -> Task[tuple[Play, ...] | None]:
    """A winning line, which passes through no `barred` position before its first deal. Finding none proves nothing."""
    beam, last = core.FaceUpBeam(position, weights, 16 * width), position.deals_left
    lanes = [beam.root(), *(core.Lines() for _ in range(last))]  # by deals made
    seen = [core.Index(8 * width) for _ in lanes]
    for passed in barred:
        beam.bar(passed, seen[0])
        yield effort.progress
    hindmost, best, stale = 0, float("inf"), 0
    while hindmost <= last and effort.left > 0:
        for deals in range(hindmost, last):
            dealt = beam.dealt(lanes[deals], deals, width // 2 + 1)
            beam.drop_seen(dealt, seen[deals + 1])
            beam.merge(lanes[deals + 1], dealt, width)
            yield effort.progress
        if (win := beam.cleared(lanes[last])) is not None:
            return decoded(win)
        for deals in range(hindmost, last + 1):
            beam.advance(lanes[deals], width, seen[deals])
            effort.spent += beam.spent()
            yield effort.progress
        stale += 1
        if beam.first_score(lanes[hindmost]) < best:
            best, stale = beam.first_score(lanes[hindmost]), 0
        elif stale >= (4 if hindmost == last else 1) * PATIENCE:
            hindmost, best, stale = hindmost + 1, float("inf"), 0
    return None
