"""The chance of winning from a position, and the best plans. It masks the position first, so it cannot peek."""

from collections.abc import Iterable, Sequence

from spider.rules.actions import DEAL, Move, Play
from spider.rules.position import Position

from .advice import Analysis, Depth, Plan
from .codes import decoded, encoded
from .foresight import Care, Foresight
from .model import Reach, calibrated, new_planner
from .proof import way_to_progress
from .task import Task, part
from .visible import masked, progressed, unseen

MOST_PLANS = 5
WIDE: Reach = {"width": 400, "patience": 10, "budget": 16_000, "judged": 48, "thrift": 0.007, "haste": 0.004}
NARROW: Reach = {"width": 30, "patience": 5, "budget": 800, "judged": 8, "thrift": 0.007, "haste": 0.002}
CARE: dict[Depth, Care] = {"glance": Care(1, 0, 0), "quick": Care(4, 2, 60), "full": Care(8, 6, 200)}
WON = 16.0  # the core's logit for a plan that goes on to clear the table


def analyse(
    position: Position, depth: Depth = "full", *, most: int = MOST_PLANS, including: Iterable[Sequence[Play]] = ()
) -> Task[Analysis]:
    """At full depth the first plan is the one that the hints follow.

    Each of `including` is a line of legal plays whose last, and no other, makes progress. It is valued on the same
    scale as the best plans, and does not change them.
    """
    if position.won:
        return Analysis(1.0)
    position.check_named()
    given = [_checked(position, plays) for plays in including]
    survey = Survey(masked(position))
    yield from part(survey.search(), 0.0, 0.2)
    plans = yield from part(survey.best(depth, most), 0.2, 0.8 if given else 1.0)
    included = []
    for plays in given:
        included.append((yield from part(survey.value(plays), 0.8, 0.8)))
    return Analysis(plans[0].chance if plans else 0.0, tuple(plans[:most]), tuple(included))


def chance_of(position: Position, depth: Depth = "glance") -> Task[float]:
    return (yield from analyse(position, depth, most=1)).chance


def _checked(position: Position, plays: Sequence[Play]) -> tuple[Play, ...]:
    sized: list[Play] = []
    after = position
    for play in plays:
        if progressed(position, after):
            raise ValueError("A plan must end at its first progress.")
        sized.append(after.checked(play) if isinstance(play, Move) else play)
        after = after.play(play)
    if not progressed(position, after):
        raise ValueError("A plan must end by turning a card, finishing a run or dealing.")
    return tuple(sized)


class Survey:
    """The plans from one masked position. None passes through a `barred` one, unless there is no other way."""

    def __init__(self, view: Position, barred: Sequence[Position] = ()) -> None:
        self.view, self._barred = view, barred
        self.planner = new_planner(view.variant, WIDE)
        self.logits: dict[int, float] = {}  # by the planner's numbers, best first

    def search(self) -> Task[None]:
        self.planner.look_at(self.view, unseen(self.view))
        for count, view in enumerate(self._barred):
            self.planner.bar(view)
            if count % 50 == 0:
                yield 0.0
        while self.planner.widen():
            yield 0.5
        self.planner.judge()
        yield 1.0

    def may_offer(self, plays: Sequence[Play]) -> bool:
        """Whether a plan that begins so can be among the best. This takes far less than finding out."""
        found, codes = self.planner.ranked(), encoded(plays)
        return not found or any(self.planner.plays(plan)[: len(codes)] == codes for plan in found)

    def best(self, depth: Depth, most: int) -> Task[list[Plan]]:
        """The best plan for each different first play. Empty if no way to make progress is found."""
        if not self.planner.ranked() and self.view.stock and self._barred:
            self._barred = ()
            yield from part(self.search(), 0.0, 0.0)
        found = self.planner.ranked()
        if not found:
            plays = yield from way_to_progress(self.view, self._barred)
            if plays is None:
                return []
            found = [self.planner.adopt(encoded(plays))]
        if self._wins(found[0]):  # nothing else may come before it
            found, depth = found[:1], "glance"
        self._foresight = Foresight(self.planner, new_planner(self.view.variant, NARROW), found)
        self.logits = yield from self._foresight.weigh(CARE[depth])
        plans: dict[Play, Plan] = {}
        for plan, logit in self.logits.items():
            plays = decoded(self.planner.plays(plan))
            plans.setdefault(plays[0], Plan(plays, self._chance(plan, logit)))
            if len(plans) >= most:
                break
        return list(plans.values())

    def value(self, plays: tuple[Play, ...]) -> Task[Plan]:
        """Any plan, measured against the best."""
        plan = self.planner.adopt(encoded(plays))
        yield 0.0
        if not self.logits:
            return Plan(plays, self._chance(plan, self.planner.candidate(plan)[1]))
        leader, logit = next(iter(self.logits.items()))
        logit += yield from self._foresight.compare(plan, leader)
        return Plan(plays, self._chance(plan, logit))

    def dealing(self) -> Task[Plan | None]:
        """The plan of dealing at once, if the rules allow it."""
        return (yield from self.value((DEAL,))) if self.view.stock and not self.view.blocking_gaps() else None

    def _wins(self, plan: int) -> bool:
        return bool(self.planner.candidate(plan)[0] == WON)

    def _chance(self, plan: int, logit: float) -> float:
        return 1.0 if self._wins(plan) else calibrated(self.view, logit)
