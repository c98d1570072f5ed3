"""Looks a message up, and fills in its named values.

`{count:,}` groups a number's digits. `{card:acc}` picks a form of a card's name, and `{card:Acc}` capitalises it.
"""

from collections.abc import Mapping
from datetime import date

from spider.rules.cards import CardName, RankName
from spider.rules.days import day_of
from spider.rules.errors import Explained, Grouped, Listed, Quoted, Reason

from . import formats, language
from .cards import PLAIN, Cards, Suit
from .language import Name

# Translators: all that matters is what stands between the two, which may be nothing.
_SENTENCES = Name("two sentences", "{first} {second}")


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
    return language.joined(_SENTENCES, [part for part in parts if part])


def facts(*parts: str) -> str:
    """Labels that each stand alone, on one line."""
    return " · ".join(filter(None, parts))


class _Value:
    def __init__(self, value: object) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        text = self._written(spec.lower())
        return text[:1].upper() + text[1:] if spec[:1].isupper() else text

    def _written(self, spec: str) -> str:
        match self._value:
            case int(number) if spec == "," or isinstance(number, Grouped):
                return formats.number(int(number))
            case Cards() | Suit() as name:
                return name.in_form(spec or PLAIN)
            case CardName(card):
                return Cards((card,)).in_form(spec or PLAIN)
            case RankName(card):
                return Cards((card,), with_suit=False).in_form(spec or PLAIN)
            case Listed() as items:
                return formats.all_of(format(_Value(item), spec) for item in items)
            case Quoted(text=text):
                return pgettext("what the player typed", "“{text}”", text=text)
            case date() as day:
                return formats.day(day_of(day))
            case Explained() as error:
                return explain(error)
            case value:
                return str(value)


def _filled(message: str, values: Mapping[str, object]) -> str:
    return message.format_map({name: _Value(value) for name, value in values.items()})
