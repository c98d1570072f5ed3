"""The computer's two scores for a Daily Deal."""

from functools import cache
from typing import NamedTuple

from spider.rules.days import date_of
from spider.rules.deals import daily_deal
from spider.rules.game import Game
from spider.solver.data_files import read_table
from spider.solver.hints import follow
from spider.solver.task import Effort, Task, part
from spider.solver.winning.shortest import short_win

from .search import solve

BEST_WIDTHS = (128,)
BEST_BUDGET = 400_000


class DailyScores(NamedTuple):
    par: int | None  # what following the hints scored when the day joined the table; none if they lost
    best: int | None  # the best line known, seeing every card; none if no win was found

    def __str__(self) -> str:
        return f"{self.par or ''}/{self.best or ''}"


@cache
def _months() -> dict[str, str]:
    return read_table("daily")


def shipped(day: int) -> DailyScores | None:
    date = date_of(day)
    month = _months().get(date.isoformat()[:7])
    if month is None:
        return None
    return DailyScores(*(int(score) if score else None for score in month.split()[date.day - 1].split("/")))


def scores(day: int) -> Task[DailyScores]:
    return shipped(day) or (yield from worked_out(day))


def worked_out(day: int) -> Task[DailyScores]:
    hinted = Game(daily_deal(day))
    yield from part(follow(hinted), 0.0, 0.6)
    best = yield from part(best_score(day), 0.6, 1.0)
    return DailyScores(hinted.score, max(hinted.score, best or 0)) if hinted.position.won else DailyScores(None, best)


def best_score(day: int) -> Task[int | None]:
    deal = daily_deal(day)
    line = yield from part(short_win(deal.opening(), BEST_WIDTHS, Effort(BEST_BUDGET)), 0.0, 0.9)
    if line is None:
        line = (yield from part(solve(deal.opening()), 0.9, 1.0)).plays
    return Game.replay(deal, line).score if line else None


Marks = DailyScores
marks = scores
