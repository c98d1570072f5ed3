"""The language in use: its catalogue, and the browser's way with its numbers, dates and lists."""

from collections.abc import Sequence
from typing import Protocol


class Catalogue(Protocol):
    """As Python's gettext has it."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, message: str, plural: str, count: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


class Intl(Protocol):
    """The options are those of the browser's Intl."""

    def number(self, number: float, **options: object) -> str: ...
    def time(self, unix_ms: int, **options: object) -> str: ...
    def listed(self, items: Sequence[str], **options: object) -> str: ...


class English:
    def gettext(self, message: str) -> str:
        return message

    def ngettext(self, message: str, plural: str, count: int) -> str:
        return message if count == 1 else plural

    def pgettext(self, context: str, message: str) -> str:
        return message


catalogue: Catalogue = English()
intl: Intl


def use(words: Catalogue, formats: Intl) -> None:
    global catalogue, intl
    catalogue, intl = words, formats


def pgettext(context: str, message: str) -> str:
    return catalogue.pgettext(context, message)
