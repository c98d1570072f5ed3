"""Looks for better lines for daily.txt: `python -m spider.builder.coach.daily`.

Players' medals follow from each day's par, so no par is ever changed or added. A day's best line can only improve.
"""

from datetime import date

from spider.rules.days import FIRST_DAILY, date_of, day_of
from spider.rules.deals import daily_deal
from spider.rules.game import Game
from spider.solver.peeking.par import scores
from spider.solver.task import Effort, finish
from spider.solver.winning.shortest import short_win

from .tables import write_table

LAST_DAY = day_of(date(2031, 12, 31))
WIDTHS, BUDGET = (128,), 400_000


def best_score(day: int) -> int:
    """0 if no win was found."""
    deal = daily_deal(day)
    line = finish(short_win(deal.opening(), WIDTHS, Effort(BUDGET)))
    return Game.replay(deal, line).score if line else 0


def main() -> None:
    months: dict[str, list[str]] = {}
    for day in range(FIRST_DAILY, LAST_DAY + 1):
        known = scores(day)
        improved = known._replace(best=max(known.best or 0, best_score(day)))
        months.setdefault(date_of(day).isoformat()[:7], []).append(str(improved))
        if date_of(day).day == 1:
            print(date_of(day), improved, flush=True)
    rows = {month: " ".join(days) for month, days in months.items()}
    write_table("daily", "Made by builder/coach/daily.py. A month a row, and par/best for each day.", rows)


if __name__ == "__main__":
    main()
