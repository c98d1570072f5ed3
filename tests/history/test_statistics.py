import pytest

from spider.history.record import ASSISTED, LEFT, PLAYING, UNCOUNTED, WAITING_MS, WON, new_id
from spider.history.statistics import Broken, accuracies, broken_by, counted, figures, win_percent
from tests.history.records import NOON, YEARS_AHEAD, played

MODEL = played()


def game(state, at, **fields):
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


def test_time_played_includes_attempts_before_a_restart():
    assert figures([game(WON, NOON, seconds=60, earlier_seconds=(5, 0, 10)), game(LEFT, NOON, seconds=7)]).seconds == 82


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
    assert accuracies([whole, part, game(WON, NOON)]) == [(whole, 80)]
