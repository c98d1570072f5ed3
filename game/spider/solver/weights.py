"""What each trait of a position costs, in the form that the core takes. core/traits.py explains the traits."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Any

from spider.rules.shuffle import splitmix64
from spider.rules.variants import GAMES, SUIT_COUNTS, Variant

from .data_files import read_table

Weights = Any  # a dict, which the core reads as the Weights of core/traits.py


@cache
def traits() -> list[str]:
    return read_table("weights")["traits"].split()


@cache
def fitted(name: str) -> tuple[float, ...]:
    return tuple(map(float, read_table("weights")[name].split()))


def kind_of(variant: Variant) -> int:
    """The model has an output of its own for each kind of game."""
    kinds = list(product(GAMES, SUIT_COUNTS, (False, True)))
    return kinds.index((variant.game, variant.suits, variant.relaxed))


@lru_cache(maxsize=24)
def hint_weights(variant: Variant, row: tuple[float, ...] = ()) -> list[Weights]:
    """For each number of deals left. A row holds those for a full stock, then for none; in between they are blended."""
    row, count = row or fitted(f"hint-{variant.suits}"), len(traits())
    deals = -((sum(variant.heights) - 13 * variant.runs) // len(variant.heights))
    ends = list(zip(traits(), row[:count], row[count:], strict=True))
    shares = (min(left / deals, 1) for left in range(6))
    return [{trait: late + (early - late) * share for trait, early, late in ends} for share in shares]


def shaken(row: Sequence[float], attempt: int) -> Weights:
    """Each attempt goes its own way, as its weights are shaken: not at all in the first, and later by up to half."""
    shakes, most = splitmix64(attempt), min(attempt, 10) / 20
    return {
        trait: weight if trait.startswith("ease_") else weight * (1 + most * (next(shakes) % 201 / 100 - 1))
        for trait, weight in zip(traits(), row, strict=True)
    }
