"""The Daily Deal's days won and streaks. They are worked out from the games, and never counted on the side."""

from collections.abc import Iterable
from typing import NamedTuple

from spider.history.record import UNCOUNTED, WON, Record
from spider.rules.days import parse_day

from .figures import first_win_of_each_deal


class Streak(NamedTuple):
    current: int
    best: int


def first_wins(games: Iterable[Record]) -> dict[int, Record]:
    """For each day whose Daily Deal was won, the win that counts."""
    wins = first_win_of_each_deal(game for game in games if game.is_daily).values()
    return {day_of_game(win): win for win in wins}


def days_won(games: Iterable[Record]) -> set[int]:
    """The days that count towards a streak."""
    return {day for day, win in first_wins(games).items() if win.began_on_its_day}


def streak_of(games: Iterable[Record], today: int) -> Streak:
    """The streak stays alive until today ends, and while yesterday's game can still keep it."""
    games = list(games)
    lengths = _streak_lengths(days_won(games))
    last_days = [today, today - 1]
    if game_to_keep_streak(games, today):
        last_days.append(today - 2)
    current = next((lengths[day] for day in last_days if day in lengths), 0)
    return Streak(current, max(lengths.values(), default=0))


def game_to_keep_streak(games: Iterable[Record], today: int) -> Record | None:
    """Yesterday's Daily Deal, if it was begun in time and winning it would still carry a streak on."""
    games = list(games)
    won = days_won(games)
    if today - 1 in won or today - 2 not in won:
        return None
    yesterdays = [game for game in games if game.is_daily and day_of_game(game) == today - 1]
    begun_in_time = [game for game in yesterdays if game.steps and game.began_on_its_day]
    winnable = [game for game in begun_in_time if game.state != WON and UNCOUNTED not in game.marks]
    return max(winnable, key=lambda game: game.touched, default=None)


def _streak_lengths(days: set[int]) -> dict[int, int]:
    """For each day won, the length of the streak that ends on it."""
    lengths: dict[int, int] = {}
    for day in sorted(days):
        lengths[day] = lengths.get(day - 1, 0) + 1
    return lengths


def day_of_game(record: Record) -> int:
    return parse_day(record.deal_id.removeprefix("daily-"))


def on_its_day(record: Record) -> bool:
    return record.began_on_its_day


def streak(days: set[int], today: int) -> Streak:
    length = _streak_lengths(days)
    return Streak(length.get(today, length.get(today - 1, 0)), max(length.values(), default=0))
