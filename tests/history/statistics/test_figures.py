import random

import pytest

from spider.history.record import ASSISTED, LEFT, PLAYING, UNCOUNTED, WAITING_MS, WON, new_id
from spider.history.statistics.figures import Broken, broken_by, counted, figures, variant_id, win_percent, win_rates
from spider.history.statistics.outcome import Outcome
from spider.history.statistics.survey import latest, survey
from spider.history.storage.saves import PREFIX
from tests.history.device import Device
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


def test_time_played_counts_each_attempt_once():
    # Three deals, two, and back to the first attempt, which brings its five seconds along.
    restarted = game(LEFT, NOON, log="______..__--..______", steps=10, seconds=60, earlier_seconds=(5, 10))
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


def test_a_survey_agrees_with_the_records():
    chance, device = random.Random(1), Device()
    store = device.store()
    deals = ["spider1-5", "spider1-5", "spider1-gaps-5", "spider1-pysol-5", "spiderette1-5", "daily-2027-01-30"]
    for number in range(500):
        record = game(
            chance.choice([WON, WON, LEFT, PLAYING]),
            chance.choice([NOON, NOON, NOON - WAITING_MS, YEARS_AHEAD]) - number,
            id=chance.choice("ABCD") + f"{chance.randrange(300):010}",
            marks=chance.choice(["", "", "a", "ep", "r", "s", "u"]),
            **{name: chance.randrange(3) for name in ("seconds", "score", "moves", "undos", "hints", "reviewed")},
            accuracy=chance.randrange(101),
            earlier_seconds=chance.choice([(), (), (9,)]),
            log=chance.choice(["", "____", "__.."]),
            steps=2,
        )
        store.file([record._replace(deal_id=deals[int(record.id[1:]) % len(deals)])])
    store.save(next(r for r in store.records() if r.deal_id == deals[0] and r.log).touched_at(NOON, PLAYING))
    device.items[PREFIX + "history:D"] += "\n3,from the future"
    for variant in "spider1", "spider1-gaps", "spider4":
        found = survey(store, variant, NOON, store.on_table())
        records = [record for record in store.records() if variant_id(record) == variant]
        games = counted(records, NOON, store.on_table())
        assert found.games == [(g.played_at(NOON), *(getattr(g, name) for name in Outcome._fields[1:])) for g in games]
        assert found.variants == {"spider1", "spider1-gaps", "spiderette1"}
        assert latest(store, found, 30, NOON) == sorted(records, key=lambda r: -r.played_at(NOON))[:30]
        assert len(found.parsed) < len(records) or not records
