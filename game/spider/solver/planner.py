"""Plans without peeking. A plan is a line of play that ends in progress: a turned card, a finished run or a deal.

The search goes on past a turned card, which it treats as one that nothing can be done with. So it favours the
turns that keep other turns in hand. Only the part up to the first progress is played.
"""

from collections.abc import Iterable
from typing import NamedTuple

from spider.rules.actions import Play
from spider.rules.position import Position

from .beam import DEALT, Beam, Line, Trail, cheapest, plays_of
from .columns import Columns, priced
from .sight import progressed, unseen
from .task import Effort, Task
from .weights import hint_weights

Plan = tuple[Play, ...]


class Reach(NamedTuple):
    width: int
    patience: int  # layers without a new best
    budget: int


REACH = {1: Reach(30, 6, 1200), 2: Reach(48, 7, 1300), 4: Reach(100, 8, 5000)}  # by suits


class Planner:
    """`view` is a masked position."""

    def __init__(self, view: Position, reach: Reach) -> None:
        self.view = view
        self.reach = reach
        self.weights = hint_weights(view)
        self.columns = Columns(self.weights, view.variant.relaxed, unseen(view))
        self.beam = Beam(view, self.columns, Effort(reach.budget))
        self.goals: list[tuple[float, Trail]] = []  # every plan found, and its cost

    def search(self, barred: Iterable[Position] = ()) -> Task[None]:
        """No plan will pass through a `barred` position."""
        keys = set()
        for view in barred:
            keys.add(Line.at(self.columns.board(view)).key)
            yield 0.0
        width, patience, _ = self.reach
        beam, goals, stock = self.beam, self.goals, self.view.stock
        lines, quiet, seen = [beam.root], [beam.root], {beam.root.key, *keys}
        best, stale = self._worth(beam.root), 0
        while lines and beam.effort.left > 0 and (stale < patience or not (stock or goals)):
            stale += 1
            # The beam narrows as the budget runs out, so that long lines still get finished.
            lines = yield from beam.advance(lines, min(width, beam.effort.left // 8 + 1), seen)
            for line in lines:
                worth = self._worth(line)
                if worth < best:
                    best, stale = worth, 0
                if not line.progress:
                    quiet.append(line)
                elif stock or any(line.ranks):
                    goals.append((worth, line.trail))
                else:
                    goals.append((float("-inf"), line.trail))
                    return
        if stock and all(worth > best for worth, _ in goals):
            full = cheapest((line for line in quiet if 0 not in line.ranks), width // 2)
            gapped = cheapest((line for line in quiet if 0 in line.ranks), width // 2)
            yield from self.prepare_deal(full + gapped, frozenset(keys))

    def prepare_deal(self, lines: list[Line], barred: frozenset[int] = frozenset()) -> Task[None]:
        w = self.weights
        for line in (yield from self.beam.filled(lines, self.reach.width // 2, barred)):
            if line.progress:
                self.goals.append((self._worth(line), line.trail))
            else:
                worth = line.score + priced(w.deal - w.fit_deal * self.columns.fit(line.ranks))
                self.goals.append((worth, (line.trail, DEALT)))

    def best(self, most: int) -> Task[list[Plan]]:
        """The best plan for each different first play, best first."""
        self.goals.sort(key=lambda goal: goal[0])
        plans: dict[int, Plan] = {}
        for count, (_, trail) in enumerate(self.goals, 1):
            first, earlier = DEALT, trail
            while earlier:
                earlier, first = earlier
            if first not in plans:
                plans[first] = self._until_progress(plays_of(trail))
                if len(plans) == most:
                    break
                yield 1.0
            elif count % 500 == 0:
                yield 1.0
        return list(plans.values())

    def _worth(self, line: Line) -> float:
        w, gaps = self.weights, line.ranks.count(0)
        if not gaps:
            return line.score - priced(w.fit_turn * self.columns.fit(line.ranks))
        return line.score - priced(w.gap1 if gaps == 1 else w.gap1 + w.gap2 + w.gap3 * (gaps - 2))

    def _until_progress(self, plays: Plan) -> Plan:
        """Also cuts out any circle, as when a gap is made only to be filled again."""
        views, kept = [self.view], list[Play]()
        for play in plays:
            after = views[-1].play(play)
            kept.append(play)
            if progressed(self.view, after):
                break
            if after in views:
                at = views.index(after)
                del views[at:], kept[at:]
            views.append(after)
        return tuple(kept)
