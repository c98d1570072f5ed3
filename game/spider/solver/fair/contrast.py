"""Works out how a better plan differs from what was played, in terms that a player can check on the table."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from spider.rules.actions import DEAL, Move, Play
from spider.rules.cards import ACE, KING, UNKNOWN, Pile, fits, follows, rank
from spider.rules.errors import Illegal
from spider.rules.position import Position
from spider.solver.findings import Choice, Contrast, Gain, Principle
from spider.solver.task import Task

from .paths import views_along, without_circles
from .steps import steps_of
from .stretches import shape
from .visible import progressed

MOST_GAINS = 2
LONG_RUN = 4  # one this long is worth naming even if the player has more cards in runs overall


def contrast(view: Position, choice: Choice) -> Task[Contrast | None]:
    """None if the player's moves are all a part of the better plan."""
    here, better = view, choice.better
    for play in without_circles(view, choice.plays):
        rest = _rest_after(here, better, play)
        if not rest:
            break
        here, better = here.play(play), rest
        yield 0.0
    else:
        return None
    shared = max(count for count, passed in enumerate(views_along(view, choice.plays)) if passed == here)
    played = choice.plays[shared:]
    if better[0] in played:  # then a move that the player never made shows the difference better
        unplayed = ((play, _rest_after(here, better, play)) for play in better if play not in played)
        better = next(((play, *rest) for play, rest in unplayed if rest), better)
    ours, theirs = table_after(here, better), table_after(here, played)
    gains = [Gain("win")] if choice.before == 1 else []
    gains += _gains(here, ours, theirs)
    principle = _principle(gains[0], ours, theirs, dealt=played[-1] == DEAL)
    steps = yield from steps_of(here, better)
    return Contrast(choice.start + shared, played, better, tuple(gains[:MOST_GAINS]), principle, steps)


def table_after(view: Position, plays: Sequence[Play]) -> Position:
    """Before any deal, whose cards nobody could know."""
    return views_along(view, [play for play in plays if play != DEAL])[-1]


def _rest_after(view: Position, plan: tuple[Play, ...], first: Play) -> tuple[Play, ...]:
    """What is left of a plan, if it can begin with this move and still reach its table. Empty if it cannot."""
    if not isinstance(first, Move):
        return ()
    goal, alike = shape(views_along(view, plan)[-1]), [first.target]
    if not view.columns[first.target]:
        alike += (column for column, pile in enumerate(view.columns) if not pile and column != first.target)
    for column in alike:
        plays = [_with_columns_exchanged(play, column, first.target) for play in plan]
        if first in plays[:-1]:
            plays.remove(first)
            try:
                *_, last_but_one, end = views_along(view, [first, *plays])
            except Illegal:
                continue
            if not progressed(view, last_but_one) and shape(end) == goal:
                return tuple(plays)
    return ()


def _with_columns_exchanged(play: Play, one: int, other: int) -> Play:
    if not isinstance(play, Move):
        return play
    exchange = {one: other, other: one}
    return Move(exchange.get(play.source, play.source), exchange.get(play.target, play.target), play.size)


def _gains(start: Position, ours: Position, theirs: Position) -> list[Gain]:
    """The weightiest first. Two tables always differ in something, so there is at least one."""
    gains = []
    turned, turned_by_them = _turned(start, ours), _turned(start, theirs)
    if finished := Counter(ours.runs) - Counter(theirs.runs):
        gains.append(Gain("run", next(iter(finished))))
    if turned and not turned_by_them:
        gains.append(Gain("turn", column=turned[0]))
    if ours.columns.count(()) > theirs.columns.count(()):
        gains.append(Gain("gap"))
    if len(theirs.runs) <= len(ours.runs):
        gains += (Gain("nearly", run) for run in sorted(_one_move_away(ours) - _one_move_away(theirs)))
        if run := _run_they_lack(ours, theirs):
            gains.append(Gain("keeps" if _count_of(run, start) >= _count_of(run, ours) else "builds", run))
        if _out_of_order(ours) < _out_of_order(theirs):
            gains.append(Gain("order"))
    if turned and turned_by_them and ours.hidden[turned[0]] < min(theirs.hidden[at] for at in turned_by_them):
        gains.append(Gain("shorter", column=turned[0]))
    gains += (Gain("next", column=at) for at in sorted(_turnable(ours) - _turnable(theirs) - set(turned_by_them))[:1])
    return gains or [next(_differences(ours, theirs))]


