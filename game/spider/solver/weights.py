"""What each trait of a position costs. The numbers are fitted by self-play: see builder/coach/tune.py."""

from functools import cache
from typing import NamedTuple

from spider.rules.position import Position
from spider.rules.shuffle import splitmix64
from spider.rules.variants import Variant

from .tables import read_table


class Weights(NamedTuple):
    """A run here is a longest stretch of one suit in order, even a single card. Its head is its highest card."""

    hidden: float  # a face-down card
    card: float  # any card on the table, so that finishing a run pays
    length: float  # off, times the square of a run's length
    # What a run's head lies on. Each `_rank` is per rank above 7.
    base: float  # nothing
    base_rank: float
    base_king: float
    cover: float  # a card that cannot be seen
    step: float  # the next rank in another suit
    step_rank: float
    rift: float  # any other card
    rift_up: float  # extra if that card is no higher
    rift_rank: float
    rift_near: float  # extra if it is just one lower
    king: float  # extra for a King on anything
    scarce: float  # extra by how many more of the rank it needs are unseen than of its own
    buried: float  # a run above face-down cards
    deep: float  # a run, for each one beneath it
    # The last card of a column.
    ace_tip: float
    suited_tip: float  # off, times the chance that an unseen card continues it
    turned: float  # off, if it has just turned
    gap: float  # off, for an empty column
    # Hopes, which each thing in the way multiplies by an `ease_` factor.
    ease: float  # of emptying the column
    dig: float  # of turning its next card
    ease_hidden: float
    ease_step: float
    ease_rift: float
    ease_king: float
    # A line of play.
    move: float
    commit: float  # how much the position at its first progress counts, beside the one at its end
    # The board where a plan ends.
    gap1: float  # off, for the first empty column
    gap2: float
    gap3: float
    fit_turn: float  # off, times the chance that an unseen card has a place to go
    fit_deal: float  # the same, before a deal
    deal: float


@cache
def fitted(name: str) -> tuple[float, ...]:
    return tuple(map(float, read_table("weights")[name].split()))


def hint_weights(position: Position) -> Weights:
    """A row holds the weights for a full stock, then those for none. In between they are blended."""
    variant, count = position.variant, len(Weights._fields)
    row = fitted(f"hint-{variant.suits}")
    deals = -((sum(variant.heights) - 13 * variant.runs) // len(variant.heights))
    share = position.deals_left / deals
    return Weights(*(late + (early - late) * share for early, late in zip(row[:count], row[count:], strict=True)))


def solver_weights(variant: Variant, attempt: int, *, short: bool = False) -> Weights:
    """From the second attempt on, the weights are shaken a little, so that each attempt goes its own way."""
    row = fitted("short-1" if short and variant.suits == 1 else f"solve-{variant.suits}")
    shakes = splitmix64(attempt)
    return Weights(*(weight * (0.85 + next(shakes) % 31 / 100) if attempt else weight for weight in row))
