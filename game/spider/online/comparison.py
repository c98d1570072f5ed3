"""Standings as a player reads them: a rank and the bars of a histogram."""

from typing import NamedTuple

from .protocol import beaten_by, place_of
from .standings import Standings

FEW = 10  # with no more players than this, a percentage would only mislead
_WIDTHS = (5, 10, 20, 25, 50, 100)
_FEWEST_BARS, _MOST_BARS = 7, 16


class Rank(NamedTuple):
    place: int
    shared: bool
    percent: int  # of the players who scored less; 0 where the place says more


class Bar(NamedTuple):
    low: int
    high: int
    players: int
    yours: bool


def rank(standings: Standings) -> Rank | None:
    own, scores, count = standings.own_score, standings.scores, standings.players
    if own is None or not standings.ranked:
        return None
    # Rounded down, so that it is never more than the truth.
    percent = 100 * beaten_by(own, scores) // count if count > FEW else 0
    return Rank(place_of(own, scores), dict(scores)[own] > 1, percent)


def histogram(standings: Standings) -> list[Bar]:
    """Bars of one width, lowest first. Every player is in exactly one."""
    if not standings.scores:
        return []
    highest, lowest = standings.scores[0][0], standings.scores[-1][0]
    width = next(width for width in _WIDTHS if highest // width - lowest // width < _MOST_BARS)
    first, last = lowest // width, highest // width
    first = max(0, first - max(0, _FEWEST_BARS - (last - first + 1)) // 2)
    counts = [0] * max(_FEWEST_BARS, last - first + 1)
    for score, players in standings.scores:
        counts[score // width - first] += players
    own = standings.own_score // width if standings.ranked and standings.own_score is not None else None
    return [Bar(at * width, (at + 1) * width - 1, count, at == own) for at, count in enumerate(counts, first)]
