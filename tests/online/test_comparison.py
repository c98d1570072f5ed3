"""Standings in words and bars."""

import random
from collections import Counter

import pytest

from spider.online.comparison import headline, histogram, ordinal, own_result
from spider.online.protocol import BEST_SCORE
from spider.online.standings import Standings


def standings(scores, own, ranked=True):
    return Standings(0, False, sorted(Counter(scores).items(), reverse=True), [], own, ranked)


@pytest.mark.parametrize(
    ("scores", "own", "words"),
    [
        ([], None, "No ranked results so far"),
        ([1100], None, "1 player so far"),
        ([1100], 1100, "The only player so far"),
        ([1100, 1000, 1000], 1000, "Joint 2nd of 3 players"),
        ([900] * 301 + [1000] + [1100] * 110, 1000, "Better than 73% of 412 players"),
        ([900] * 1999 + [1000], 1000, "Better than 99% of 2,000 players"),
        ([900] + [1000] * 11, 900, "12th of 12 players"),
    ],
)
def test_the_headline_is_the_plain_truth(scores, own, words):
    assert headline(standings(scores, own)) == words


def test_an_assisted_result_has_no_place_and_no_bar():
    assisted = standings([1000, 1100], 1100, ranked=False)
    assert headline(assisted) == "2 players so far" and "not ranked" in own_result(assisted)
    assert not any(bar.yours for bar in histogram(assisted))


def test_ordinals():
    assert " ".join(map(ordinal, (1, 2, 3, 4, 11, 12, 21, 113, 1002))) == "1st 2nd 3rd 4th 11th 12th 21st 113th 1,002nd"


def test_every_player_is_in_exactly_one_bar():
    chance = random.Random(1)
    for _ in range(300):
        low, high = sorted(chance.choices([0, 3, 1000, 1100, 1101, 1250, BEST_SCORE], k=2))
        scores = [chance.randint(low, high) for _ in range(chance.randint(1, 40))]
        bars = histogram(standings(scores, scores[0]))
        assert 7 <= len(bars) <= 16 and sum(bar.players for bar in bars) == len(scores)
        assert all(bar.players == sum(bar.low <= score <= bar.high for score in scores) for bar in bars)
        assert all(bar.yours == (bar.low <= scores[0] <= bar.high) for bar in bars)