def _principle(gain: Gain, ours: Position, theirs: Position, *, dealt: bool) -> Principle:
    match gain.kind:
        case "win" | "run" | "nearly":
            return "runs"
        case "turn" if dealt:
            return "deck"
        case "turn" | "next":
            return "first_move"
        case "gap":
            return "kings" if _kings_alone(theirs) > _kings_alone(ours) else "empty_column"
        case "builds" | "keeps":
            return "tidy" if dealt else "in_suit"
        case "shorter":
            return "short_column"
        case _:
            return "high_first"


def _turned(start: Position, end: Position) -> list[int]:
    return [column for column, down in enumerate(end.hidden) if down < start.hidden[column]]


def _turnable(view: Position) -> set[int]:
    """The columns where one move turns over a card, with no need of an empty column."""
    sizes = {column: len(view.face_up(column)) for column, down in enumerate(view.hidden) if down}
    return {column for column, size in sizes.items() if any(view.columns[at] for at in view.targets(column, size))}


def _one_move_away(view: Position) -> set[Pile]:
    """The runs that one move can finish."""
    afters = (view.play(play) for play in view.legal() if play != DEAL)
    return {after.runs[-1] for after in afters if len(after.runs) > len(view.runs)}


def _runs(view: Position) -> list[Pile]:
    runs: list[Pile] = []
    for column in range(len(view.columns)):
        cards = view.face_up(column)
        for row, card in enumerate(cards):
            if row and follows(card, cards[row - 1]):
                runs[-1] += (card,)
            else:
                runs.append((card,))
    return [run for run in runs if len(run) > 1]


def _count_of(run: Pile, view: Position) -> int:
    """How many runs on the table hold these cards."""
    return sum(run[0] in other and run[-1] in other for other in _runs(view))


def _run_they_lack(ours: Position, theirs: Position) -> Pile:
    lacking = [run for run in _runs(ours) if _count_of(run, ours) > _count_of(run, theirs)]
    longest = max(lacking, key=len, default=())
    joins, their_joins = (sum(len(run) - 1 for run in _runs(view)) for view in (ours, theirs))
    return longest if joins > their_joins or len(longest) >= LONG_RUN else ()


def _out_of_order(view: Position) -> int:
    """How many face-up cards lie on a known card that is not one rank higher."""
    pairs = (pair for pile in view.columns for pair in pairwise(pile))
    return sum(under != UNKNOWN and not fits(card, under) for under, card in pairs)


def _kings_alone(view: Position) -> int:
    """How many columns begin with a King that lies face up."""
    return sum(rank(pile[0]) == KING for pile in view.columns if pile)


def _differences(ours: Position, theirs: Position) -> Iterator[Gain]:
    their_ends = [pile[-1] for pile in theirs.columns if pile]
    ends = [(pile[-1], column) for column, pile in enumerate(ours.columns) if pile and pile[-1] != UNKNOWN]
    for card, column in sorted(ends, key=lambda end: rank(end[0]) in map(rank, their_ends)):
        if card not in their_ends and rank(card) != ACE:
            yield Gain("frees", (card,), column)
    for column, (pile, their_pile) in enumerate(zip(ours.columns, theirs.columns, strict=True)):
        for row, card in enumerate(pile):
            if their_pile[row : row + 1] != (card,):
                yield Gain("places", (card,), column)
