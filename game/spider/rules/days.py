"""Whole UTC days, counted from 1970-01-01. No time zone ever enters."""

from datetime import date

from .errors import Malformed, Reason, quoted

DAY_MS = 86_400_000
_EPOCH = date(1970, 1, 1).toordinal()

NOT_A_DATE = Reason("{text} is not a date from 1970 on, written like 2027-01-31.")


def day_at(unix_ms: int) -> int:
    return unix_ms // DAY_MS


def day_of(when: date) -> int:
    return when.toordinal() - _EPOCH


def date_of(day: int) -> date:
    return date.fromordinal(day + _EPOCH)


def days_of_month(day: int) -> range:
    """All the days of the month that a day is in."""
    first = date_of(day).replace(day=1)
    following = date(first.year + first.month // 12, first.month % 12 + 1, 1)
    return range(day_of(first), day_of(following))


def series_number(day: int) -> int:
    """The first Daily Deal is number 1."""
    return day - FIRST_DAILY + 1


def parse_day(text: str) -> int:
    try:
        when = date.fromisoformat(text)
    except ValueError:
        when = None
    if when is None or when.isoformat() != text or day_of(when) < 0:
        raise Malformed(NOT_A_DATE, text=quoted(text))
    return day_of(when)


FIRST_DAILY = day_of(date(2026, 12, 1))
