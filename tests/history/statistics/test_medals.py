from datetime import date

import pytest

from spider.builder.coach.daily import LAST_DAY
from spider.history.record import ASSISTED, WON
from spider.history.statistics.medals import has_trophy, medal_of, score_for
from spider.rules.days import FIRST_DAILY, day_of
from spider.solver.peeking import par
from tests.history.records import played


@pytest.mark.parametrize(
    ("day", "score", "marks", "medal"),
    [
        ("2026-12-01", 0, "", "bronze"),
        ("2026-12-01", 1187, "", "bronze"),
        ("2026-12-01", 1188, "", "silver"),
        ("2026-12-01", 1197, "", "silver"),
        ("2026-12-01", 1198, "", "gold"),
        ("2026-12-01", 1210, ASSISTED, "bronze"),
        ("2027-01-25", 1182, "", "silver"),  # the hints lost
        ("2040-01-01", 1181, "", "bronze"),
        ("2040-01-01", 1192, "", "gold"),
    ],
)
def test_the_thresholds_never_change(day, score, marks, medal):
    assert medal_of(played(state=WON)._replace(deal_id=f"daily-{day}", score=score, marks=marks)) == medal


def test_a_line_that_earns_gold_is_known_for_every_day_of_the_table():
    assert [day for day in range(FIRST_DAILY, LAST_DAY + 1) if par.scores(day).best < score_for("gold", day)] == []


@pytest.mark.parametrize(("year", "month", "length"), [(2026, 12, 31), (2027, 2, 28), (2028, 2, 29)])
def test_a_trophy_takes_every_day_of_the_month(year, month, length):
    first = day_of(date(year, month, 1))
    assert has_trophy(range(first, first + length), first + 9)
    assert not has_trophy(range(first - 1, first + length - 1), first)
    assert not has_trophy(range(first + 1, first + length + 1), first)
