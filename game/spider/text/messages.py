"""Looks a message up, and fills in its named values. `{count:,}` groups a number's digits."""

from collections.abc import Mapping
from datetime import date

from spider.rules.cards import CardName, RankName
from spider.rules.days import day_of
from spider.rules.errors import Explained, Grouped, Listed, Reason

from . import formats, language
from .cards import Cards


def _(message: str, /, **values: object) -> str:
    return _filled(language.catalogue.gettext(message), values)


def ngettext(message: str, plural: str, count: int, /, **values: object) -> str:
    return _filled(language.catalogue.ngettext(message, plural, count), {"count": count, **values})


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For a message that means different things in different places."""
    return _filled(language.catalogue.pgettext(context, message), values)


def explain(cause: Explained | Reason) -> str:
    (message, plural), values = (cause.reason, cause.values) if isinstance(cause, Explained) else (cause, {})
    catalogue, count = language.catalogue, values.get("count")
    found = (
        catalogue.ngettext(message, plural, count) if plural and isinstance(count, int) else catalogue.gettext(message)
    )
    return _filled(found, values)


def sentences(*parts: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return language.pgettext("between sentences", " ").join(filter(None, parts))


def facts(*parts: str) -> str:
    """Labels that each stand alone, on one line."""
    return " · ".join(filter(None, parts))


class _Value:
    def __init__(self, value: object) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        match self._value:
            case int(number) if spec == "," or isinstance(number, Grouped):
                return formats.number(int(number))
            case CardName(card):
                return str(Cards((card,)))
            case RankName(card):
                return str(Cards((card,), with_suit=False))
            case Listed() as items:
                return formats.all_of(format(_Value(item)) for item in items)
            case date() as day:
                return formats.day(day_of(day))
            case Explained() as error:
                return explain(error)
            case value:
                return str(value)


def _filled(message: str, values: Mapping[str, object]) -> str:
    return message.format_map({name: _Value(value) for name, value in values.items()})
