"""Makes daily.txt: `python -m spider.builder.coach.daily`.

Players have compared themselves with each par in the table, so it stays. A day's best line known can only improve.
"""

from datetime import date

from spider.rules.days import FIRST_DAILY, date_of, day_of
from spider.solver.peeking.par import best_score, shipped, worked_out
from spider.solver.task import finish

from .tables import write_table

LAST_DAY = day_of(date(2031, 12, 31))


def main() -> None:
    months: dict[str, list[str]] = {}
    for day in range(FIRST_DAILY, LAST_DAY + 1):
        if scores := shipped(day):
            scores = scores._replace(best=max(scores.best or 0, finish(best_score(day)) or 0))
        else:
            scores = finish(worked_out(day))
        if scores.best is None:
            raise SystemExit(f"No win was found for {date_of(day)}, so the table was left as it was.")
        months.setdefault(date_of(day).isoformat()[:7], []).append(str(scores))
        if date_of(day).day == 1:
            print(date_of(day), scores, flush=True)
    rows = {month: " ".join(days) for month, days in months.items()}
    write_table("daily", "Made by builder/coach/daily.py. A month a row, and par/best for each day.", rows)


if __name__ == "__main__":
    main()
