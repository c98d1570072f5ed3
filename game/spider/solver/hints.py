"""Hints, from the visible game alone.

After each progress a plan is made, and while the game stays on it the hint is its next play. Off it, the hint
starts a new plan, which may not pass through anywhere else that the player has been since that progress. So a
hint leads along the plan or to somewhere new, and cannot loop. If only going back makes progress, the hint takes
the shortest way, which cannot loop either.
"""

from typing import NamedTuple

from spider.rules.actions import DEAL, Play
from spider.rules.game import Game
from spider.rules.position import Position

from .exhaust import Exhaustion
from .planner import REACH, Plan, Planner
from .reasons import reasons
from .sight import masked, progressed
from .task import Effort, Task, part, uncollected

MOST_HINTS = 5
LAST_RESORT = 20_000

# The plans from the latest progress. It only saves time: the answers are the same without it.
_remembered: dict[Position, list[Plan]] = {}


class Hint(NamedTuple):
    play: Play
    reason: str


def suggest(game: Game) -> Task[list[Hint]]:
    """The best play, then the next best. Empty if no way to make progress is found."""
    if game.position.won:
        return []
    since = game.cursor
    while since and not progressed(game.positions[since - 1], game.position):
        since -= 1
    origin, view, been = masked(game.positions[since]), masked(game.position), game.positions[since : game.cursor]
    plans = _remembered.get(origin)
    if plans is None:
        plans = yield from part(_plans(origin, [], MOST_HINTS), 0.0, 0.5 if been else 1.0)
        _remembered.clear()
        _remembered[origin] = plans

    hints: dict[Play, str] = {}
    route = [origin]
    if plans:
        for play in plans[0][:-1]:
            route.append(route[-1].play(play))
        if view in route:
            step = route.index(view)
            hints[plans[0][step]] = reasons(origin, plans[0])[step]
    if view != origin:
        strayed = []
        for position in dict.fromkeys(been):
            if (past := masked(position)) not in route or not plans:
                strayed.append(past)
            yield 0.5
        plans = yield from part(_plans(view, strayed, MOST_HINTS, insist=not hints), 0.5, 1.0)
    for plan in plans:
        hints.setdefault(plan[0], reasons(view, plan)[0])
        yield 1.0
    if view.stock and not view.blocking_gaps():
        hints.setdefault(DEAL, "deals new cards")
    return [Hint(play, reason) for play, reason in hints.items()]


def follow(game: Game) -> Task[list[Play]]:
    """Plays the first hint again and again until there is none, and returns the plays. It changes `game`."""
    begun = game.cursor
    while not game.position.won:
        done = len(game.position.runs) / game.position.variant.runs
        if game.cursor and not progressed(game.positions[game.cursor - 1], game.position):
            plan = tuple(hint.play for hint in (yield from part(suggest(game), done, done))[:1])
        else:  # the hints would give this plan play by play
            plan = next(iter((yield from part(_plans(masked(game.position), [], 1), done, done))), ())
        if not plan:
            break
        for play in plan:
            game.act(play)
    return game.line[begun : game.cursor]


def _plans(view: Position, barred: list[Position], most: int, insist: bool = True) -> Task[list[Plan]]:
    return uncollected(_planned(view, barred, most, insist))


def _planned(view: Position, barred: list[Position], most: int, insist: bool) -> Task[list[Plan]]:
    planner = Planner(view, REACH[view.variant.suits])
    yield from part(planner.search(barred), 0.0, 0.9)
    if insist and not planner.goals:
        if not view.stock:
            return (yield from part(_last_resort(view, barred), 0.9, 1.0))
        yield from part(planner.prepare_deal([planner.beam.root]), 0.9, 1.0)
    return (yield from planner.best(most))


def _last_resort(view: Position, barred: list[Position]) -> Task[list[Plan]]:
    """Tries the moves that a beam leaves out: first for the shortest way to progress, then for a long one."""
    effort, near = Effort(LAST_RESORT), Exhaustion(view, to_win=False, shortest=True)
    yield from near.run(effort, LAST_RESORT // 4)
    if not near.open:
        return [near.found] if near.found else []
    far = Exhaustion(view, to_win=False)
    for position in barred:
        far.bar(position)
        yield effort.progress
    yield from far.run(effort, effort.left)
    yield from near.release()
    yield from far.release()
    return [far.found] if far.found else []
