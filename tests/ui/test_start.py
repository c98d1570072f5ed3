"""What the game reads before the table takes input."""

import pytest

from tests.history.records import many, played
from tests.positions import EASY, link


@pytest.mark.parametrize("fragment", ["", link(EASY), link(EASY, "D"), "#daily"])
@pytest.mark.parametrize("moves", ["", "D"])
def test_a_return_reads_no_history_but_the_game_that_is_waiting(arrive, fragment, moves):
    player = arrive().play("D")
    player.controller.store.file(many(200, played()))
    player.follow(fragment).play(moves).browser.reads.clear()
    player.reload()
    assert len({key for key in player.browser.reads if ":history:" in key}) <= 1
