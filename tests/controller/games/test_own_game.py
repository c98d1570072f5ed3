"""The player's own game is never mislaid, and never counts twice."""

import pytest

from spider.controller.commands import (
    Close,
    LeavePractice,
    MyGame,
    NewGame,
    OpenDaily,
    OpenReview,
    PlayAgain,
    PlayFromHere,
    Refresh,
    Restart,
    Resume,
    StepTo,
    Undo,
)
from spider.controller.games.recorded_game import NO_ATTEMPT
from spider.history.record import ASSISTED, UNCOUNTED
from spider.rules.game import NOTHING_TO_UNDO
from tests.positions import EASY, SHORT, line


def test_my_game_is_found_after_a_new_game_was_begun_and_taken_back_on_the_daily_deal(browser, tab):
    mine = tab.play("D D").record.id
    tab.must(OpenDaily()).play("D").must(NewGame())
    tab.must(Resume(tab.games.displaced))
    assert tab.record.is_daily
    assert tab.reloaded().must(MyGame()).record.id == mine
    browser.clock.advance(days=8)
    assert browser.figures().played == 1  # the Daily Deal, which was left waiting


def test_my_game_is_still_offered_after_a_daily_win_and_a_new_game(tab):
    mine = tab.play("D").record.id
    tab.must(OpenDaily()).play(line("daily-2027-01-30")).must(NewGame(), NewGame())
    assert tab.reloaded().must(MyGame()).record.id == mine


def test_a_game_that_was_given_up_is_not_where_my_game_leads(tab):
    fresh = tab.play("D").must(NewGame()).record.id
    assert not tab.is_away
    assert tab.must(OpenDaily(), MyGame()).record.id == fresh


@pytest.mark.parametrize("mistake", [[NewGame()], [NewGame(), NewGame()], [Restart()]])
def test_undo_takes_back_new_game_and_restart_at_no_cost_even_after_a_reload(browser, tab, mistake):
    view = tab.open(EASY).play("1-2:1 D").mode.view
    assert tab.must(*mistake).reloaded().must(Undo()).mode.view == view
    assert browser.figures().played == 0


def test_undo_stays_in_the_new_game_once_that_is_begun(tab):
    assert tab.play("D").must(NewGame()).play("D U").refusal(Undo()) is NOTHING_TO_UNDO


def test_a_refused_resume_leaves_the_game_on_the_table(browser, tab):
    listed = tab.open(EASY).play("D D").must(Restart()).record
    tab.must(NewGame())
    other = browser.tab().must(Resume(listed, 0))
    on_table = tab.record.id
    assert tab.refusal(Resume(listed, 0)) is NO_ATTEMPT
    assert (tab.record.id, browser.tab().record.id) == (on_table, other.record.id)


def test_the_first_copy_of_a_game_that_was_won_meanwhile_is_practice(browser, tab):
    first = tab.open(SHORT).play(line(SHORT, stop=3)).record
    tab.must(PlayAgain(first)).play(line(SHORT)).must(Resume(first))
    assert UNCOUNTED in tab.record.marks
    tab.play(line(SHORT, 3))
    assert browser.figures().won == 1


def test_dealing_on_from_ones_own_link_marks_the_real_game(tab):
    tab.open(EASY).play("D D").open(EASY, "D").play("D")
    assert ASSISTED not in tab.open(EASY).record.marks
    tab.open(EASY, "D").play("D D")
    assert ASSISTED in tab.open(EASY).record.marks


def test_cards_seen_in_another_tab_mark_the_win(browser, tab):
    tab.open(SHORT).play(line(SHORT, stop=2))
    browser.tab().open(SHORT, "D D D")
    assert ASSISTED in tab.must(Refresh()).play(line(SHORT, 2)).record.marks


@pytest.mark.parametrize("moves", ["", "D", line(EASY)])
def test_practice_from_a_review_leads_back_to_it_and_then_to_the_game_that_was_on_the_table(browser, tab, moves):
    past = tab.open(SHORT).play(line(SHORT)).record
    on_table, figures = tab.open(EASY).play(moves).record.id, browser.figures()
    review = tab.must(OpenReview(past), StepTo(3)).viewer
    tab.must(PlayFromHere()).play(line(SHORT, 3, 6))
    assert (tab.situation, UNCOUNTED in tab.record.marks) == ("practice", True)
    assert (tab.must(LeavePractice()).viewer, review.step) == (review, 3)
    assert (tab.must(Close()).record.id, tab.reloaded().record.id) == (on_table, on_table)
    assert browser.figures() == figures


def test_in_practice_my_game_is_the_one_that_was_practised_after_a_reload_too(tab):
    practised = tab.play("D").open(SHORT).play("D").record
    tab.must(OpenReview(practised), StepTo(0), PlayFromHere())
    assert tab.reloaded().must(MyGame()).record.id == practised.id
    assert (tab.must(MyGame()).record.id, tab.is_playing) == (practised.id, True)
