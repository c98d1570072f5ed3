import random
import re
from contextlib import suppress

import pytest

from spider.history.sharing.result import (
    GAME_TOO_LONG,
    MOST_SHARED_ACTIONS,
    Result,
    _packed,
    clean_nickname,
    parse_result,
)
from spider.rules.errors import Illegal, Malformed
from tests.rules.games import PERFECT, WINS, after

TYPICAL = after("daily-2027-01-31", "D U " * 15 + WINS["daily-2027-01-31"])
LINK = Result(TYPICAL, 421, "a").write()


@pytest.mark.parametrize(("deal", "moves"), [*WINS.items(), (PERFECT["deal"], "D U " + PERFECT["moves"])], ids=str)
def test_a_result_round_trips_and_is_scored_by_replay(deal, moves):
    game = after(deal, moves)
    read = parse_result(Result(game, 61, "apr").write())
    assert (read.game.actions, read.game.score, read.seconds, read.marks) == (game.actions, game.score, 61, "ar")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Ann \n Lee ", "Ann Lee"),
        ("<b>Юля</b> & #1.", "<b>Юля</b> & #1."),
        ("\u202eevil\0\ud800", "evil"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("\u200d ", ""),
        ("x" * 500, "x" * 24),
    ],
    ids=range(6),
)
def test_a_nickname_travels_as_one_short_line_of_text(typed, shown):
    link = Result(TYPICAL, 61, "", clean_nickname(typed)).write()
    assert re.fullmatch(r"[A-Za-z0-9.-]+", link)
    assert parse_result(link).nickname == shown


def test_a_typical_link_is_short():
    assert len(TYPICAL.actions) > 130
    assert len(f"https://someone.github.io/spider-solitaire/#result={LINK}") < 300


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LINK[:-9], "cut short"),
        (LINK.replace("01-31", "01-30"), "do not win the deal"),
        (Result(after("spider1-5", "D"), 1, "").write(), "do not win the deal"),
        (LINK.replace("421a", "soon"), "damaged time"),
        ("2" + LINK[1:], "a part is missing"),
        (Result(TYPICAL, 1, "", "é").write().replace("c3a9", "c3"), "damaged nickname"),
        ("3" + LINK[1:], "newer version"),
        (LINK + "A" * 20_000, "too long"),
    ],
    ids=range(8),
)
def test_a_bad_link_is_refused_with_the_cause(text, cause):
    with pytest.raises(Malformed, match=cause):
        parse_result(text)


def test_a_game_too_long_for_a_link_says_so():
    with pytest.raises(Illegal, match="too long for a link"):
        Result(after("spider1-5", "D U " * MOST_SHARED_ACTIONS), 1, "").write()


def test_a_link_that_packs_too_many_actions_is_refused():
    long = after("spider1-5", "D U " * 2500 + WINS["spider1-5"])
    with pytest.raises(Malformed) as refusal:
        parse_result(f"1.spider1-5.1.{_packed(long)}")
    assert refusal.value.reason == GAME_TOO_LONG


def test_a_scrambled_link_is_refused_or_still_a_true_win():
    chance = random.Random(1)
    for _ in range(400):
        at = chance.randrange(len(LINK))
        with suppress(Malformed):
            read = parse_result(LINK[:at] + chance.choice(["", *"aZ09.-²٣ "]) + LINK[at + chance.randrange(3) :])
            assert read.game.position.won
