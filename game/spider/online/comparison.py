"""Standings as a player reads them: a sentence and the bars of a histogram."""

from typing import NamedTuple

from .protocol import beaten_by, place_of
from .standings import Standings

FEW = 10  # with no more players than this, a percentage would only mislead
_WIDTHS = (5, 10, 20, 25, 50, 100)
_FEWEST_BARS, _MOST_BARS = 7, 16


class Bar(NamedTuple):
    low: int
    high: int
    players: int
    yours: bool


def ordinal(place: int) -> str:
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place:,}{ending}"


def players_in_words(count: int) -> str:
    return "1 player" if count == 1 else f"{count:,} players"


def headline(standings: Standings) -> str:
    own, count = standings.own_score, standings.players
    so_far = "" if standings.closed else " so far"
    if not count:
        return f"No ranked results{so_far}"
    if own is None or not standings.ranked:
        return f"{players_in_words(count)}{so_far}"
    if count == 1:
        return f"The only player{so_far}"
    # Rounded down, so that it is never more than the truth.
    percent = 100 * beaten_by(own, standings.scores) // count
    if count > FEW and percent:
        return f"Better than {percent}% of {players_in_words(count)}"
    return f"{_place(standings, own)} of {players_in_words(count)}".capitalize()


def own_result(standings: Standings) -> str:
    own = standings.own_score
    if own is None:
        return ""
    if not standings.ranked:
        return f"You scored {own}. It is not ranked, because you had help that sees hidden cards."
    place = f" and are {_place(standings, own)}" if headline(standings).startswith("Better") else ""
    return f"You scored {own}{place}."


def _place(standings: Standings, score: int) -> str:
    shared = dict(standings.scores)[score] > 1
    return "joint " * shared + ordinal(place_of(score, standings.scores))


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
