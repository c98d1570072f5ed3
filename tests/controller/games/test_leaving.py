"""No press loses a game."""

import json
from pathlib import Path

import pytest

from spider.controller.commands import (
    GiveUp,
    MyGame,
    NewGame,
    OpenDaily,
    OpenDeal,
    Redo,
    Refresh,
    Restart,
    Resume,
    ReturnToAttempt,
)
from spider.controller.events import GameShown
from spider.controller.games.recorded_game import NO_ATTEMPT
from spider.controller.play.restarting import AT_START
from spider.history.record import RESTARTED
from spider.rules.actions import UNDO
from spider.rules.notation import parse_deal
from tests.controller.host import Browser
from tests.positions import EASY, SHORT, line
from tests.rules.games import after


def played(browser):
    return browser.figures()[:2]


def test_a_deal_left_untouched_is_not_counted(browser, tab):
    tab.must(NewGame())
    assert browser.store().records() == []


def test_a_game_left_by_new_game_is_lost_until_resumed_however_many_follow(browser, tab):
    tab.open(SHORT).play(line(SHORT, stop=3)).must(NewGame(), NewGame())
    assert played(browser) == (1, 0)
    tab.must(Resume(tab.last(GameShown).displaced))
    assert played(browser) == (0, 0)
    tab.play(line(SHORT, 3))
    assert played(browser) == (1, 1)


def test_restart_resets_score_and_clock_but_is_the_same_game_and_no_win_without_undo(browser, tab):
    tab.open(SHORT).play(line(SHORT, stop=5)).scheduler.wait(90_000)
    tab.must(Restart())
    assert (tab.record.score, tab.record.seconds, tab.games.game.cursor) == (500, 0, 0)
    tab.play(line(SHORT))
    found = browser.figures()
    assert (found.played, found.won, found.without_undo) == (1, 1, 0)


def test_an_attempt_outlasts_a_second_restart_and_a_reload_and_then_counts_as_no_restart(browser, tab):
    tab.open(SHORT).play(line(SHORT, stop=5)).scheduler.wait(7500)
    view = tab.mode.view
    assert tab.must(Restart()).refusal(Restart()) is AT_START
    tab = tab.reloaded()
    assert tab.situation == "restarted"
    tab.must(ReturnToAttempt())
    assert (tab.mode.view, tab.record.seconds) == (view, 7)
    tab.play(line(SHORT, 5))
    assert browser.figures().without_undo == 1


def test_a_restart_that_was_played_on_still_counts_and_both_attempts_stay(tab):
    tab.open(EASY).play("D D").must(Restart()).play("1-2:1").must(ReturnToAttempt())
    assert (tab.position, RESTARTED in tab.record.marks) == (after(EASY, "D D").position, True)
    assert tab.reloaded().must(ReturnToAttempt()).position == after(EASY, "1-2:1").position


def test_a_win_is_not_undone_by_returning_to_an_attempt(browser, tab):
    tab.open(EASY).play("D").must(Restart()).play(line(EASY))
    assert tab.refusal(Resume(tab.record, 0)) is NO_ATTEMPT
    assert played(browser) == (1, 1)


def test_redo_follows_the_attempt_before_a_restart(tab):
    tab.open(EASY).play("1-2:1 D U 3-5:1 D").must(Restart(), Redo())
    assert tab.reloaded().must(Redo(), Redo()).position == after(EASY, "1-2:1 3-5:1 D").position


def test_new_game_on_the_daily_table_leaves_the_ordinary_game_waiting(browser, tab):
    mine = tab.play("D").record.id
    tab.must(OpenDaily(), NewGame())
    assert played(browser) == (0, 0)
    assert mine in [game.id for game in browser.store().unfinished(browser.clock())]


def test_another_days_deal_leaves_the_half_played_one_waiting(browser, tab):
    day, position = tab.games.today, tab.must(OpenDaily()).play("D").position
    browser.clock.advance(days=1)
    tab.must(OpenDaily()).play("D D")
    assert played(browser) == (0, 0)
    assert tab.reloaded().must(OpenDaily(day)).position == position


@pytest.mark.parametrize("displace", [OpenDaily(), OpenDeal(parse_deal(EASY))])
def test_a_waiting_game_is_lost_a_week_after_it_was_displaced(browser, tab, displace):
    tab.play("D")
    browser.clock.advance(days=30)
    assert played(browser) == (0, 0)
    tab.must(displace)
    browser.clock.advance(days=6.9)
    assert played(browser) == (0, 0)
    browser.clock.advance(days=0.2)
    assert played(browser) == (1, 0)


@pytest.mark.parametrize("displace", [OpenDaily(), OpenDeal(parse_deal(EASY))])
def test_a_waiting_game_can_be_given_up(browser, tab, displace):
    mine = tab.play("D").record
    shown = tab.must(displace).record.id
    tab.must(GiveUp(mine))
    assert (played(browser), tab.record.id, tab.games.home) == ((1, 0), shown, None)


def test_the_game_that_links_displaced_is_there_to_return_to(browser, tab):
    mine = tab.play("D").position
    later = tab.open("spider1-5", "D").open("spider2-11").play("D").open(EASY).reloaded()
    assert later.games.is_away
    later.must(MyGame())
    assert (later.position, later.games.is_away, played(browser)) == (mine, False, (0, 0))


def test_the_game_that_a_link_displaced_in_the_first_release_is_there_too():
    sample = json.loads((Path(__file__).parents[2] / "fixtures" / "formats-1.json").read_text())
    tab = Browser(sample["storage"]).tab()
    while tab.games.is_away:
        tab.must(MyGame())
    assert (tab.record.deal_id, tab.record.score) == ("spider1-5", 470)


def test_the_same_link_again_resumes(browser, tab):
    position = tab.open(EASY).play("D").position
    assert tab.open(SHORT).play("D").must(NewGame()).open(EASY).position == position
    assert tab.open(SHORT).position == after(SHORT, "D").position
    assert (len(browser.store().records()), played(browser)) == (2, (0, 0))


def test_an_illegal_link_changes_nothing(browser, tab):
    tab.open(SHORT).play("D")
    before = dict(browser.items)
    assert tab.refusal(OpenDeal(parse_deal("spider1-5"), (UNDO,)))
    assert browser.items == before


@pytest.mark.parametrize("moves", ["", "D"])
def test_a_link_in_a_second_tab_leaves_the_first_tab_its_game(browser, tab, moves):
    mine = tab.play(moves).position
    second = browser.tab().open(EASY).play("D")
    assert tab.must(Refresh()).position == mine
    tab.play("D")
    assert second.must(Refresh()).position == after(EASY, "D").position
    second.play("D")
    assert tab.reloaded().must(MyGame()).position == tab.position
    assert played(browser) == (0, 0)


def test_two_tabs_on_one_game_follow_each_other_into_the_next(browser, tab):
    second = tab.play("D").reloaded().play("D")
    assert tab.must(Refresh()).position == second.position
    second.must(NewGame())
    assert tab.must(Refresh()).record.id == second.record.id
    assert played(browser) == (1, 0)
