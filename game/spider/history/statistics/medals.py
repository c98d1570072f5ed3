"""The Daily Deal's medals and trophies. They follow from the wins, and are never stored."""

from collections.abc import Container
from typing import Literal

from spider.history.record import ASSISTED, Record
from spider.rules.days import days_of_month
from spider.solver.peeking import par

from .daily import day_of_game

Medal = Literal["bronze", "silver", "gold"]

GOLD_MARGIN = 10  # points above par. Players' medals depend on it, so it never changes


def score_for(medal: Literal["silver", "gold"], day: int) -> int:
    return par.scores(day).par + (GOLD_MARGIN if medal == "gold" else 0)


def medal_of(win: Record) -> Medal:
    """`win` is the one that counts for its day, as `daily.first_wins` gives it."""
    day = day_of_game(win)
    if ASSISTED in win.marks or win.score < score_for("silver", day):
        return "bronze"
    return "gold" if win.score >= score_for("gold", day) else "silver"


def has_trophy(days_with_medals: Container[int], day: int) -> bool:
    """Whether every day of that day's month has a medal."""
    return all(each in days_with_medals for each in days_of_month(day))
