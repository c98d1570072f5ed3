"""Judges a game's choices against the hints. It is given masked positions only, so it cannot peek."""

from collections.abc import Sequence

from spider.rules.actions import Play
from spider.rules.game import Game
from spider.rules.position import Position

from .fair.analysis import analyse
from .fair.contrast import contrast
from .fair.detours import detour_in, detour_in_ending
from .fair.luck import luck_of
from .fair.paths import Path, views_along
from .fair.stretches import Leg, Stretch, shape, shows_cards, stretches_of
from .fair.visible import progressed
from .findings import Choice, Review
from .task import Task, part

# The best of several uncertain values looks better than it is. Played out, a mistake costs this share of the gap.
REAL_SHARE = 0.85


def review(game: Game) -> Task[Review]:
    """Of the line that stands: what was undone is left out."""
    stretches = stretches_of(game)
    choices: list[Choice] = []
    for done, stretch in enumerate(stretches):
        choices += yield from part(judge(stretch), done / len(stretches), done / len(stretches))
    return Review(tuple(choices))


def judge(stretch: Stretch) -> Task[list[Choice]]:
    """A choice for each leg."""
    if stretch[-1].view.won:  # with no card left to turn up, so nothing was risked
        first, *others = (Choice(leg.start, leg.plays, 1.0, 1.0) for leg in stretch)
        return [first._replace(detour=(yield from detour_in_ending(stretch))), *others]
    choices = []
    for leg in stretch:
        choices.append((yield from _weigh(leg)))
    if any(choice.is_mistake for choice in choices) and (yield from _comes_to_the_same(stretch, choices[0].better)):
        choices = [choice._replace(before=choice.after) for choice in choices]
    # No luck lies between the legs, so each ends where the next begins.
    for at in reversed(range(len(choices) - 1)):
        after = choices[at + 1].before
        before = max(after, min(choices[at].before, after + choices[at].fall))
        choices[at] = choices[at]._replace(before=before, after=after)
    for at, leg in enumerate(stretch):
        choices[at] = yield from _explained(leg, choices[at])
    return choices


def _explained(leg: Leg, choice: Choice) -> Task[Choice]:
    luck = 0.0
    for reveal in leg.reveals:
        luck += yield from luck_of(reveal)
    choice = choice._replace(luck=luck, detour=(yield from detour_in(leg)))
    if not choice.is_mistake:
        return choice._replace(better=())
    if found := (yield from contrast(leg.view, choice)):
        return choice._replace(contrast=found)
    return choice._replace(after=choice.before, better=())


def _weigh(leg: Leg) -> Task[Choice]:
    """Both plans are valued at the hints' own depth and with the same draws, so following the hints costs nothing."""
    view = leg.view
    plays, end = yield from _straightened(view, leg.plays)
    is_open = not progressed(view, end)
    whole: Sequence[Play] = plays
    if is_open:  # the game stops here, so the hints finish the leg
        onward = (yield from analyse(end, most=1)).plans if plays else ()
        whole = (yield from _straightened(view, (*plays, *onward[0].plays)))[0] if onward else ()
    found = yield from analyse(view, most=1, including=[whole] if whole else [])
    best = found.plans[0].plays if found.plans else ()
    before, after = found.chance, found.included[0].chance if whole else 0.0
    if shape(end) in map(shape, views_along(view, best)):
        after = before
    if after >= before:
        before = after
    elif after > 0 and before < 1:
        after = before - REAL_SHARE * (before - after)
    # The coach cannot value what the player knew.
    return Choice(leg.start, leg.plays, before, after, best, is_graded=not leg.is_informed)


def _straightened(view: Position, plays: Sequence[Play]) -> Task[tuple[list[Play], Position]]:
    """The plays without any circle, and where they lead."""
    path = Path(view)
    for play in plays:
        path.add(play)
        yield 0.0
    return path.plays, path.views[-1]


def _comes_to_the_same(stretch: Stretch, best: tuple[Play, ...]) -> Task[bool]:
    """Whether the hints reach the same table by the next new card, with runs finished at other moments."""
    start = view = stretch[0].view
    goal = shape(views_along(stretch[-1].view, stretch[-1].plays)[-1])
    while best:
        *_, view = along = views_along(view, best)
        if goal in map(shape, along):
            return True
        onward = () if shows_cards(start, view) else (yield from analyse(view, most=1)).plans
        best = onward[0].plays if onward else ()
    return False
