"""Numbers, dates and lists."""

from collections.abc import Iterable

from spider.rules.days import DAY_MS

from . import language
from .language import Name

NONE = "–"  # in place of a figure
# Translators: all that matters is what stands between the two.
_SERIES = Name("two items of a series", "{first}, {second}")


def number(value: int) -> str:
    # Intl takes a while to wake, and has nothing to add to a small number.
    return str(value) if 0 <= value < 1000 else language.intl.number(value)


def percent(share: float, decimals: int = 0) -> str:
    return language.intl.number(share, style="percent", maximumFractionDigits=decimals)


def chance(share: float) -> str:
    """Only what is certain rounds to 0 or 100."""
    return percent(share if share in (0, 1) else min(0.99, max(0.01, share)))


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def day(day: int, *, year: bool = True) -> str:
    """A UTC day, as the Daily Deal has them."""
    return _utc(day, day="numeric", month="long", **({"year": "numeric"} if year else {}))


def month(day: int) -> str:
    return _utc(day, month="long", year="numeric")


def weekday(day: int) -> str:
    return _utc(day, weekday="short")


def local(unix_ms: int, **options: str) -> str:
    """In the player's own time zone. The options are those of Intl.DateTimeFormat."""
    return language.intl.time(unix_ms, **options)


def all_of(items: Iterable[object]) -> str:
    return _listed(items, type="conjunction")


def any_of(items: Iterable[object]) -> str:
    return _listed(items, type="disjunction")


def series(items: Iterable[object]) -> str:
    """With commas alone."""
    return language.joined(_SERIES, list(map(str, items)))


def _listed(items: Iterable[object], **options: str) -> str:
    texts = list(map(str, items))
    return language.intl.listed(texts, **options) if texts[1:] else "".join(texts)


def _utc(number: int, /, **options: str) -> str:
    return language.intl.time(number * DAY_MS, timeZone="UTC", **options)
