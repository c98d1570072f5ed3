"""Cuts a plan into the few steps that a person would think of, such as emptying a column or swapping two tails.

Some moves in a row can be one step if its name accounts for every card that ends up lying on a different card. Cards
that are only parked for a while don't count. Of all the ways to cut the plan, the one with few and small steps wins.
"""

from collections.abc import Iterator, Sequence

from spider.rules.actions import DEAL, Move, Play
from spider.rules.cards import KING, Pile, follows
from spider.rules.position import Position
from spider.solver.answers import Step
from spider.solver.task import Task

from .paths import views_along
from .visible import progressed

MOST_MOVES, MOST_CHANGES = 32, 9  # in one step
HARD_MOVES, HARD_CHANGES = 10, 5  # a step with this many of either is as hard to follow as two steps
VAGUENESS = 0.3  # added for a step that only says where cards go, and not why

Spot = tuple[int, int]  # the column and row of a card when the step begins; row -1 is the table under the column


def steps_of(position: Position, plays: Sequence[Play]) -> Task[tuple[Step, ...]]:
    """For any legal plays. A step never goes on past a turned card, a finished run or a deal."""
    views, steps, start = views_along(position, plays), list[Step](), 0
    for end in range(1, len(plays) + 1):
        if progressed(views[start], views[end]) or end == len(plays):
            steps += yield from _steps_of_plan(views[start : end + 1], plays[start:end])
            start = end
    return tuple(steps)


def _steps_of_plan(views: Sequence[Position], plays: Sequence[Play]) -> Task[tuple[Step, ...]]:
    """`plays[n]` leads on from `views[n]`, and only the last one may make progress."""
    moves = [play for play in plays if isinstance(play, Move)]
    deals, progresses = plays[-1] == DEAL, progressed(views[0], views[-1])
    best: dict[int, tuple[float, tuple[Step, ...]]] = {0: (0.0, ())}  # the easiest steps for the first so many moves
    for start in range(len(moves)):
        so_far, steps = best[start]
        for step, changes in _first_steps(views[start], moves[start:], deals, progresses):
            end, effort = start + len(step.plays), so_far + _effort(step, changes)
            if end not in best or effort < best[end][0]:
                best[end] = effort, (*steps, step)
        yield 0.0
    steps = best[len(moves)][1]
    return (*steps, Step("deal", (DEAL,))) if deals else steps


def _effort(step: Step, changes: int) -> float:
    effort = 1 + (len(step.plays) / HARD_MOVES) ** 2 + (changes / HARD_CHANGES) ** 2
    return effort + VAGUENESS if step.kind == "move" else effort


def _first_steps(view: Position, moves: list[Move], deals: bool, progresses: bool) -> Iterator[tuple[Step, int]]:
    """Each step that these moves could begin with, and how many cards it changes."""
    table = _Table(view)
    for count, move in enumerate(moves[:MOST_MOVES], 1):
        table.make(move)
        if len(table.changes) > MOST_CHANGES:
            return
        if not table.changes:
            continue
        if count < len(moves) or not progresses:
            step = table.as_tidying()
        elif deals:
            step = table.as_filling() or table.as_tidying()
        else:
            step = table.as_progress()
        if step:
            yield step, len(table.changes)


class _Table:
    """Follows some moves, and names what they have done so far. Each `as_` method gives None if its name is untrue."""

    def __init__(self, view: Position) -> None:
        self._view = view
        self._columns = [[(column, row) for row in range(len(pile))] for column, pile in enumerate(view.columns)]
        self._moves: tuple[Move, ...] = ()
        self.changes: dict[Spot, Spot] = {}  # the cards that lie on something new, and what that is

    def make(self, move: Move) -> None:
        source, target = self._columns[move.source], self._columns[move.target]
        head, onto = source[-move.size], target[-1] if target else (move.target, -1)
        if onto == _under(head):
            del self.changes[head]
        else:
            self.changes[head] = onto
        target += source[-move.size :]
        del source[-move.size :]
        self._moves += (move,)

    def as_progress(self) -> Step | None:
        last = self._moves[-1]
        run = self._top_run(last.target)
        if len(run) == KING:
            return Step("run", self._moves, last.target, cards=self._cards(run)) if self._all_serve(run) else None
        return Step("turn", self._moves, last.source) if self._all_clear(last.source) else None

    def as_filling(self) -> Step | None:
        if self._view.blocking_gaps() and all(row < 0 for _, row in self.changes.values()):
            return Step("fill", self._moves)
        return None

    def as_tidying(self) -> Step | None:
        return self._as_emptying() or self._as_swap() or self._as_join() or self._as_move()

    def _as_emptying(self) -> Step | None:
        if self._columns.count([]) > self._view.columns.count(()):
            for column, pile in enumerate(self._columns):
                if self._view.columns[column] and not pile and self._all_clear(column):
                    return Step("empty", self._moves, column)
        return None

    def _as_swap(self) -> Step | None:
        if len(self.changes) == 2:
            one, other = sorted(self.changes)
            if one[0] != other[0] and (self.changes[one], self.changes[other]) == (_under(other), _under(one)):
                return Step("swap", self._moves, one[0], other[0])
        return None

    def _as_join(self) -> Step | None:
        column = self._moves[-1].target
        run = self._top_run(column)
        if any(card in self.changes for card in run[1:]) and self._all_serve(run):
            return Step("join", self._moves, column, cards=self._cards(run))
        return None

    def _as_move(self) -> Step | None:
        if len(self.changes) > 1:
            return None
        [((source, row), (target, _))] = self.changes.items()
        return Step("move", self._moves, source, target, self._view.columns[source][row:])

    def _all_clear(self, column: int) -> bool:
        return self._all_serve([card for card in self.changes if card[0] == column])

    def _all_serve(self, wanted: list[Spot]) -> bool:
        """Whether each changed card is a wanted one, or had to make way: for that card, or at the place it went to."""
        waiting, others = list(wanted), self.changes.keys() - set(wanted)
        while waiting and others:
            card = waiting.pop()
            for column, row in card, self.changes.get(card, card):
                in_the_way = {other for other in others if other[0] == column and other[1] > row}
                waiting += in_the_way
                others -= in_the_way
        return not others

    def _top_run(self, column: int) -> list[Spot]:
        pile = self._columns[column]
        cards, start = self._cards(pile), len(pile) - 1
        while start > self._view.hidden[column] and follows(cards[start], cards[start - 1]):
            start -= 1
        return pile[start:]

    def _cards(self, spots: list[Spot]) -> Pile:
        return tuple(self._view.columns[column][row] for column, row in spots)


def _under(card: Spot) -> Spot:
    return card[0], card[1] - 1
