"""Fits the chance of winning to what the hints then achieve. The model itself learned from a quicker player.

Results are noisy, so each is corrected for its luck: at every turned card and deal, how much better the cards were than
others that could have come. That leaves the mean as it is, and takes far fewer games.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from spider.rules.actions import DEAL
from spider.rules.deals import Deal
from spider.rules.position import Position
from spider.rules.variants import VARIANTS, Variant
from spider.solver.core import chance_from
from spider.solver.fair.analysis import PlanSearch
from spider.solver.fair.luck import luck_of
from spider.solver.fair.model import terms
from spider.solver.fair.paths import views_along
from spider.solver.fair.stretches import Reveal, shows_cards
from spider.solver.fair.visible import masked
from spider.solver.task import finish

FIRST_NUMBER = 1_900_000_000  # apart from the deals of self-play, and those that are measured
PLAIN = (1.0, 0.0, 0.0, 0.6)  # roughly right, for starting a fit


class Outcome(NamedTuple):
    terms: tuple[float, ...]
    result: float  # 1 for a win or 0, less the luck from here on


class HintedGame(NamedTuple):
    won: bool
    moves: int
    outcomes: list[Outcome]  # for each position where a plan began, until a win was in sight


def calibrations() -> Iterator[tuple[Variant, list[float]]]:
    """A variant with few games of its own stays close to the fit for its game and suits, whatever the options."""
    deals = [Deal(variant, FIRST_NUMBER + game) for variant in VARIANTS for game in range(games(variant))]
    seen: dict[Variant, list[Outcome]] = {variant: [] for variant in VARIANTS}
    with ProcessPoolExecutor() as pool:
        for deal, game in zip(deals, pool.map(hinted_game, map(Deal.opening, deals)), strict=True):
            seen[deal.variant] += game.outcomes
    for plain in (variant for variant in VARIANTS if not variant.options):
        family = [variant for variant in VARIANTS if variant[:2] == plain[:2]]
        shared = fit([each for variant in family for each in seen[variant]], PLAIN, 50)
        for variant in family:
            yield variant, fit(seen[variant], shared, 150)


def games(variant: Variant) -> int:
    return {1: 400, 2: 600, 4: 400}[variant.suits] if variant == Variant(suits=variant.suits) else 24


def hinted_game(start: Position) -> HintedGame:
    position, moves = start, 0
    path: list[tuple[tuple[float, ...], float]] = []
    while not position.won:
        search = PlanSearch(masked(position), "full")
        finish(search.search())
        plans = finish(search.best(1))
        if not plans:
            break
        plays, chance = plans[0]
        *_, before, position = views_along(position, plays)
        moves += len(plays) - plays.count(DEAL)
        if chance < 1:
            reveal = Reveal(masked(before).play(plays[-1]), masked(position))
            luck = finish(luck_of(reveal)) if shows_cards(before, position) else 0.0
            path.append((terms(search.view, next(iter(search.logits.values()))), luck))
    outcomes, result = [], float(position.won)
    for known, luck in reversed(path):
        result -= luck
        outcomes.append(Outcome(known, result))
    return HintedGame(position.won, moves, outcomes[::-1])


def fit(seen: Sequence[Outcome], prior: Sequence[float], pull: float) -> list[float]:
    """A logistic regression by Newton's method, one factor at a time, drawn towards `prior`."""
    factors = list(prior)
    logits = [_dot(factors, outcome.terms) for outcome in seen]
    for at in _turns(len(factors)):
        slope, curve = pull * (prior[at] - factors[at]), pull
        for (known, result), logit in zip(seen, logits, strict=True):
            chance = chance_from(logit)
            slope += (result - chance) * known[at]
            curve += chance * (1 - chance) * known[at] * known[at]
        factors[at] += slope / curve
        logits = [logit + slope / curve * outcome.terms[at] for outcome, logit in zip(seen, logits, strict=True)]
    return [round(factor, 3) for factor in factors]


def _turns(count: int) -> Iterator[int]:
    return (turn % count for turn in range(30 * count))


def _dot(factors: Sequence[float], known: Sequence[float]) -> float:
    return sum(factor * term for factor, term in zip(factors, known, strict=True))
