"""Standings as a rank and as bars."""

import random

import pytest

from spider.online.comparison import histogram, rank
from spider.online.protocol import BEST_SCORE
from tests.online.tallies import standings


@pytest.mark.parametrize(
    ("scores", "own", "found"),
    [
        ([1100], None, None),
        ([1100], 1100, (1, False, 0)),
        ([1100, 1000, 1000], 1000, (2, True, 0)),
        ([900] * 301 + [1000] + [1100] * 110, 1000, (111, False, 73)),
        ([900] * 1999 + [1000], 1000, (1, False, 99)),
        ([900] + [1000] * 11, 900, (12, False, 0)),
    ],
)
def test_the_rank_is_the_plain_truth(scores, own, found):
    assert rank(standings(scores, own)) == found


def test_an_assisted_result_has_no_place_and_no_bar():
    assisted = standings([1000, 1100], 1100, ranked=False)
    assert rank(assisted) is None and not any(bar.yours for bar in histogram(assisted))


def test_every_player_is_in_exactly_one_bar():
    chance = random.Random(1)
    for _ in range(300):
        low, high = sorted(chance.choices([0, 3, 1000, 1100, 1101, 1250, BEST_SCORE], k=2))
        scores = [chance.randint(low, high) for _ in range(chance.randint(1, 40))]
        bars = histogram(standings(scores, scores[0]))
        assert 7 <= len(bars) <= 16 and sum(bar.players for bar in bars) == len(scores)
        assert all(bar.players == sum(bar.low <= score <= bar.high for score in scores) for bar in bars)
        assert all(bar.yours == (bar.low <= scores[0] <= bar.high) for bar in bars)
