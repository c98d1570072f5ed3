"""What to know about a game that comes from another program."""

from spider.rules.deals import PYSOL, Deal
from spider.rules.other_programs import FIRST_TWISTED, PYSOL_COLUMNS
from spider.rules.variants import Variant

from . import formats
from .messages import _


def is_plspiders_too(deal: Deal) -> bool:
    """plspider's games share their IDs with some of PySolFC's, so an ID does not tell which program was meant."""
    is_linear = deal.ms or (deal.number or 0) < FIRST_TWISTED
    return deal.source == PYSOL and deal.variant == Variant(suits=4) and is_linear


def column_order(source: str, variant: Variant) -> str:
    """Empty if the columns stand as they do there."""
    if source != PYSOL or variant.game != "spider":
        return ""
    return _(
        "The columns are in a different order here. From the left, they are that program’s columns {columns}.",
        columns=formats.all_of(column + 1 for column in PYSOL_COLUMNS),
    )
