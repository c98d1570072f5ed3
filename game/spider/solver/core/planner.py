"""Plans without peeking. A plan is a line of play that ends in progress: a turned card, a finished run or a deal.

The beam goes on past a turned card, which it treats as one that nothing can be done with. So each plan comes with the
best end found beyond it, which shows what it keeps in hand. The model then judges the plans whose ends cost least.
"""

from typing import Any, Final

from .beam import FRESH, QUIET, Beam, Line, Lines
from .c import Array, Key, Struct, array, cast, ccall, cfunc, free, resized, sizeof
from .columns import COST_UNIT, MOST_DEALS, UNKNOWN, Board, Columns, Unseen, priced
from .containers import Index
from .features import Features
from .moves import DEALT, USEFUL
from .network import Network
from .traits import Weights

MOST_JUDGED: Final = 256
MOST_AT_ONCE: Final = 400  # lines in one step, which has to fit in a frame
BEYOND_ADOPTED: Final = 1600  # positions past a given plan, which also have to fit in one
MOST_DRAWS: Final = 20  # a deal, and a card turned by each run that it finishes
WON: Final = 16  # as a logit


class SearchLimits(Struct):
    width: int
    combined: int  # which moves it makes besides single ones; see combined.py
    patience: int  # layers without a new best
    budget: int  # positions
    judged: int  # how many plans go to the model, besides a quarter as many that deal
    cost_penalty: float  # what a point of cost takes off a plan's logit
    move_penalty: float  # and a move


class Candidate(Struct):
    first: Line  # at its first progress, or just before its deal
    end: Board
    cost: int
    dealing: bool
    logit: float
    merit: float  # the logit, less the two penalties; it only ranks plans, and is no chance


class Outcome(Struct):
    board: Board
    stock: int
    unseen: Unseen


