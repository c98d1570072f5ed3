"""A sample of the proof in builder/coach/daily_suits.py, which takes minutes in full."""

import random

import pytest

from spider.builder.coach.daily_suits import LAST_DAY, is_won
from spider.rules.days import FIRST_DAILY
from spider.rules.deals import daily_deal


@pytest.mark.parametrize("suits", [2, 4])
def test_a_days_games_in_more_suits_can_be_won(suits):
    days = [FIRST_DAILY, LAST_DAY, *random.Random(suits).sample(range(FIRST_DAILY, LAST_DAY), 6)]
    assert [day for day in days if not is_won(daily_deal(day, suits))] == []
