"""Which games count, and as what."""

import pytest

from spider.controller.commands import (
    AskWayOut,
    Choose,
    Close,
    MyGame,
    NewGame,
    OpenDaily,
    PlayAgain,
    Redo,
    Restart,
    Undo,
    Watch,
)
from spider.controller.jobs import Job
from spider.history.record import ASSISTED, PROVEN
from spider.history.statistics import daily
from spider.rules.actions import DEAL
from spider.rules.notation import parse_deal
from spider.solver.peeking.proven import numbers
from tests.positions import EASY, SHORT, line


def test_a_win_counts_once_however_often_its_last_move_is_undone_and_made_again(browser, tab):
    score = tab.open(SHORT).play(line(SHORT)).record.score
    tab.must(*[Undo(), Redo()] * 3)
    found = browser.figures()
    assert (found.played, found.won, found.best_score) == (1, 1, score)


def test_a_deal_that_is_won_does_not_count_again(browser, tab):
    win = tab.open(SHORT).play(line(SHORT)).record
    tab.must(Restart()).play(line(SHORT)).must(PlayAgain(win)).play("D").must(NewGame()).open(SHORT)
    assert browser.figures()[:2] == (1, 1)


@pytest.mark.parametrize("way_back", [Undo(), Restart()])
def test_moves_from_a_link_never_earn_a_win(browser, tab, way_back):
    tab.open(SHORT, line(SHORT, stop=1)).must(way_back).play(line(SHORT))
    assert (tab.situation, browser.figures().played) == ("won", 0)


def test_a_link_with_moves_shows_hidden_cards_unless_they_are_the_players_own(tab):
    tab.open(SHORT).play("D D").open(SHORT, "D").open(SHORT)
    assert (ASSISTED in tab.record.marks, tab.position.deals_left) == (False, 2)
    assert ASSISTED in tab.open(SHORT, "D D D").open(SHORT).record.marks
    assert ASSISTED in tab.open(EASY, "D").open(EASY).record.marks


def test_a_daily_deal_that_was_only_opened_on_its_day_mends_no_streak(browser, tab):
    day = tab.must(OpenDaily()).games.today
    browser.clock.advance(days=3)
    tab.reloaded().must(OpenDaily(day)).play(line("daily-2027-01-30"))
    played = browser.store().dailies()
    assert (list(daily.first_wins(played)), daily.days_won(played)) == ([day], set())


@pytest.mark.parametrize("steps", [0, 3])
def test_the_assisted_mark_stays_with_the_deal(browser, tab, steps):
    tab.open(SHORT).play(line(SHORT, stop=steps)).must(AskWayOut()).scheduler.finish(Job.STUCK)
    tab.do(Restart())
    assert ASSISTED in tab.record.marks
    assert ASSISTED not in tab.must(NewGame()).record.marks
    tab.open(SHORT).play(line(SHORT))
    found = browser.figures()
    assert (found.won, found.assisted, found.best_score) == (1, 1, None)


def test_watching_somebody_else_marks_the_deal_in_the_other_slot_too(tab):
    tab.open(SHORT).play("D").must(OpenDaily()).play("D")
    tab.must(Watch(parse_deal(SHORT), (DEAL,), "friend"), Close(), MyGame())
    assert ASSISTED in tab.record.marks


def test_streaks_and_bests(browser, tab):
    for deal in (SHORT, "spider1-5", "spider2-11", "spider4-7", EASY):
        tab.open(deal).play("D" if deal == "spider4-7" else line(deal)).must(NewGame())
    found = browser.figures()
    assert (found.played, found.won, found.streak, found.best_streak, found.without_undo) == (5, 4, 1, 3, 4)
    assert found.best_score == 1254


def test_new_games_are_shipped_or_proven_ahead_and_do_not_repeat(tab):
    shipped = numbers(tab.settings.variant)
    dealt = [tab.games.game.deal.number, *(tab.must(NewGame()).games.game.deal.number for _ in shipped[1:])]
    assert sorted(dealt) == sorted(shipped)
    tab.scheduler.wait(1000)
    tab.scheduler.finish(Job.PROVE)
    tab.must(NewGame())
    assert (tab.games.game.deal.number in shipped, PROVEN in tab.record.marks) == (False, True)


def test_settings_choose_the_next_game_only(tab):
    for name, value in {"game": "spiderette", "suits": "4", "gaps": "on", "winnable": "off"}.items():
        tab.do(Choose(name, value))
    assert tab.position.variant.id == "spider1"
    tab.must(NewGame())
    assert (tab.position.variant.id, tab.record.marks) == ("spiderette4-gaps", "")
