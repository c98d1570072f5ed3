"""A streak follows the player's own calendar as well as UTC."""

import random
from datetime import UTC, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest

from spider.controller.commands import OpenDaily
from spider.history.record import PLAYING, WON, parse_record
from spider.history.statistics import daily
from spider.rules.days import date_of, day_at, day_of
from tests.controller.host import Browser
from tests.history.records import played
from tests.positions import line

LOS_ANGELES, TOKYO, KIRITIMATI = map(ZoneInfo, ("America/Los_Angeles", "Asia/Tokyo", "Pacific/Kiritimati"))
MODEL = played(state=WON)


def at(text, zone=LOS_ANGELES):
    return datetime.fromisoformat(text).replace(tzinfo=zone)


def days_of(when):
    return day_at(int(when.timestamp() * 1000)), day_of(when.date())


def game_at(when, state=WON):
    day, local_day = days_of(when)
    began = int(when.timestamp() * 1000)
    fields = {"began": began, "touched": began, "state": state, "local_day": local_day}
    return MODEL._replace(id=f"{began:011}"[:11], deal_id=f"daily-{date_of(day)}", **fields)


def streak(times, now):
    return daily.streak_of(map(game_at, times), *days_of(now))


@pytest.mark.parametrize("hours", [*range(-12, 15), -9.5, 5.75])
def test_whoever_wins_on_each_of_their_days_keeps_the_streak(hours):
    chance, midnight = random.Random(hours), at("2027-03-01", timezone(timedelta(hours=hours)))
    wins = []
    for day in range(40):
        times = [midnight + timedelta(days=day, minutes=minute) for minute in range(0, 24 * 60, 10)]
        when = chance.choice([time for time in times if not wins or days_of(time)[0] > days_of(wins[-1])[0]])
        assert streak(wins, when).current == day
        wins.append(when)
    assert streak(wins, wins[-1]) == (40, 40)
    assert streak(wins, wins[-1] + timedelta(days=2)) == (0, 40)


@pytest.mark.parametrize(
    ("first", "second", "length"),
    [
        (at("2027-02-01 09:00"), at("2027-02-02 19:00"), 2),
        (at("2027-02-01 19:00"), at("2027-02-03 09:00"), 2),  # by UTC, as it always was
        (at("2027-02-01 09:00"), at("2027-02-03 09:00"), 1),
        (at("2027-03-13 00:10"), at("2027-03-14 23:50"), 2),  # summer time begins
        (at("2027-11-06 00:10"), at("2027-11-07 23:50"), 2),  # and ends
        (at("2027-02-01 08:00", TOKYO), at("2027-02-02 22:00"), 2),  # three UTC days later
        (at("2027-02-01 08:00", KIRITIMATI), at("2027-02-01 22:00"), 2),  # the same date twice
        (at("2027-02-01 09:00"), at("2027-02-03 10:00", TOKYO), 1),
    ],
)
def test_two_wins(first, second, length):
    assert streak([first, second], second) == (length, length)


@pytest.mark.parametrize("seed", range(10))
def test_no_streak_is_shorter_than_by_utc_alone(seed):
    chance, when, games = random.Random(seed), at("2027-03-01", UTC), []
    for _ in range(40):
        when = (when + timedelta(hours=chance.randrange(8, 50))).astimezone(chance.choice([LOS_ANGELES, KIRITIMATI]))
        by_utc = daily.streak_of([game._replace(local_day=None) for game in games], days_of(when)[0])
        now = daily.streak_of(games, *days_of(when))
        assert now.current >= by_utc.current and now.best >= by_utc.best
        games.append(game_at(when, chance.choice([WON] * 5 + [PLAYING])))


def test_a_game_from_the_players_yesterday_can_keep_the_streak():
    games = [game_at(at("2027-02-01 09:00")), game_at(at("2027-02-02 09:00"), PLAYING)]
    now = days_of(at("2027-02-03 19:00"))
    assert (daily.streak_of(games, *now).current, daily.game_to_keep_streak(games, *now)) == (1, games[1])


def test_the_day_of_the_first_move_is_stored_with_the_game():
    browser = Browser()
    browser.clock.zone = LOS_ANGELES
    browser.clock.set("2027-01-30", 17)
    browser.tab().must(OpenDaily()).play(line("daily-2027-01-30"))
    browser.clock.set("2027-02-01", 3)
    tab = browser.tab().must(OpenDaily()).play("D U")
    browser.clock.zone = TOKYO
    record = tab.play(line("daily-2027-02-01")).record
    assert (str(date_of(record.local_day)), parse_record(record.write())) == ("2027-01-31", record)
    assert tab.reloaded().history.streak() == (2, 2)
