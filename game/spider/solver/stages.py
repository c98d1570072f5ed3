"""The search for a win with every card known: one beam for each stretch between deals."""

from spider.rules.actions import Play
from spider.rules.cards import Pile
from spider.rules.position import Position

from .beam import Beam, Line, cheapest, plays_of
from .columns import Columns
from .task import Effort, Task
from .weights import Weights

PATIENCE = 10  # layers without a new best; three times that once the stock is gone
CHOICE = 4  # how many lines try a deal, for each one that is carried on


def sweep(position: Position, weights: Weights, width: int, effort: Effort) -> Task[tuple[Play, ...] | None]:
    """A winning line. Finding none proves nothing."""
    beam = Beam(position, Columns(weights, position.variant.relaxed), effort)
    lines, stock, count = [beam.root], position.stock, len(position.columns)
    while stock and lines and effort.left > 0:
        best = yield from _stage(beam, lines, width, last=False)
        lines = yield from _deal(beam, (yield from beam.filled(best, CHOICE * width)), stock[:count], width)
        stock = stock[count:]
    if stock or not lines:
        return None
    line = (yield from _stage(beam, lines, width, last=True))[0]
    return None if any(line.ranks) else plays_of(line.trail)


def _stage(beam: Beam, lines: list[Line], width: int, last: bool) -> Task[list[Line]]:
    """The cheapest lines that moves can make of these, or a win alone."""
    pool, seen = lines.copy(), {line.key for line in lines}
    best, stale, room = lines[0].score, 0, 1 if last else CHOICE * width
    while lines and stale < (3 if last else 1) * PATIENCE and beam.effort.left > 0:
        if last and (wins := [line for line in lines if not any(line.ranks)]):
            return wins[:1]
        stale += 1
        lines = yield from beam.advance(lines, width, seen)
        if lines and lines[0].score < best:
            best, stale = lines[0].score, 0
        pool = cheapest(pool + lines, room)
    return pool


def _deal(beam: Beam, ready: list[Line], cards: Pile, width: int) -> Task[list[Line]]:
    """The cheapest after a deal. For variety, no two have the same pattern of column heights."""
    dealt = []
    for count, line in enumerate(ready):
        dealt.append(beam.dealt(line, cards))
        if count % 40 == 0:
            yield beam.effort.progress
    beam.effort.spent += len(ready)
    shapes: dict[bytes, Line] = {}
    for count, line in enumerate(cheapest(dealt, len(dealt))):
        shapes.setdefault(bytes([column.height for column in line.board]), line)
        if len(shapes) == width:
            break
        if count % 200 == 0:
            yield beam.effort.progress
    return list(shapes.values())
