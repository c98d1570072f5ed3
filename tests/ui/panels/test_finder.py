import pytest

from spider.rules.cards import code
from tests.rules.games import position_id


@pytest.fixture
def player(arrive, monkeypatch):
    player = arrive("#deal=spider2-7")
    monkeypatch.setattr(player.app.ui.table, "light", lambda faces: setattr(player, "lit", sorted(map(code, faces))))
    return player.keys("/")


def counts(player, row):
    return "".join(player.texts(f"#finder tbody tr:nth-child({row}) td"))


def test_the_counts_follow_the_game(player):
    tops = [column[-1] for column in player.columns]
    assert counts(player, 2) == "".join(str(4 - tops.count(rank + "H")) for rank in "A23456789TJQK")
    before = counts(player, 1)
    assert sum(map(int, counts(player.play("D"), 1) + counts(player, 2))) == 104 - 20
    assert counts(player.press("Undo"), 1) == before


def test_a_rank_or_a_card_lights_up_and_is_told(player):
    player.follow("#deal=" + position_id("7C | 7H 7S", "AH 2H 3H 4H 5H 6H", "KH QH JH TH 9H 8H", "7S"))
    assert player.text("#finder-whole") == "Suits with all thirteen ranks face up: hearts."
    assert player.choose(rank=7).status == "7: in columns 1 and 4. Not yet seen: 5."
    assert player.lit == ["7C", "7D", "7H", "7S"]
    assert player.choose(suit=0).status == "7 of spades: in columns 1 and 4. You’ve seen them all."
    player.send("action", "finder.pick", "7-3")
    assert (player.lit, player.status) == (["7C"], "7 of clubs: none face up. Not yet seen: 2.")
    assert player.follow("#deal=spider1-1").lit == ["7S"]
    player.send("action", "finder.pick", "7-0")
    assert player.lit == []


def test_its_lists_keep_their_keys_and_escape_closes_it(player):
    player.choose(rank=13)
    assert not any(player.send("key", key, "", "finder-rank", False, False, False) for key in ("ArrowDown", "3", "d"))
    player.keys("Escape", zone="finder-rank")
    assert (player.text("#finder"), player.lit) == ("", [])
    assert player.page.has_focus("#columns")
