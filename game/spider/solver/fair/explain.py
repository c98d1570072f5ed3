"""Works out what a plan is for and what it costs."""

from collections import Counter
from itertools import pairwise

from spider.rules.actions import Move, Play
from spider.rules.cards import follows, suit
from spider.rules.position import Position
from spider.solver.answers import Aim, Ending, Hint, Plan, Price
from spider.solver.task import Task

from .english import reason
from .paths import views_along
from .steps import steps_of


def explained(view: Position, plan: Plan) -> Task[Hint]:
    """The rules replay the plan here, so no hint rests on the search's word alone."""
    plays, views = plan.plays, views_along(view, plan.plays)
    steps = yield from steps_of(view, plays)
    aim, price, ending = _aim(views, plays), _price(views, plays), _ending(views[-2], plays[-1], views[-1])
    return Hint(plays[0], reason(aim, price, ending, steps), plays, plan.chance, aim, price, ending, steps)


def _ending(before: Position, last: Play, after: Position) -> Ending:
    if not isinstance(last, Move):
        return Ending(deals=True)
    turns = tuple(column for column in (last.source, last.target) if after.hidden[column] < before.hidden[column])
    return Ending(turns, suit(after.runs[-1][0]) if len(after.runs) > len(before.runs) else None)


def _aim(views: list[Position], plays: tuple[Play, ...]) -> Aim:
    start, end, last = views[0], views[-1], plays[-1]
    if not isinstance(last, Move):
        return Aim("deal", len(plays) - 1)
    if len(end.runs) > len(start.runs):
        return Aim("win" if end.won else "run", len(plays), suit=suit(end.runs[-1][0]))
    if _gaps(end) > _gaps(start):
        column = next(at for at, pile in enumerate(end.columns) if start.columns[at] and not pile)
        return Aim("empty", len(plays), column)
    return Aim("turn", len(plays), last.source)


def _price(views: list[Position], plays: tuple[Play, ...]) -> Price | None:
    start, end = views[0], views[-2].lay(plays[-1]) if isinstance(plays[-1], Move) else views[-2]
    if split := _joins(start) - _joins(end):
        return Price("split", suit=split.most_common(1)[0][0])
    if isinstance(plays[-1], Move) and _gaps(views[-1]) < _gaps(start):
        return Price("gap", column=next(at for at, pile in enumerate(end.columns) if pile and not start.columns[at]))
    return None


def _gaps(view: Position) -> int:
    return view.columns.count(())


def _pairs(view: Position) -> list[tuple[int, int]]:
    return [pair for column in range(len(view.columns)) for pair in pairwise(view.face_up(column))]


def _joins(view: Position) -> Counter[int]:
    """By suit, how many face-up cards lie on the next of their own suit."""
    return Counter([suit(card) for onto, card in _pairs(view) if follows(card, onto)])
