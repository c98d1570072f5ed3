"""Works out the deck and the finished runs from the columns alone, since they hold all the other cards."""

from itertools import combinations_with_replacement

from .cards import KING, UNKNOWN
from .errors import Malformed, Reason
from .position import Position
from .written import extra_faces, whole_run

# Translators: {fewer} and {more} are numbers of cards.
MISCOUNTED = Reason(
    "The columns hold {found} cards, which no game can have. The nearest possible numbers are {fewer} and {more}. "
    "Check each column for a missing or extra card, face up or face down."
)
TOO_FEW = Reason("The columns need more cards: they hold {found}, and no game has fewer than {least}.")
TOO_MANY = Reason("The columns hold {found} cards, but the whole game has only {most}.")
NO_SUIT_FOR_RUNS = Reason(
    "The number of cards means that {count} run is finished, but the columns hold too many cards of each suit.",
    "The number of cards means that {count} runs are finished, but the columns hold too many cards of each suit.",
)


def with_leftovers(table: Position) -> list[Position]:
    """The table with a deck of unknown cards, once for each way to give suits to its finished runs.

    No two splits into deals and runs leave the same number of cards, so only those suits can be in doubt.
    """
    variant, found = table.variant, sum(map(len, table.columns))
    splits = {
        KING * (variant.runs - runs) - stock: (stock, runs)
        for runs in range(variant.runs)
        for stock in variant.stock_sizes
        if stock < KING * (variant.runs - runs)
    }
    if found > max(splits):
        raise Malformed(TOO_MANY, found=found, most=max(splits))
    if found < min(splits):
        raise Malformed(TOO_FEW, found=found, least=min(splits))
    if found not in splits:
        fewer, more = max(size for size in splits if size < found), min(size for size in splits if size > found)
        raise Malformed(MISCOUNTED, found=found, fewer=fewer, more=more)
    stock, runs = splits[found]
    readings = (
        table._replace(stock=(UNKNOWN,) * stock, runs=tuple(map(whole_run, suits)))
        for suits in combinations_with_replacement(range(variant.suits), runs)
    )
    if fitting := [reading for reading in readings if not extra_faces(reading)]:
        return fitting
    raise Malformed(NO_SUIT_FOR_RUNS, count=runs)
