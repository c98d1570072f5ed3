"""The computer's two scores for a Daily Deal. They come from a table, so no change to the hints can change them."""

from functools import cache
from typing import NamedTuple

from spider.rules.days import date_of
from spider.solver.data_files import read_table

USUAL_PAR = 1182  # the median of the table's pars


class DailyScores(NamedTuple):
    hinted: int | None = None  # what following the first release's hints scored; none if they lost
    best: int | None = None  # the best line known, seeing every card

    @property
    def par(self) -> int:
        return self.hinted or USUAL_PAR

    def __str__(self) -> str:
        return f"{self.hinted or ''}/{self.best or ''}"


@cache
def _months() -> dict[str, str]:
    return read_table("daily")


def scores(day: int) -> DailyScores:
    """A day outside the table has neither score, and so the usual par."""
    date = date_of(day)
    month = _months().get(date.isoformat()[:7])
    if month is None:
        return DailyScores()
    return DailyScores(*(int(score) if score else None for score in month.split()[date.day - 1].split("/")))
