from urllib.parse import quote

import pytest

from tests.rules.games import OTHERS, unseen_play0


@pytest.fixture
def player(arrive):
    player = arrive("#deal=spider1-1")
    player.send("action", "deals.open", "")
    return player


def deal_id(player):
    return player.controller.games.game.deal.id


@pytest.mark.parametrize(
    ("choices", "typed", "meant"),
    [
        ({}, "#12,345", "spider1-12345"),
        ({"whose": "pysol", "their_game": 1}, "#ms6000000000", "spider2-pysol-ms6000000000"),
        ({"whose": "pysol", "their_game": 6}, "42 42", "spiderette4-relaxed-pysol-4242"),
        ({"whose": "plspider"}, "32000", "spider4-pysol-ms32000"),
        ({"whose": "kpat"}, "4242", "spider4-gaps-kpat-4242"),
        ({"whose": "kpat"}, "spider2-7", "spider2-7"),
        ({}, " ".join(OTHERS["play0"][0]["text"]), OTHERS["play0"][0]["deal"]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_number_is_the_chosen_programs(player, choices, typed, meant):
    player.choose(**choices).submit(deal=typed)
    assert (deal_id(player), player.dialog) == (meant, "")


def test_another_order_of_columns_is_told_before_and_after(player):
    order = "1, 4, 7, 10, 2, 3, 5, 6, 8 and 9"
    assert order not in player.choose(whose="kpat").dialog
    assert order not in player.choose(whose="pysol", their_game=5).dialog
    assert order in player.choose(whose="plspider").dialog
    assert order in player.submit(deal="14934").notice


def test_the_suit_count_is_asked_only_where_it_is_open(player):
    player.choose(whose="typed").submit(file=unseen_play0("2S 3S 4S 5S 6S 7S 8S AS AS KH"))
    assert "How many suits" in player.dialog
    assert {"1 suit", "2 suits", "4 suits", "Play this game"} & set(player.buttons()) == {"2 suits", "4 suits"}
    assert deal_id(player.press("4 suits")).startswith("spider4-p")
    player.send("action", "deals.open", "")
    assert deal_id(player.submit(file="\n".join(OTHERS["one unknown card"]))).startswith("spider2-p")


def test_a_fault_stays_in_the_dialog_and_leaves_the_game(player):
    assert "Type or paste a game number" in player.submit(deal=" ").dialog
    assert "not a KPat number" in player.choose(whose="kpat").submit(deal="0").dialog
    assert "Line 2: “<b>x” is not a card" in player.choose(whose="typed").submit(file="\nPlay0: <b>x").dialog
    assert deal_id(player) == "spider1-1"


def test_a_link_that_leaves_the_suit_count_open_asks_too(arrive):
    player = arrive("#deal=" + quote(unseen_play0("2S 3S 4S 5S 6S 7S 8S AS AS KH")))
    assert "How many suits" in player.dialog
    assert deal_id(player.press("4 suits")).startswith("spider4-p")
