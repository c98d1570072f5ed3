"""Can this position be won? The solver sees every card."""

from typing import Literal, NamedTuple

from spider.rules.actions import Play
from spider.rules.position import Position

from .exhaust import Exhaustion
from .race import race
from .stages import sweep
from .task import Effort, Task, part, uncollected
from .tidy import tidied
from .weights import solver_weights

DEFAULT = 450_000  # positions
QUICK = 40_000

NARROWEST, WIDEST = 16, 256


class Verdict(NamedTuple):
    kind: Literal["winnable", "lost", "unknown"]
    plays: tuple[Play, ...] = ()


def solve(position: Position, budget: int = DEFAULT) -> Task[Verdict]:
    """Ever wider beams look for a win. Between them, an exhaustive search tries to show that there is none."""
    if position.won:
        return Verdict("winnable")
    effort, everything = Effort(budget), Exhaustion(position, to_win=True)
    width, attempt, line = NARROWEST, 0, None
    while line is None and effort.left > 0 and not everything.proven:
        before = effort.spent
        line = yield from uncollected(sweep(position, solver_weights(position.variant, attempt), width, effort))
        if line is None:
            # Each deal to come multiplies the positions, and makes a proof less likely.
            share = (effort.spent - before + 20 * width) // (1 + position.deals_left**2)
            yield from everything.run(effort, min(share, effort.left))
            line = everything.found
        width, attempt = min(2 * width, WIDEST), attempt + 1
    yield from part(everything.release(), effort.progress, effort.progress)
    if line is None:
        return Verdict("lost" if everything.proven else "unknown")
    return Verdict("winnable", (yield from part(polished(position, line), effort.progress, 1.0)))


def polished(position: Position, line: tuple[Play, ...]) -> Task[tuple[Play, ...]]:
    """The line tidied, and then replayed by the rules: nobody is told of a win on the search's word alone."""
    line = yield from tidied(position, line)
    for play in line:
        position = position.play(play)
        yield 1.0
    if not position.won:
        raise AssertionError("The solver's line does not win.")
    return line


def short_win(position: Position, widths: tuple[int, ...], effort: Effort) -> Task[tuple[Play, ...] | None]:
    """The shortest win from one race of each width."""
    best = None
    for attempt, width in enumerate(widths):
        weights = solver_weights(position.variant, attempt, short=True)
        line = yield from uncollected(race(position, weights, width, effort))
        if line is not None:
            line = yield from part(polished(position, line), effort.progress, effort.progress)
            if best is None or len(line) < len(best):
                best = line
    return best
