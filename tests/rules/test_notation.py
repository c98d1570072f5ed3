from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spider.rules.actions import DEAL, UNDO, Move
from spider.rules.deals import Deal
from spider.rules.errors import Malformed
from spider.rules.notation import (
    LONGEST_TEXT,
    MOST_ACTIONS,
    parse_actions,
    parse_deal,
    parse_start,
    write_actions,
    write_start,
)
from tests.rules.games import PERFECT, deals, games, seeded


@seeded
@given(games)
def test_a_game_round_trips(game):
    assert parse_actions(write_actions(game.actions)) == game.actions
    link = f"https://example.org/spider/#deal={game.deal.id}&moves={write_actions(game.actions, ',')}"
    assert parse_start(link) == (game.deal, game.actions)
    assert parse_start(write_start(game.deal, game.actions)) == (game.deal, game.actions)


@seeded
@given(deals)
def test_a_deal_spelled_out_is_the_same_deal(deal):
    spelled = Deal(deal.variant, spelled=deal.faces())
    assert parse_deal(spelled.id) == spelled
    assert spelled.opening() == deal.opening()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" SPIDER4-12345\r\n", "spider4-12345"),
        ("Spider 2 – 007", "spider2-7"),
        ("\ufeffspider2‑gaps—relaxed−99", "spider2-relaxed-gaps-99"),
        ("ｓｐｉｄｅｒ１－５", "spider1-5"),
        ("Daily 2027–01–31", "daily-2027-01-31"),
        ("daily1-2027-01-31", "daily-2027-01-31"),
        ("Daily 2 2027-01-31", "daily2-2027-01-31"),
        ("DAILY4_2027_01_31", "daily4-2027-01-31"),
        ("<https://example.org/a/?b=c#deal=spiderette1-7>.", "spiderette1-7"),
        ("https://example.org/#deal=spider1%2D4294967295", "spider1-4294967295"),
        (PERFECT["deal"].replace("T", "10").lower(), PERFECT["deal"]),
    ],
)
def test_deals_as_people_type_them(typed, meant):
    assert parse_start(typed)[0].id == meant


@pytest.mark.parametrize("typed", ["3-7:2 D 10-1 U", "3–7:2,d,\r\n10 - 1;u\n", "\t3 - 7 : 2\u00a0D\u200b 10−1 U "])
def test_moves_as_people_type_them(typed):
    assert parse_actions(typed) == [Move(2, 6, 2), DEAL, Move(9, 0), UNDO]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("klondike1-5", "not a game"),
        ("spider3-5", "1, 2 or 4 suits"),
        ("spider1", "no number"),
        ("spider1-0", "from 1 to 4294967295"),
        ("spider1-4294967296", "from 1 to 4294967295"),
        ("spider1-" + "9" * 5000, "from 1 to 4294967295"),
        ("spider1-²", "not a game number"),
        ("spider1-easy-5", "not an option"),
        ("spider1-gaps-gaps-5", "twice"),
        ("daily-2027-02-30", "not a date"),
        ("daily2", "not a date"),
        ("daily3-2027-01-31", "needs 1, 2 or 4 suits"),
        (PERFECT["deal"][:-2], "needs 104 cards, but 103"),
        (PERFECT["deal"][:-2] + "KS", "has 8 of KS"),
        (PERFECT["deal"][:-2] + "8X", "not a card"),
        ("https://example.org/", "doesn’t name a game"),
        ("#deal=spider1-1&moves=3-7,fly", "Move 2"),
        ("#deal=spider1-1&moves=11-1", "names no column"),
        ("#deal=spider1-1&moves=1-2:0", "wrong length"),
        ("#deal=spider1-1&moves=" + "D," * (MOST_ACTIONS + 1), "too many moves"),
        ("x" * (LONGEST_TEXT + 1), "too long"),
    ],
    ids=lambda text: text[:30],
)
def test_anything_else_names_the_cause(text, cause):
    with pytest.raises(Malformed, match=cause):
        parse_start(text)


PIECES = [
    *"#&=%-:,xX019DU ²٣\0",
    "deal=",
    "moves=",
    "spider",
    "spiderette1",
    "daily",
    "gaps",
    "%ff",
    "2027-01-31",
    "AS",
]


@seeded
@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), min_size=30, max_size=30))
def test_noise_is_read_or_refused(texts):
    for text in texts:
        with suppress(Malformed):
            deal, _ = parse_start(text)
            assert parse_deal(deal.id) == deal
