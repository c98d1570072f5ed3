"""What each trait of a position costs. The numbers are in data/weights.txt, and are fitted by builder/coach/tune.py."""

from .c import Struct


class Weights(Struct):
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
    break_any: float  # any other card, which is a break in the column
    break_up: float  # extra if that card is no higher
    break_rank: float
    break_near: float  # extra if it is just one lower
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
    ease_break: float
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
