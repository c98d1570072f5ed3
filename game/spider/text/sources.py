"""What to know about a game that comes from another program."""

from spider.rules.deals import PYSOL
from spider.rules.other_programs import PYSOL_COLUMNS
from spider.rules.variants import Variant

from . import formats
from .messages import _


def column_order(source: str, variant: Variant) -> str:
    """Empty if the columns stand as they do there."""
    if source != PYSOL or variant.game != "spider":
        return ""
    return _(
        "The columns are in a different order here. From the left, they are that program’s columns {columns}.",
        columns=formats.all_of(column + 1 for column in PYSOL_COLUMNS),
    )
