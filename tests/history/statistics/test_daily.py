import pytest

from spider.history.record import LEFT, PLAYING, UNCOUNTED, WON
from spider.history.statistics import daily
from spider.rules.actions import DEAL, UNDO
from spider.rules.days import DAY_MS, FIRST_DAILY, date_of
from spider.rules.errors import Illegal
from spider.rules.notation import parse_actions, parse_deal
from tests.history.device import Device, play
from tests.history.records import played
from tests.rules.games import WINS

FIRST, SECOND, THIRD = "daily-2027-01-30", "daily-2027-01-31", "daily-2027-02-01"


def game_of(day, state, days_late=0):
    """`day` counts from the first Daily Deal."""
    day += FIRST_DAILY
    return played(at=(day + days_late) * DAY_MS, state=state)._replace(deal_id=f"daily-{date_of(day)}")


def streak(tab):
    return daily.streak_of(tab.store.dailies(), tab.today)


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
    assert daily.streak_of([game_of(day, WON) for day in days], FIRST_DAILY + today) == expected


@pytest.mark.parametrize(
    ("yesterdays", "today", "alive"),
    [
        (game_of(7, PLAYING), 8, True),
        (game_of(7, LEFT), 8, True),
        (game_of(7, PLAYING), 9, False),
        (game_of(7, PLAYING, days_late=1), 8, False),
        (game_of(7, PLAYING).marked(UNCOUNTED), 8, False),
        (game_of(7, PLAYING)._replace(steps=0, log=""), 8, False),
    ],
    ids=["waiting", "given up", "two days ago", "begun late", "practice", "untouched"],
)
def test_a_streak_is_alive_while_yesterdays_game_can_keep_it(yesterdays, today, alive):
    games, today = [game_of(5, WON), game_of(6, WON), yesterdays], FIRST_DAILY + today
    assert daily.streak_of(games, today) == (2 if alive else 0, 2)
    assert daily.game_to_keep_streak(games, today) == (yesterdays if alive else None)


def test_the_daily_deal_has_its_own_slot():
    tab = play(Device().tab(), "spider1-5", slice(4))
    ordinary = tab.game.position
    today = play(tab, FIRST, slice(6)).game.position
    tab.return_home()
    assert tab.game.position == ordinary
    tab.open_deal(parse_deal(FIRST))
    assert (tab.game.position, tab.displaced.state) == (today, "P")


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
        tab.open_practice(parse_deal(deal), moves) if moves else tab.open_deal(parse_deal(deal))
