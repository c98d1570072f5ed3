"""The chance of winning from a position, and the best plans. It masks the position first, so it cannot peek."""

from collections.abc import Iterable, Sequence

from spider.rules.actions import DEAL, Move, Play
from spider.rules.cards import Card
from spider.rules.position import Position
from spider.rules.unknown import has_unknown
from spider.solver import core
from spider.solver.answers import Analysis, Depth, Plan
from spider.solver.codes import JOINING, encoded
from spider.solver.task import Task, part

from .endgame import short_finish
from .lookahead import Lookahead, LookaheadBudget, at_stake
from .model import SearchLimits, calibrated, new_planner
from .paths import up_to_progress, views_along
from .progress import way_to_progress
from .spelling import shortened, spelled_out
from .visible import masked, progressed, unseen
from .whole_suits import suit_plans

MOST_PLANS = 5
SHORTLIST = 12
WIDE: SearchLimits = {
    "width": 250,
    "combined": JOINING,
    "patience": 5,
    "budget": 5_000,
    "judged": 48,
    "cost_penalty": 0.004,
    "move_penalty": 0.004,
}
WIDEST: SearchLimits = {
    **WIDE,
    "width": 3500,
    "budget": 42_000,
    "judged": 192,
}  # at full depth, with the game in the balance
NARROW: SearchLimits = {
    "width": 30,
    "combined": JOINING,
    "patience": 4,
    "budget": 400,
    "judged": 8,
    "cost_penalty": 0.007,
    "move_penalty": 0.002,
}
BUDGETS: dict[Depth, LookaheadBudget] = {
    "glance": LookaheadBudget(1, 0, 0),
    "quick": LookaheadBudget(3, 2, 30),
    "full": LookaheadBudget(8, 4, 130),
}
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
    search = PlanSearch(masked(position), depth)
    yield from part(search.search(), 0.0, 0.2)
    plans = yield from part(search.best(most), 0.2, 0.8 if given else 1.0)
    included = []
    for plays in given:
        included.append((yield from part(search.value(plays), 0.8, 0.8)))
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


def _moved_faces(view: Position, plays: Sequence[Play]) -> set[Card]:
    """The highest card of each move."""
    steps = zip(views_along(view, plays), plays, strict=False)
    return {here.columns[play.source][-play.size] for here, play in steps if isinstance(play, Move)}


class PlanSearch:
    """The plans from one masked position. None passes through a `barred` one, unless there is no other way."""

    def __init__(self, view: Position, depth: Depth, barred: Sequence[Position] = ()) -> None:
        self.view, self._depth, self._barred = view, depth, barred
        self._replier = new_planner(view.variant, NARROW)
        self.planner = new_planner(view.variant, self._widened() if depth == "full" else WIDE)
        self._found: dict[int, tuple[Play, ...]] = {}  # the shortlist's plays
        self._offered: dict[tuple[Play, ...], int] = {}  # the numbers of those that `best` gave, once shortened
        self._win: tuple[Play, ...] = ()  # the first plan of a win that the planner missed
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
        self._found = {}
        for plan in self.planner.shortlist(SHORTLIST):
            plays = yield from part(spelled_out(self.view, self.planner.plays(plan)), 1.0, 1.0)
            if plays and not self._is_barred(plays):
                self._found[plan] = plays
            yield 1.0
        if self._depth == "full" and not any(map(self._wins, self._found)):
            for plays in (yield from part(suit_plans(self.view), 1.0, 1.0)):
                self._found.setdefault(self.planner.adopt(encoded(plays), charged=True), plays)
                yield 1.0
        if not any(map(self._wins, self._found)):
            self._win = yield from part(self._way_to_win(), 1.0, 1.0)

    def may_offer(self, plays: tuple[Play, ...]) -> bool:
        """Whether a plan that begins so can be among the best. This takes far less than finding out."""
        if self._win:
            return self._win[: len(plays)] == plays
        # A plan is shortened before it is offered, and then still moves no other cards.
        moved = _moved_faces(self.view, plays)
        long_enough = (plan for plan in self._found.values() if len(plan) > len(plays))
        return not self._found or any(moved <= _moved_faces(self.view, plan) for plan in long_enough)

    def best(self, most: int) -> Task[list[Plan]]:
        """The best plan for each different first play. Empty if no way to make progress is found."""
        if self._win:
            return [Plan(self._win, 1.0)]
        if not self._found and self.view.stock and self._barred:
            self._barred = ()
            yield from part(self.search(), 0.0, 0.0)
        if not self._found:
            plays = yield from way_to_progress(self.view, self._barred)
            if plays is None:
                return []
            self._found = {self.planner.adopt(encoded(plays)): plays}
        found, depth = list(self._found), self._depth
        if wins := list(filter(self._wins, found)):  # nothing else may come before a win
            found, depth = wins[:1], "glance"
        self._lookahead = Lookahead(self.planner, self._replier, found)
        self.logits = yield from self._lookahead.weigh(BUDGETS[depth])
        plans: dict[Play, Plan] = {}
        openings = set()
        for plan, logit in self.logits.items():
            if len(plans) < most and self._found[plan][0] not in openings:
                openings.add(self._found[plan][0])
                shorter = yield from part(shortened(self.view, self._found[plan]), 1.0, 1.0)
                plays = self._found[plan] if self._is_barred(shorter) else shorter
                self._offered.setdefault(plays, plan)
                plans.setdefault(plays[0], Plan(plays, self._chance(plan, logit)))
        return list(plans.values())

    def value(self, plays: tuple[Play, ...]) -> Task[Plan]:
        """Any plan, measured against the best."""
        plan = self._offered[plays] if plays in self._offered else self.planner.adopt(encoded(plays))
        yield 0.0
        if self._wins(plan) or (yield from self._keeps_a_win(plays)):
            return Plan(plays, 1.0)
        if not self.logits:
            return Plan(plays, self._chance(plan, self.planner.candidate(plan)[0]))
        leader, logit = next(iter(self.logits.items()))
        logit += yield from self._lookahead.compare(plan, leader)
        return Plan(plays, self._chance(plan, logit))

    def dealing(self) -> Task[Plan | None]:
        """The plan of dealing at once, if the rules allow it."""
        return (yield from self.value((DEAL,))) if self.view.stock and not self.view.blocking_gaps() else None

    def _widened(self) -> SearchLimits:
        """Width wins more games than anything else that time can buy, but only where there is something to lose."""
        self._replier.look_at(self.view, unseen(self.view))
        share = at_stake(core.chance_from(self._replier.search()))
        return WIDE | {name: max(int(share * WIDEST[name]), WIDE[name]) for name in ("width", "budget", "judged")}

    def _is_barred(self, plays: tuple[Play, ...]) -> bool:
        """The planner cannot tell, as it sees no position in the middle of a swap or of a sequence's move."""
        return bool(self._barred) and not set(self._barred).isdisjoint(views_along(self.view, plays))

    def _way_to_win(self) -> Task[tuple[Play, ...]]:
        line = yield from short_finish(self.view, self._barred)
        if not line and self._barred:
            line = yield from short_finish(self.view)
        return up_to_progress(self.view, line or ())

    def _keeps_a_win(self, plays: tuple[Play, ...]) -> Task[bool]:
        if has_unknown(self.view):
            return False
        return (yield from part(short_finish(views_along(self.view, plays)[-1]), 0.0, 0.0)) is not None

    def _wins(self, plan: int) -> bool:
        return bool(self.planner.candidate(plan)[0] == WON)

    def _chance(self, plan: int, logit: float) -> float:
        return 1.0 if self._wins(plan) else calibrated(self.view, logit)
