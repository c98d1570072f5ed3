from itertools import count

import pytest

from spider.history.record import ASSISTED, LEFT, PLAYING, UNCOUNTED, WAITING_MS, WON, new_id
from spider.history.statistics.figures import Broken, broken_by, counted, figures, since, win_percent, win_rates
from spider.history.statistics.variant_history import variant_history
from spider.history.storage.saves import DAMAGED
from tests.history.device import Device
from tests.history.records import NOON, YEARS_AHEAD, played

MODEL = played()
NUMBERS = count(1)


def game(state, at, **fields):
    """Of a deal of its own, unless `fields` names one."""
    fields.setdefault("deal_id", f"spider1-{next(NUMBERS)}")
    return MODEL._replace(**{"id": new_id(), "state": state, "began": at, "touched": at, **fields})


def story(letters):
    """W is a win, A an assisted one and L a loss."""
    kinds = {"W": (WON, ""), "A": (WON, ASSISTED), "L": (LEFT, "")}
    return [game(kinds[letter][0], NOON + at, marks=kinds[letter][1]) for at, letter in enumerate(letters)]


@pytest.mark.parametrize(
    ("won", "of", "percent"),
    [
        (3002, 3004, 99.9),
        (5, 8, 62.5),
        (99_999, 100_000, 99.9),
        (1, 100_000, 0.1),
        (7, 7, 100),
        (0, 7, 0),
        (2, 3, 66.7),
    ],
)
def test_a_win_rate_is_all_or_nothing_only_if_it_is(won, of, percent):
    assert win_percent(won, of) == percent


@pytest.mark.parametrize(("letters", "streaks"), [("WWLW", (1, 2)), ("AAA", (0, 0)), ("WAWLA", (0, 2))])
def test_streaks_leave_assisted_wins_out(letters, streaks):
    found = figures(story(letters))
    assert (found.streak, found.best_streak) == streaks


def test_a_waiting_game_is_left_after_a_week_unless_it_is_on_the_table():
    waiting = game(PLAYING, NOON)
    assert counted([waiting], NOON + WAITING_MS - 1) == []
    assert counted([waiting], NOON + WAITING_MS) == [waiting]
    assert counted([waiting], NOON + WAITING_MS, on_table={waiting.id}) == []
    assert counted([waiting.marked(UNCOUNTED)], NOON + WAITING_MS) == []


@pytest.mark.parametrize("began", [NOON - 9, YEARS_AHEAD])
@pytest.mark.parametrize("left_at", [NOON - 1, YEARS_AHEAD])
def test_a_game_played_in_the_future_freezes_no_streak(began, left_at):
    lost = game(PLAYING, YEARS_AHEAD, began=began).touched_at(left_at, LEFT)
    assert figures(counted([lost, *story("WWWWW")], NOON + 9))[:4] == (6, 5, 0, 5)


def test_a_clock_in_the_past_keeps_the_order():
    games = story("WLWW")
    assert counted(reversed(games), 0) == games


def test_time_played_counts_each_attempt_once():
    # Three deals, two, and back to the first attempt, which brings its five seconds along.
    restarted = game(LEFT, NOON, log="______..__--..______", steps=10, seconds=60, earlier_seconds=(5, 10))
    restarted = restarted._replace(starting_seconds=(0, 5))
    for record in restarted, restarted.without_replay():
        assert figures([record, game(WON, NOON, seconds=7)]).seconds == 77


def test_win_rates_run_from_the_first_game_to_the_last():
    assert win_rates(story("WLLWW"), 2, 9) == [1, 0.5, 0, 0.5, 1]
    assert win_rates(story("WLLWW"), 4, 3) == [1, 1 / 3, 0.5]


def test_a_win_says_which_bests_it_broke():
    first = game(WON, NOON, score=1000, moves=100, seconds=300)
    better = game(WON, NOON + 1, score=1010, moves=100, seconds=200)
    later = game(WON, NOON + 2, score=1200, moves=50, seconds=10, marks=ASSISTED)
    games = [first, better, later]
    assert broken_by(better, games) == [
        Broken("score", 1010, 1000),
        Broken("seconds", 200, 300),
        Broken("streak", 2, 1),
    ]
    assert broken_by(first, games) == broken_by(later, games) == broken_by(game(WON, NOON, score=1300), games) == []


def test_accuracy_is_of_whole_games_only():
    whole, part = game(WON, NOON).with_accuracy(80), game(LEFT, NOON).with_accuracy(20)._replace(steps=9)
    assert [each.final_accuracy for each in (whole, part, game(WON, NOON))] == [80, None, None]


def test_only_the_first_win_of_a_deal_counts_however_the_others_came_about():
    left_before, first, again, left_after = (
        game(state, NOON + at, deal_id="spider1-5") for at, state in enumerate([LEFT, WON, WON, LEFT])
    )
    begun_before_and_won_after = game(WON, NOON + 9, deal_id="spider1-5", began=NOON - 9)
    games = [begun_before_and_won_after, left_after, again, first, left_before]
    assert counted(games, NOON + 10) == counted(games[::-1], NOON + 10) == [left_before, first]


def test_averages_are_over_the_wins_without_help():
    games = [game(WON, NOON, moves=100, seconds=60), game(WON, NOON, moves=120, seconds=90)]
    others = [game(WON, NOON, moves=9, marks=ASSISTED), game(LEFT, NOON, moves=9)]
    assert (figures(games + others).average_moves, figures(games + others).average_seconds) == (110, 75)
    assert figures(others).average_moves is figures(others).average_seconds is None


def test_counting_can_start_again_and_be_put_back():
    store, games = Device().store(), story("WLW")
    assert since(games, store.counting_since()) == games
    store.count_from(NOON + 1, NOON + 1)
    assert since(games, store.counting_since()) == games[1:]
    store.count_from(0, NOON)  # the clock has gone back meanwhile
    assert since(games, store.counting_since()) == games


def test_a_variants_history_has_its_games_by_how_they_count_and_no_damaged_one():
    device = Device()
    store = device.store()
    lost, won = story("LW")
    daily, waiting = game(WON, NOON + 2, deal_id="daily-2027-01-30"), game(PLAYING, NOON + 3)
    store.file([lost, won, daily, waiting, game(WON, NOON, deal_id="spider1-gaps-5")])
    damaged = game(LEFT, NOON, id="A" * 11).write().replace(",L,", ",X,")
    store.saves.append("history:A", [damaged])
    found = variant_history(store, "spider1", NOON + 9)
    assert (found.games, found.uncounted) == ([lost, won, daily], [waiting])
    assert found.latest(2, NOON + 9) == [waiting, daily]
    assert (found.variants, device.told) == ({"spider1", "spider1-gaps"}, [DAMAGED])
