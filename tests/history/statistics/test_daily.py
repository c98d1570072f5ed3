import pytest

from spider.history.record import UNCOUNTED
from spider.history.statistics import daily
from spider.rules.actions import DEAL, UNDO
from spider.rules.errors import Illegal
from spider.rules.notation import parse_actions, parse_deal
from tests.history.device import Device, play
from tests.rules.games import WINS

FIRST, SECOND, THIRD = "daily-2027-01-30", "daily-2027-01-31", "daily-2027-02-01"


def streak(tab):
    return daily.streak(daily.days_won(tab.store.dailies()), tab.today)


@pytest.mark.parametrize(
    ("days", "today", "expected"),
    [
        ({5, 6, 7}, 7, (3, 3)),
        ({5, 6, 7}, 8, (3, 3)),  # today unplayed breaks nothing
        ({5, 6, 7}, 9, (0, 3)),
        ({1, 2, 3, 5, 6}, 6, (2, 3)),
        ({5, 6, 7}, 6, (2, 3)),  # the clock went back
        (set(), 6, (0, 0)),
    ],
)
def test_a_streak_is_derived_from_the_days_won(days, today, expected):
    assert daily.streak(days, today) == expected


def test_the_daily_deal_has_its_own_slot():
    tab = play(Device().tab(), "spider1-5", slice(4))
    ordinary = tab.game.position
    today = play(tab, FIRST, slice(6)).game.position
    tab.return_home()
    assert tab.game.position == ordinary
    tab.open_deal(parse_deal(FIRST))
    assert (tab.game.position, tab.left.state) == (today, "P")


def test_the_first_finish_counts_and_a_better_one_is_practice():
    device = Device()
    tab = device.tab()
    tab.open_deal(parse_deal(FIRST))
    tab.act(DEAL, UNDO, *parse_actions(WINS[FIRST]))
    first = tab.game.score
    play(tab, FIRST)
    assert UNCOUNTED in tab.record.marks
    assert tab.game.score > first
    assert [win.score for win in daily.first_wins(tab.store.dailies()).values()] == [first]
    assert device.figures()[:2] == (1, 1)


def test_a_game_begun_on_its_day_counts_after_midnight_and_spoils_nothing():
    device = Device()
    tab = play(device.tab(), FIRST, slice(10))
    device.set_clock("2027-01-31", 0.5)
    play(tab, SECOND, slice(10))
    play(tab, FIRST, slice(10, None))
    assert streak(tab) == (1, 1)
    play(tab, SECOND, slice(10, None))
    assert streak(tab) == (2, 2)


def test_a_past_deal_does_not_mend_a_streak():
    device = Device()
    tab = play(device.tab(), FIRST)
    device.set_clock("2027-02-01")
    play(play(tab, THIRD), SECOND)
    assert streak(tab) == (1, 1)
    assert len(daily.first_wins(tab.store.dailies())) == 3


def test_a_wrong_clock_deletes_nothing():
    device = Device()
    play(device.tab(), FIRST)
    for day in ("1970-01-02", "2099-01-01", "2027-01-31"):
        device.set_clock(day)
        tab = device.tab()
        tab.new_game()
    assert streak(tab) == (1, 1)


@pytest.mark.parametrize(("deal", "cause"), [(SECOND, "future"), ("daily-2026-11-30", "before 2026-12-01")])
@pytest.mark.parametrize("moves", [[], [DEAL]])
def test_days_that_are_not_open_are_refused(deal, cause, moves):
    with pytest.raises(Illegal, match=cause):
        tab = Device().tab()
        tab.open_position(parse_deal(deal), moves) if moves else tab.open_deal(parse_deal(deal))