class Planner:
    beam: Beam
    columns: Columns
    network: Network
    features: Features
    limits: SearchLimits
    weights = array(Weights, MOST_DEALS + 1)  # by deals left
    stock: int
    lines: Lines
    quiet: Lines
    seen: Index
    barred: list[int]
    lowest: int  # the cost of the cheapest line, with progress or without
    budget: int  # for the search in hand
    stale: int
    expanded: int  # how many lines of this layer have had their children priced
    won: bool
    plans: Array[Candidate]
    plan_count: int
    plan_room: int
    best = array(int, 2 * MOST_JUDGED)  # the plans that were judged, best first
    best_count: int

    def __init__(self, variant: Any, kind: int, weights: Any, network: Network, limits: SearchLimits) -> None:
        if limits.judged > MOST_JUDGED:
            raise ValueError(f"A planner can judge {MOST_JUDGED} plans at most.")
        self.beam, self.network, self.limits = Beam(variant, 1024), network, limits
        self.columns, self.features = self.beam.columns, Features(kind, variant.gaps)
        self.lines, self.quiet, self.seen, self.barred = Lines(), Lines(), Index(limits.budget // 2), []
        for deals, row in enumerate(weights):
            self.weights[deals] = row

    def __dealloc__(self) -> None:
        free(self.plans)

    def look_at(self, view: Any, counts: Any) -> None:
        """Begins with a masked position, and how many of each face are unseen."""
        unseen = Unseen()
        for face in range(64):
            count: int = counts[face]
            unseen.faces[face] = count
            unseen.ranks[face & 15] += count
            unseen.count += count
        self._reset(len(view.stock), unseen)
        self._begin(self.columns.board_of(view))

    def bar(self, view: Any) -> None:
        """No plan will pass through this position."""
        key = self.columns.key(self.columns.board_of(view))
        self.barred.append(key)
        self.seen.add(key, 1)

    @cfunc
    def outcome(self, plan: int, draws: Array[float]) -> Outcome:
        """Where a plan leads. Each draw, from 0 to 1, picks the next card from the unseen ones."""
        columns, board, stock = self.columns, self.plans[plan].first.board, self.stock
        unseen = array(Unseen, 1)
        unseen[0] = columns.unseen
        if self.plans[plan].dealing:
            for at in range(min(stock, columns.across)):
                board.columns[at] = columns.laid(board.columns[at], _drawn(unseen, draws[at]), 1)
            draws += columns.across
            stock = max(stock - columns.across, 0)
        for at in range(columns.across):
            top = columns.made[board.columns[at]]
            if top.tip == UNKNOWN:
                board.columns[at] = columns.laid(top.below, _drawn(unseen, draws[0]), 1)
                draws += 1
        return Outcome(board=board, stock=stock, unseen=unseen[0])

    @cfunc
    def follow(self, other: "Planner", outcome: Outcome) -> None:
        """Begins with an outcome of another planner's plan."""
        self._reset(outcome.stock, outcome.unseen)
        for at in range(self.columns.across):
            outcome.board.columns[at] = self.columns.copied(other.columns, outcome.board.columns[at])
        self._begin(outcome.board)

    @ccall
    def widen(self) -> bool:
        """Searches one move further, or does a part of that, and says whether to go on."""
        left = self.budget - self.beam.spent
        patient = self.stale < self.limits.patience or not (self.stock or self.plan_count)
        if self.won or not self.lines.count or left <= 0 or not patient:
            return False
        start, self.expanded = self.expanded, min(self.expanded + MOST_AT_ONCE, self.lines.count)
        self.beam.expand(self.lines, start, self.expanded, USEFUL, self.limits.combined)
        if self.expanded - start == MOST_AT_ONCE:
            return True
        self.stale, self.expanded = self.stale + 1, 0
        # The beam narrows as the budget runs out, so that long lines still get finished.
        self.beam.select(self.lines, min(self.limits.width, left // 8 + 1), self.seen)
        for at in range(self.lines.count):
            self.lines.items[at].plan = self._note(self.lines.items[at])
        return True

    @ccall
    def judge(self) -> None:
        """Adds the plans that deal, and ranks the cheapest of each sort."""
        if self.stock:
            self._prepare_deal()
        ranking = self.beam.ranking
        for plan in range(self.plan_count):
            ranking.add(self.plans[plan].cost, plan)
        room = array(int, 2)
        room[0], room[1] = self.limits.judged, (self.limits.judged + 3) // 4
        self.best_count = 0
        for at in range(ranking.sort()):
            plan = ranking.ranked[at].item
            if room[self.plans[plan].dealing]:
                room[self.plans[plan].dealing] -= 1
                self._value(plan, ranking.ranked[0].score)
                place = self.best_count
                while place and self.plans[self.best[place - 1]].merit < self.plans[plan].merit:
                    self.best[place] = self.best[place - 1]
                    place -= 1
                self.best[place] = plan
                self.best_count += 1

    @ccall
    def search(self) -> float:
        """All at once, for small limits. Returns the logit of the best plan."""
        if not self.stock and not self.columns.cards(self.beam.root.board):
            self.best_count = 0
            return WON
        while self.widen():
            pass
        self.judge()
        return self.plans[self.best[0]].logit if self.best_count else -WON

    def adopt(self, plays: Any, charged: bool = False) -> int:
        """Judges a given plan after the others, and returns its number. It may be one of them in another order.

        Unless it is `charged`, it pays for no more moves than the best plan does: the table that a player reached
        counts, and not how long they took.
        """
        line, dealing = self.beam.root, plays[-1] == DEALT
        paid: int = self.plans[self.best[0]].first.moves if self.best_count else 0
        if charged:
            paid = len(plays)
        for count, move in enumerate(plays[:-1] if dealing else plays):
            if count >= paid:
                line.score -= priced(self.columns.weights.move)
            line = self.beam.moved(line, move)
            line.trail = self.beam.stepped(line.trail, move)
        cheapest = self.plans[self.best[0]].cost if self.best_count else line.score
        for at in range(self.best_count):
            other = self.plans[self.best[at]]
            cheapest = min(cheapest, other.cost)
            if other.first.key == line.key and other.dealing == dealing:
                return self.best[at]
        if dealing:
            plan = self._add(line, self._cost_of_dealing(line), True)
        else:
            self.lines.count = self.stale = self.beam.spent = 0
            self.lowest, self.won, line.plan = self._cost(line), False, FRESH
            plan = line.plan = self._note(line)
            self.lines.add(line)
            self.seen.clear()
            self.budget = min(self.limits.budget, BEYOND_ADOPTED)
            while self.widen():
                pass
        self._value(plan, min(cheapest, self.plans[plan].cost))
        self.plans[plan].merit += self.limits.move_penalty * max(line.moves - paid, 0)
        return plan

    def shortlist(self, count: int) -> list[int]:
        """The best plans, and after those the best for each other first move."""
        plans, openings = [], set()
        for at in range(self.best_count):
            opening = self.beam.opening(self.plans[self.best[at]].first.trail)
            if at < count or opening not in openings:
                plans.append(self.best[at])
            openings.add(opening)
        return plans

    def candidate(self, plan: int) -> Any:
        it = self.plans[plan]
        return it.logit, it.merit, cast(float, it.cost) / COST_UNIT, it.dealing

    def key(self) -> Key:
        return self.beam.root.key

    def plays(self, plan: int) -> list[int]:
        """Up to its progress. A plan that deals can hold a circle, as when a gap is made only to be filled again."""
        line, moves = self.beam.root, []
        for move in self.beam.plays(self.plans[plan].first.trail):
            line = self.beam.moved(line, move)
            moves.append(move)
            if line.plan != QUIET:
                return moves
        return [*moves, DEALT]

    @cfunc
    def describe(self, plan: int) -> None:
        it = self.plans[plan]
        self.features.describe(self.columns, it.first.board, it.end, it.cost, self._deals(), it.dealing)

    @cfunc
    def wins(self, plan: int) -> bool:
        return not self.stock and not self.columns.cards(self.plans[plan].end)

    @cfunc
    def _deals(self) -> int:
        return min((self.stock + self.columns.across - 1) // self.columns.across, MOST_DEALS)

    @cfunc
    def _reset(self, stock: int, unseen: Unseen) -> None:
        self.stock = stock
        self.columns.reset(self.weights[self._deals()], unseen)

    @cfunc
    def _begin(self, board: Board) -> None:
        self.beam.start(board)
        self.lines.count = self.quiet.count = self.plan_count = self.stale = 0
        self.lines.add(self.beam.root)
        self.quiet.add(self.beam.root)
        self.seen.clear()
        self.seen.add(self.beam.root.key, 1)
        self.lowest, self.won, self.budget = self._cost(self.beam.root), False, self.limits.budget

    @cfunc
    def _note(self, line: Line) -> int:
        """Returns the line's plan."""
        cost, plan = self._cost(line), line.plan
        if cost < self.lowest:
            self.lowest, self.stale = cost, 0
        if plan == QUIET:
            self.quiet.add(line)
            return plan
        if not self.stock and not line.key:  # only an empty table has that key
            self.won, cost = True, self.lowest - 1
        if plan == FRESH:
            return self._add(line, cost, False)
        if cost < self.plans[plan].cost:
            self.plans[plan].end, self.plans[plan].cost = line.board, cost
        return plan

    @cfunc
    def _add(self, line: Line, cost: int, dealing: bool) -> int:
        if self.plan_count == self.plan_room:
            self.plan_room = 2 * self.plan_room + 64
            self.plans = cast(Array[Candidate], resized(self.plans, self.plan_room * sizeof(Candidate)))
        plan = self.plan_count
        self.plans[plan] = Candidate(first=line, end=line.board, cost=cost, dealing=dealing, logit=0, merit=0)
        self.plan_count += 1
        return plan

    @cfunc
    def _prepare_deal(self) -> None:
        """Of the lines without progress, the cheapest with a gap and the cheapest without one go on to a deal."""
        ranking, lines, width = self.beam.ranking, self.lines, min(self.limits.width, MOST_AT_ONCE) // 2 + 1
        for at in range(self.quiet.count):
            ranking.add(self.quiet.items[at].score, at)
        room = array(int, 2)
        room[0] = room[1] = width
        lines.count = 0
        for at in range(ranking.sort()):
            line = self.quiet.items[ranking.ranked[at].item]
            gapped = self.columns.gaps(line.board) > 0
            if room[gapped]:
                room[gapped] -= 1
                lines.add(line)
        self.seen.clear()
        for key in self.barred:
            self.seen.add(cast(Key, key), 1)
        self.beam.fill(lines, width, self.seen)
        for at in range(lines.count):
            line = lines.items[at]
            if line.plan == QUIET:
                self._add(line, self._cost_of_dealing(line), True)
            else:
                self._add(line, self._cost(line), False)

    @cfunc
    def _cost(self, line: Line) -> int:
        w, gaps = self.columns.weights, self.columns.gaps(line.board)
        if not gaps:
            return line.score - priced(w.fit_turn * self.columns.fit(line.board))
        return line.score - priced(w.gap1 if gaps == 1 else w.gap1 + w.gap2 + w.gap3 * (gaps - 2))

    @cfunc
    def _cost_of_dealing(self, line: Line) -> int:
        w = self.columns.weights
        return line.score + priced(w.deal - w.fit_deal * self.columns.fit(line.board))

    @cfunc
    def _value(self, plan: int, cheapest: int) -> None:
        logit: float = WON
        if not self.wins(plan):
            self.describe(plan)
            logit = min(self.network.logit(self.features), WON / 2.0)
        dearer, moves = self.plans[plan].cost - cheapest, self.plans[plan].first.moves
        self.plans[plan].logit = logit
        self.plans[plan].merit = (
            logit - self.limits.cost_penalty * dearer / COST_UNIT - self.limits.move_penalty * moves
        )


@cfunc
def _drawn(unseen: Array[Unseen], draw: float) -> int:
    """Takes out the card that lies this far through the unseen ones, in order of rank."""
    if not unseen[0].count:
        return UNKNOWN
    left, rank = cast(int, draw * unseen[0].count), 1
    while left >= unseen[0].ranks[rank]:
        left -= unseen[0].ranks[rank]
        rank += 1
    face = rank
    while left >= unseen[0].faces[face]:
        left -= unseen[0].faces[face]
        face += 16
    unseen[0].faces[face] -= 1
    unseen[0].ranks[rank] -= 1
    unseen[0].count -= 1
    return face
