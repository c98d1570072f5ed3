"""Nobody can learn a Daily Deal's cards and then be ranked from a fresh 500."""

import pytest

from spider.controller.commands import (
    GiveUp,
    MyGame,
    NewGame,
    OpenDaily,
    OpenReview,
    PlayAgain,
    PlayFromHere,
    Redo,
    Refresh,
    Restart,
    ReturnToAttempt,
    StepTo,
    Undo,
    UndoAll,
)
from spider.controller.events import RestartPriced
from spider.controller.play.restarting import AT_START
from spider.history import log
from spider.history.record import ASSISTED, LEFT, UNCOUNTED
from spider.rules.game import Game
from tests.controller.host import Browser
from tests.positions import line
from tests.rules.games import after

DAY = "daily-2027-01-30"
FRESH = after(DAY, line(DAY)).score


def restarted(tab):
    return tab.must(Restart()).must(UndoAll(tab.last(RestartPriced).score))


def test_every_attempt_is_in_the_moves_that_the_service_replays(tab):
    restarted(restarted(tab.must(OpenDaily()).play("D D D")).play("D")).play(line(DAY))
    win = tab.record
    assert (win.is_win, win.score, win.marks) == (True, FRESH - 4, "")
    assert Game.replay(win.deal, log.unpack(win.log)).score == win.score


@pytest.mark.parametrize("way", [Undo(), ReturnToAttempt(), Restart(), UndoAll(500), Redo(), MyGame(), NewGame()])
def test_nothing_gives_back_the_price_of_a_restart(tab, way):
    restarted(tab.must(OpenDaily()).play("D D D")).do(way)
    assert tab.reloaded().must(OpenDaily()).record.score == 497


def test_a_restart_at_the_start_is_refused(tab):
    assert tab.must(OpenDaily()).play("D U").refusal(Restart()) is AT_START


def test_a_price_that_is_out_of_date_is_stated_again(browser, tab):
    said = tab.must(OpenDaily()).play("D").must(Restart()).last(RestartPriced)
    browser.tab().play("D")
    tab.must(Refresh(), UndoAll(said.score))
    assert (tab.games.game.cursor, tab.last(RestartPriced).score) == (2, 498)


def test_giving_up_and_playing_again_lead_to_the_same_game(tab):
    record = tab.must(OpenDaily()).play("D D").record
    assert tab.must(GiveUp(record), OpenDaily()).record.log == record.log
    assert tab.must(NewGame(), PlayAgain(record)).record.log == record.log
    practice = tab.must(OpenReview(record), StepTo(1), PlayFromHere()).record
    assert tab.must(PlayAgain(practice)).record.log == record.log


def test_practice_that_turns_a_new_card_is_assistance(tab):
    record = tab.must(OpenDaily()).play("D").record
    assert ASSISTED in tab.must(OpenReview(record), PlayFromHere()).play("D").must(OpenDaily()).record.marks


def test_restart_is_free_in_practice_and_in_more_suits(tab):
    tab.must(OpenDaily()).play(line(DAY)).must(Restart()).play("D U D").must(Restart())
    assert (tab.record.score, UNCOUNTED in tab.record.marks) == (500, True)
    assert tab.must(OpenDaily(suits=2)).play("D U D").must(Restart()).record.score == 500


@pytest.mark.parametrize(("elsewhere", "is_assisted"), [("D U D D", True), ("D U D", False)])
def test_cards_that_were_first_seen_on_another_device_are_assistance(tab, elsewhere, is_assisted):
    other = Browser().tab().must(OpenDaily()).play(elsewhere).record
    tab.must(OpenDaily()).play("D").store.file([other])
    assert (ASSISTED in tab.play("D").record.marks) == is_assisted


def test_a_game_whose_moves_were_given_up_still_was_a_rehearsal(tab):
    old = Browser().tab().must(OpenDaily()).play("D D").record
    tab.store.file([old._replace(state=LEFT).without_replay()])
    assert ASSISTED in tab.must(OpenDaily()).play("D").record.marks


def test_a_free_restart_in_an_earlier_release_was_a_rehearsal(browser, tab):
    tab.must(OpenDaily()).play("D U D D").games.restart()
    assert ASSISTED in browser.tab().play(line(DAY)).record.marks
