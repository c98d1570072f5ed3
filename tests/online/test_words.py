"""Standings and refusals in words."""

import re

import pytest

from spider.online.refusals import WORDS
from spider.server.refusals import CODES
from spider.text import language
from spider.text.standings import headline, ordinal, own_result
from tests.online.tallies import standings
from tests.ui.host import BritishIntl


@pytest.fixture(autouse=True)
def english():
    language.use(language.ENGLISH, BritishIntl())


@pytest.mark.parametrize(
    ("scores", "own", "words"),
    [
        ([], None, "No ranked results so far"),
        ([1100], None, "1 player so far"),
        ([1100], 1100, "The only player so far"),
        ([1100, 1000, 1000], 1000, "Tied for 2nd of 3 players"),
        ([900] * 301 + [1000] + [1100] * 110, 1000, "Better than 73% of 412 players"),
        ([900] * 1999 + [1000], 1000, "Better than 99% of 2,000 players"),
        ([900] + [1000] * 11, 900, "12th of 12 players"),
    ],
)
def test_the_headline_is_the_plain_truth(scores, own, words):
    assert headline(standings(scores, own)) == words


def test_an_assisted_result_is_told_as_not_ranked():
    assisted = standings([1000, 1100], 1100, ranked=False)
    assert headline(assisted) == "2 players so far" and "isn’t ranked" in own_result(assisted, None)


def test_ordinals():
    assert " ".join(map(ordinal, (1, 2, 3, 4, 11, 12, 21, 113, 1002))) == "1st 2nd 3rd 4th 11th 12th 21st 113th 1,002nd"


def test_the_players_words_are_for_real_refusals_and_use_only_their_values():
    sent = {cause: set(re.findall(r"{\w+}", reason.message)) for reason, (_, cause) in CODES.items()}
    for cause, reason in WORDS.items():
        assert set(re.findall(r"{\w+}", reason.message)) <= sent[cause]
