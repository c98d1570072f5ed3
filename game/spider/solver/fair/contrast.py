"""Works out how a better plan differs from what was played, in terms that a player can check on the table."""

from collections.abc import Callable
from itertools import pairwise

from spider.rules.actions import DEAL, Play
from spider.rules.cards import Card, fits, follows
from spider.rules.position import Position
from spider.solver.answers import Aim
from spider.solver.findings import Choice, Contrast, Edge

from .explain import aim_of
from .paths import views_along
from .visible import progressed


def contrast(view: Position, choice: Choice) -> Contrast:
    made_progress = progressed(view, views_along(view, choice.plays)[-1])
    played, better = _aim(view, choice.plays) if made_progress else None, _aim(view, choice.better)
    return Contrast(played, better, _edge(view, choice, better))


def _aim(view: Position, plays: tuple[Play, ...]) -> Aim:
    return aim_of(views_along(view, plays), plays)


def _edge(view: Position, choice: Choice, aim: Aim) -> Edge:
    """The weightiest difference. Tables are compared before any deal, whose cards nobody could know."""
    played, better = (views_along(view, [p for p in plays if p != DEAL])[-1] for plays in (choice.plays, choice.better))
    edges: tuple[tuple[Edge, bool], ...] = (
        ("win", aim.kind == "win"),
        ("patience", choice.plays[-1] == DEAL != choice.better[-1]),
        ("way_on", not choice.after),
        ("run", len(better.runs) > len(played.runs)),
        ("gap", better.columns.count(()) > played.columns.count(())),
        ("suits", _links(better, follows) > _links(played, follows)),
        ("nearer_gap", 0 <= _left_under(view, better) < _left_under(view, played)),
        ("order", _links(better, fits) > _links(played, fits)),
    )
    return next((edge for edge, holds in edges if holds), "prospects")


def _links(view: Position, joined: Callable[[Card, Card], bool]) -> int:
    """How many cards lie on one that they belong on. Those of a finished run all do."""
    pairs = (pair for column in range(len(view.columns)) for pair in pairwise(view.face_up(column)))
    return sum(joined(card, under) for under, card in pairs) + 12 * len(view.runs)


def _left_under(start: Position, end: Position) -> int:
    """How many face-down cards remain in the column where one was turned, or -1 if none was."""
    return next((left for had, left in zip(start.hidden, end.hidden, strict=True) if left < had), -1)
