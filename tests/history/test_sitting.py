"""Which games count, and as what."""

import pytest

from spider.history.record import ASSISTED, PROVEN
from spider.rules.actions import DEAL, UNDO
from spider.rules.errors import Illegal
from spider.rules.notation import parse_actions, parse_deal
from spider.solver.proven import numbers
from tests.history.device import Device, play
from tests.rules.games import WINS

SHORT = "spiderette1-1"
LINE = parse_actions(WINS[SHORT])


@pytest.fixture
def device():
    return Device()


def test_a_new_tab_returns_to_the_same_position_with_its_undo_and_redo(device):
    tab = play(device.tab(), SHORT, slice(9))
    tab.act(UNDO, UNDO)
    tab.choose("table", "wine")
    again = device.tab()
    assert (again.game.position, again.game.score, again.game.redo) == (tab.game.position, tab.game.score, LINE[7])
    assert again.settings["table"] == "wine"


def test_a_deal_left_untouched_is_not_counted(device):
    device.tab().new_game()
    assert device.store().records() == []


def test_a_deal_left_after_a_move_is_a_loss_until_the_player_goes_back(device):
    tab = play(device.tab(), SHORT, slice(3))
    tab.new_game()
    assert device.figures()[:2] == (1, 0)
    tab.go_back(tab.left)
    assert device.figures()[:2] == (0, 0)
    tab.act(*LINE[3:])
    assert device.figures()[:2] == (1, 1)


def test_restart_resets_score_and_clock_but_is_the_same_game_and_no_win_without_undo(device):
    tab = play(device.tab(), SHORT, slice(5))
    tab.underway.played_ms = 90_000
    tab.restart()
    assert (tab.game.score, tab.record.seconds, tab.game.cursor) == (500, 0, 0)
    tab.act(*LINE)
    found = device.figures()
    assert (found.played, found.won, found.without_undo) == (1, 1, 0)


def test_a_restart_can_be_taken_back(device):
    tab = play(device.tab(), SHORT, slice(5))
    before, position = tab.record, tab.game.position
    tab.restart()
    tab.take_back_restart(before)
    assert (device.tab().game.position, tab.record.score) == (position, before.score)


def test_a_win_counts_once_however_often_its_last_move_is_undone_and_made_again(device):
    tab = play(device.tab(), SHORT)
    score = tab.game.score
    for _ in range(3):
        tab.act(UNDO)
        tab.act(LINE[-1])
    found = device.figures()
    assert (found.played, found.won, found.best_score) == (1, 1, score)


def test_moves_from_a_link_never_earn_a_win(device):
    tab = device.tab()
    tab.visit(parse_deal(SHORT), LINE[:1])
    tab.act(UNDO)
    tab.act(*LINE)
    assert tab.underway.won
    assert device.figures().played == 0


def test_the_game_that_links_displaced_is_there_to_return_to(device):
    tab = play(device.tab(), SHORT, slice(4))
    mine = tab.game.position
    tab.visit(parse_deal("spider1-5"), [DEAL])
    tab.visit(parse_deal("spider2-11"))
    later = device.tab()
    assert later.is_away
    later.return_home()
    assert (later.game.position, later.is_away, device.figures().played) == (mine, False, 0)


def test_an_illegal_link_changes_nothing(device):
    tab = play(device.tab(), SHORT, slice(4))
    before = dict(device.items)
    with pytest.raises(Illegal):
        tab.visit(parse_deal("spider1-5"), [UNDO])
    assert device.items == before


@pytest.mark.parametrize("steps", [0, 3])
def test_the_assisted_mark_stays_with_the_deal(device, steps):
    tab = device.tab()
    tab.open_deal(parse_deal(SHORT))
    for action in LINE[:steps]:
        tab.act(action)
    tab.mark_assisted()
    tab.restart()
    assert ASSISTED in tab.record.marks
    tab.new_game()
    assert ASSISTED not in tab.record.marks
    play(tab, SHORT)
    found = device.figures()
    assert (found.won, found.assisted, found.best_score) == (1, 1, None)


def test_watching_somebody_else_marks_the_deal_in_the_other_seat_too(device):
    tab = play(device.tab(), SHORT, slice(3))
    play(tab, "daily-2027-01-30", slice(1))
    tab.peek_at(parse_deal(SHORT))
    tab.return_home()
    assert ASSISTED in tab.record.marks


def test_a_game_shown_to_the_end_is_not_the_players_win(device):
    tab = play(device.tab(), SHORT, slice(3))
    tab.play_shown(LINE[3:])
    assert device.figures()[:2] == (1, 0)


def test_streaks_and_bests(device):
    tab = device.tab()
    for won in (True, True, True, False, True):
        play(tab, SHORT, slice(None if won else 2))
        tab.new_game()
    found = device.figures()
    assert (found.played, found.won, found.streak, found.best_streak, found.without_undo) == (5, 4, 1, 3, 4)
    assert found.best_score == 900 - found.fewest_moves


def test_new_games_are_proven_ahead_or_shipped_and_do_not_repeat(device):
    tab = device.tab()
    shipped = numbers(tab.settings.variant)
    dealt = [tab.game.deal.number]
    for _ in shipped[1:]:
        tab.new_game()
        dealt.append(tab.game.deal.number)
    assert sorted(dealt) == sorted(shipped)
    tab.dealer.add_proven(parse_deal("spider1-5"))
    tab.new_game()
    assert (tab.record.deal_id, tab.record.marks) == ("spider1-5", PROVEN)


def test_settings_choose_the_next_game_only(device):
    tab = device.tab()
    for name, value in {"game": "spiderette", "suits": "4", "gaps": "on", "winnable": "off"}.items():
        tab.choose(name, value)
    assert tab.game.deal.variant.id == "spider1"
    tab.new_game()
    assert (tab.game.deal.variant.id, tab.record.marks) == ("spiderette4-gaps", "")
