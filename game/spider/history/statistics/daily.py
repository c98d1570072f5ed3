"""Days won and streaks, derived from the finished games and never counted on the side."""

from collections.abc import Iterable
from typing import NamedTuple

from spider.history.record import Record
from spider.rules.days import day_at, parse_day


class Streak(NamedTuple):
    current: int
    best: int


def day_of_game(record: Record) -> int:
    return parse_day(record.deal_id.removeprefix("daily-"))


def on_its_day(record: Record) -> bool:
    return day_at(record.began) == day_of_game(record)


def first_wins(games: Iterable[Record]) -> dict[int, Record]:
    """For each Daily Deal that was won, the win that counts. One begun on its day goes before any other."""
    wins = (game for game in games if game.is_daily and game.is_win)
    first: dict[int, Record] = {}
    for win in sorted(wins, key=lambda win: (not on_its_day(win), win.touched, win.id)):
        first.setdefault(day_of_game(win), win)
    return first


def days_won(games: Iterable[Record]) -> set[int]:
    return {day for day, win in first_wins(games).items() if on_its_day(win)}


def streak(days: set[int], today: int) -> Streak:
    """Today breaks nothing until it is over."""
    length: dict[int, int] = {}
    for day in sorted(days):
        length[day] = length.get(day - 1, 0) + 1
    return Streak(length.get(today, length.get(today - 1, 0)), max(length.values(), default=0))
