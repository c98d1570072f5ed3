"""The chance of winning from a position, and the best plans. It masks the position first, so it cannot peek."""

from collections.abc import Iterable, Sequence

from spider.rules.actions import DEAL, Move, Play
from spider.rules.position import Position
from spider.solver import core
from spider.solver.answers import Analysis, Depth, Plan
from spider.solver.codes import decoded, encoded
from spider.solver.proof import way_to_progress
from spider.solver.task import Task, part

from .lookahead import Care, Foresight, at_stake
from .model import Reach, calibrated, new_planner
from .visible import masked, progressed, unseen

MOST_PLANS = 5
SHORTLIST = 12
WIDE: Reach = {"width": 250, "patience": 10, "budget": 5_000, "judged": 48, "thrift": 0.004, "haste": 0.004}
WIDEST: Reach = {**WIDE, "width": 1800, "budget": 32_000, "judged": 192}  # at full depth, with the game in the balance
NARROW: Reach = {"width": 30, "patience": 5, "budget": 800, "judged": 8, "thrift": 0.007, "haste": 0.002}
CARE: dict[Depth, Care] = {"glance": Care(1, 0, 0), "quick": Care(4, 2, 40), "full": Care(8, 4, 130)}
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
    survey = Survey(masked(position), depth)
    yield from part(survey.search(), 0.0, 0.2)
    plans = yield from part(survey.best(most), 0.2, 0.8 if given else 1.0)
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

    def __init__(self, view: Position, depth: Depth, barred: Sequence[Position] = ()) -> None:
        self.view, self._depth, self._barred = view, depth, barred
        self._replier = new_planner(view.variant, NARROW)
        self.planner = new_planner(view.variant, self._widened() if depth == "full" else WIDE)
        self._found: dict[int, tuple[Play, ...]] = {}  # the shortlist's plays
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
        self._found = {plan: decoded(self.planner.plays(plan)) for plan in self.planner.shortlist(SHORTLIST)}
        yield 1.0

    def may_offer(self, plays: tuple[Play, ...]) -> bool:
        """Whether a plan that begins so can be among the best. This takes far less than finding out."""
        return not self._found or any(plan[: len(plays)] == plays for plan in self._found.values())

    def best(self, most: int) -> Task[list[Plan]]:
        """The best plan for each different first play. Empty if no way to make progress is found."""
        if not self._found and self.view.stock and self._barred:
            self._barred = ()
            yield from part(self.search(), 0.0, 0.0)
        found, depth = list(self._found), self._depth
        if not found:
            plays = yield from way_to_progress(self.view, self._barred)
            if plays is None:
                return []
            found = [self.planner.adopt(encoded(plays))]
        if self._wins(found[0]):  # nothing else may come before it
            found, depth = found[:1], "glance"
        self._foresight = Foresight(self.planner, self._replier, found)
        self.logits = yield from self._foresight.weigh(CARE[depth])
        plans: dict[Play, Plan] = {}
        for plan, logit in self.logits.items():
            plays = self._found.get(plan) or decoded(self.planner.plays(plan))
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

    def _widened(self) -> Reach:
        """Width wins more games than anything else that time can buy, but only where there is something to lose."""
        self._replier.look_at(self.view, unseen(self.view))
        share = at_stake(core.chance_from(self._replier.search()))
        return WIDE | {name: max(int(share * WIDEST[name]), WIDE[name]) for name in ("width", "budget", "judged")}

    def _wins(self, plan: int) -> bool:
        return bool(self.planner.candidate(plan)[0] == WON)

    def _chance(self, plan: int, logit: float) -> float:
        return 1.0 if self._wins(plan) else calibrated(self.view, logit)
