"""Hints, from the visible game alone.

Once the player begins a plan that a hint offered, the first hint is its next play, until it makes progress. Nothing is
remembered: the plans that were on offer are worked out again from the game's moves. A new plan may not pass through the
positions that led here, so hints cannot loop. If only going back makes progress, they take the shortest way, which
cannot loop either.
"""

from spider.rules.actions import Play, shared_length
from spider.rules.game import Game
from spider.rules.unknown import unnamed

from .answers import Hint, Plan
from .fair.analysis import MOST_PLANS, PlanSearch
from .fair.explain import explained
from .fair.paths import Path
from .fair.visible import masked, progressed
from .task import Task, part

__all__ = ["Hint", "follow", "suggest"]

LOOK_BACK = 32  # plays; a plan that was begun longer ago, and not at the last progress, gives way to a new one


def suggest(game: Game) -> Task[list[Hint]]:
    """The best play, then the next best. Empty if no way to make progress is found, or a card awaits its name."""
    if game.position.won or unnamed(game.position):
        return []
    path = yield from _since_progress(game)
    offers, here = _Offers(path), len(path.plays)
    begun = yield from part(offers.begun(here), 0.0, 0.5 if here else 0.0)
    plans = [Plan(begun[1].plays[here - begun[0] :], begun[1].chance)] if begun else []
    plans += yield from part(offers.offered(here), 0.5 if here else 0.0, 0.9)
    if deal := (yield from part(offers.searches[here].dealing(), 0.9, 1.0)):
        plans.append(deal)
    hints: dict[Play, Hint] = {}
    for plan in plans:
        if plan.plays[0] not in hints:
            hints[plan.plays[0]] = yield from part(explained(path.views[here], plan), 1.0, 1.0)
    return list(hints.values())


def follow(game: Game) -> Task[list[Play]]:
    """Plays the first hint again and again until there is none, and returns the plays. It changes `game`."""
    start = game.cursor
    while not game.position.won and not unnamed(game.position):
        done = len(game.position.runs) / game.position.variant.runs
        if game.cursor and not progressed(game.positions[game.cursor - 1], game.position):
            plays = tuple(hint.play for hint in (yield from part(suggest(game), done, done))[:1])
        else:  # the hints would give this plan play by play
            plans = yield from part(_Offers(Path(masked(game.position))).offered(0), done, done)
            plays = plans[0].plays if plans else ()
        if not plays:
            break
        for play in plays:
            game.act(play)
    return game.line[start : game.cursor]


def _since_progress(game: Game) -> Task[Path]:
    since = game.cursor
    while since and not progressed(game.positions[since - 1], game.position):
        since -= 1
    path = Path(masked(game.positions[since]))
    for play in game.line[since : game.cursor]:
        path.add(play)
        yield 0.0
    return path


class _Offers:
    """The plans that the hints offer at each position on the way from the last progress to the present."""

    def __init__(self, path: Path) -> None:
        self.views, self.plays = path.views, path.plays
        self.searches: dict[int, PlanSearch] = {}
        self._offers: dict[int, list[Plan]] = {}

    def offered(self, at: int) -> Task[list[Plan]]:
        """The new plans at a position."""
        if at not in self._offers:
            search = yield from part(self._search(at), 0.0, 0.2)
            self._offers[at] = yield from part(search.best(MOST_PLANS), 0.2, 1.0)
        return self._offers[at]

    def begun(self, end: int) -> Task[tuple[int, Plan] | None]:
        """The plan that was being followed on the way to a position, and where it was offered."""
        if not end:
            return None
        first = max((yield from part(self.offered(0), 0.0, 1.0)), key=self._followed_for, default=None)
        if first and self._followed_for(first) >= end:
            return 0, first
        # While that plan was being followed, it hid every new plan that began with the same play.
        for at in range(max(self._followed_for(first) if first else 0, end - LOOK_BACK, 1), end):
            taken = tuple(self.plays[at:end])
            if not (yield from part(self._search(at), 0.0, 0.0)).may_offer(taken):
                continue
            for plan in (yield from part(self.offered(at), 0.0, 0.0)):
                if plan.plays[: len(taken)] == taken and (yield from self._was_shown(at, end)):
                    return at, plan
        return None

    def _followed_for(self, plan: Plan) -> int:
        """How many plays of a plan were made, straight after the last progress."""
        return shared_length(plan.plays, self.plays)

    def _was_shown(self, at: int, end: int) -> Task[bool]:
        """A new plan is hidden by an older one that goes on with the same play."""
        older = (yield from self.begun(at + 1)) if at + 1 < end else None
        return older is None or older[0] == at

    def _search(self, at: int) -> Task[PlanSearch]:
        """Most hints are asked for just after progress, so those get the most budget."""
        if at not in self.searches:
            self.searches[at] = PlanSearch(self.views[at], "quick" if at else "full", self.views[:at])
            yield from self.searches[at].search()
        return self.searches[at]
