"""A first visit."""

import pytest

from tests.positions import SHORT, line, link

QUESTION, LESSON = "One, two or four suits?", "Take the first lesson"


def test_the_answer_starts_a_game_and_is_asked_for_only_once(arrive):
    player = arrive()
    assert (QUESTION in player.text("#welcome"), player.dialog) == (True, "")
    player.press("Two suits")
    assert (player.text("#game-title"), player.text("#welcome")) == ("2 suits", LESSON)
    assert "Move a card onto one" in player.notice
    assert player.reload().press("New game").text("#game-title") == "2 suits"
    assert player.reload().text("#welcome") == LESSON


def test_the_table_can_be_played_without_answering(arrive):
    player = arrive().play("D")
    assert player.text("#welcome") == LESSON
    assert player.press("New game").text("#welcome") == LESSON


@pytest.mark.parametrize("fragment", ["#deal=spider4-7", "#daily"])
def test_someone_who_came_for_a_particular_game_is_not_asked(arrive, fragment):
    assert arrive(fragment).text("#welcome") == LESSON


def test_the_lesson_is_offered_until_it_is_done(arrive):
    player = arrive().press(LESSON)
    assert (player.text("#lesson-title"), player.text("#welcome")) == ("Your first move", "")
    assert LESSON in player.press("Leave").reload().text("#welcome")
    welcome = player.press(LESSON).tap(4).tap(4).press("Leave").text("#welcome")
    assert (QUESTION in welcome, LESSON in welcome) == (True, False)


def test_a_win_ends_the_offer(arrive):
    player = arrive(link(SHORT)).play(line(SHORT))
    assert player.reload("#deal=spider1-5").text("#welcome") == ""


def test_dismissing_it_lasts(arrive):
    player = arrive().press("Dismiss the welcome")
    assert (player.text("#welcome"), player.reload().text("#welcome")) == ("", "")
