"""The Daily Deal's days won and streaks. They are worked out from the games, and never counted on the side."""

from collections.abc import Iterable
from typing import NamedTuple

from spider.history.record import UNCOUNTED, WON, Record
from spider.rules.days import parse_day
from spider.rules.notation import parse_deal

from .figures import first_win_of_each_deal


class Streak(NamedTuple):
    current: int
    best: int


class _Dates(NamedTuple):
    """The day on which a game was begun, by UTC and by the player's own calendar."""

    utc: int
    local: int

    def leads_to(self, later: "_Dates") -> bool:
        """Whether one of the two calendars has no missed day between them."""
        return later.utc - self.utc in (0, 1) or (later.utc > self.utc and later.local - self.local in (0, 1))


def first_wins(games: Iterable[Record]) -> dict[int, Record]:
    """For each day whose Daily Deal was won, the win that counts."""
    wins = first_win_of_each_deal(game for game in games if game.is_daily).values()
    return {day_of_game(win): win for win in wins}


def days_won(games: Iterable[Record]) -> set[int]:
    """The days that count towards a streak."""
    return {day for day, win in first_wins(games).items() if win.began_on_its_day}


def suits_won(games: Iterable[Record]) -> dict[int, list[int]]:
    """For each day, the numbers of suits in which its games were won, fewest first."""
    won: dict[int, list[int]] = {}
    for deal_id in sorted({game.deal_id for game in games if game.is_win}):
        deal = parse_deal(deal_id)
        if deal.day is not None:
            won.setdefault(deal.day, []).append(deal.variant.suits)
    return won


def streak_of(games: Iterable[Record], today: int, local_today: int | None = None) -> Streak:
    """`local_today` is the day in the player's own calendar, if that is not the UTC day.

    The streak stays alive while a win that is begun now, or yesterday's unfinished game, could still carry it on.
    """
    games, now = list(games), _dates(today, local_today)
    lengths = _streak_lengths(_dates_won(games))
    current = _length_before(now, lengths)
    if not current and (unfinished := game_to_keep_streak(games, today, local_today)):
        current = _length_before(_dates_of(unfinished), lengths)
    return Streak(current, max(lengths.values(), default=0))


def game_to_keep_streak(games: Iterable[Record], today: int, local_today: int | None = None) -> Record | None:
    """Yesterday's Daily Deal, if it was begun in time and winning it would still carry a streak on."""
    games, now = list(games), _dates(today, local_today)
    wins, won = _dates_won(games), days_won(games)
    begun_in_time = [game for game in games if game.steps and game.began_on_its_day]
    unfinished = [game for game in begun_in_time if game.state != WON and UNCOUNTED not in game.marks]

    def keeps_streak(game: Record) -> bool:
        dates = _dates_of(game)
        if dates.utc in won or dates.utc >= today or not dates.leads_to(now):
            return False
        with_it, without = _streak_lengths([*wins, dates]), _streak_lengths(wins)
        return _length_before(now, with_it) > _length_before(now, without) + 1

    return max(filter(keeps_streak, unfinished), key=lambda game: game.touched, default=None)


def _dates(utc: int, local: int | None) -> _Dates:
    """A game from before the player's day was stored has only the UTC day."""
    return _Dates(utc, local if local is not None and abs(local - utc) <= 1 else utc)


def _dates_of(game: Record) -> _Dates:
    return _dates(day_of_game(game), game.local_day)


def _dates_won(games: Iterable[Record]) -> list[_Dates]:
    return [_dates_of(win) for win in first_wins(games).values() if win.began_on_its_day]


def _streak_lengths(wins: Iterable[_Dates]) -> dict[_Dates, int]:
    """For each win, the length of the streak that ends with it."""
    lengths: dict[_Dates, int] = {}
    for win in sorted(wins):
        lengths[win] = _length_before(win, lengths) + 1
    return lengths


def _length_before(dates: _Dates, lengths: dict[_Dates, int]) -> int:
    """The longest streak that is alive on these dates."""
    # No time zone is a whole day from UTC, so only a few dates can lead here.
    near = (_Dates(utc, local) for utc in range(dates.utc - 3, dates.utc + 1) for local in range(utc - 1, utc + 2))
    return max((lengths.get(earlier, 0) for earlier in near if earlier.leads_to(dates)), default=0)


def day_of_game(record: Record) -> int:
    return parse_day(record.deal_id.removeprefix("daily-"))
