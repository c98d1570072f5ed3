"""A sequence of mixed suits in one drag."""

import pytest

from tests.rules.games import position_id

# 8S 7H goes to the nine by way of the empty column, or to that column by way of the nine and the uncovered eight.
TABLE = position_id("8D 8S 7H", "9C", "", "4D | QS JH", "KS")
MOVED = [["8D"], ["9C", "8S", "7H"], []]


@pytest.fixture
def player(arrive):
    return arrive(f"#deal={TABLE}")


def test_a_drag_is_scored_as_its_moves_and_undone_as_one_after_a_reload(player):
    start, score = player.columns, player.score
    player.drag(1, 2, 2)
    assert (player.columns[:3], player.score) == (MOVED, score - 3)
    player = player.reload().press("Undo")
    assert (player.columns, player.score) == (start, score - 6)
    assert player.press("Redo").columns[:3] == MOVED


def test_the_keyboard_hears_the_price_first(player):
    player.keys("ArrowUp", "ArrowUp", "Enter", zone="1")
    assert player.status == "Holding 8 of spades, 7 of hearts. To column 2 in 3 moves. To column 3 in 5 moves."
    assert player.keys("Enter", zone="2").columns[:3] == MOVED


def test_tap_then_place(player):
    player.choose(tap="select").tap(1, 2).tap(3)
    assert player.columns[:3] == [["8D"], ["9C"], ["8S", "7H"]]


def test_a_screen_reader_picks_it_up_where_a_tap_would_not_spend_the_moves(player):
    start = player.columns
    assert player.tap(1, 2).columns == start
    assert "only in one suit" in player.status
    player.send("activate", 1, 2)
    player.send("activate", 2, 0)
    assert player.columns[:3] == MOVED


def test_refusals_name_the_cause(player):
    start = player.columns
    assert "The 8 needs a 9" in player.drag(1, 2, 5).status
    assert "only in one suit" in player.drag(1, 3, 2).status
    assert player.columns == start
    assert "need more empty columns" in player.drag(4, 2, 3).status
