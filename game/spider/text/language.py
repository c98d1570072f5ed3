"""The language in use: its catalogue, and the browser's way with its numbers, dates and lists."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

CONTEXT_ENDS = "\x04"  # as in gettext's own keys
PLURAL_TABLE = 200


class Intl(Protocol):
    """The options are those of the browser's Intl."""

    def number(self, number: float, **options: object) -> str: ...
    def time(self, unix_ms: int, **options: object) -> str: ...
    def listed(self, items: Sequence[str], **options: object) -> str: ...


class Catalogue(NamedTuple):
    """A .po file as the build compiles it. What it lacks stays in English."""

    messages: Mapping[str, Sequence[str]] = {}
    plurals: Sequence[int] = ()

    def gettext(self, message: str) -> str:
        return self.messages.get(message, (message,))[0]

    def ngettext(self, message: str, plural: str, count: int) -> str:
        if forms := self.messages.get(message):
            return forms[plural_form(self.plurals, count) % len(forms)]
        return message if count == 1 else plural

    def pgettext(self, context: str, message: str) -> str:
        return self.messages.get(f"{context}{CONTEXT_ENDS}{message}", (message,))[0]


class Name(NamedTuple):
    """A message that is looked up later."""

    context: str
    message: str

    def __str__(self) -> str:
        return catalogue.pgettext(*self)


ENGLISH = Catalogue()
OWN_NAME = CONTEXT_ENDS.join(Name("the name of your language, in itself", "English"))

catalogue = ENGLISH
intl: Intl


def use(words: Catalogue, formats: Intl) -> None:
    global catalogue, intl
    catalogue, intl = words, formats


def plural_form(table: Sequence[int], count: int) -> int:
    """`table` is the catalogue's plural rule, worked out. Past the first hundred, only the last two digits matter."""
    return table[min(abs(count), 100 + abs(count) % 100)]


def joined(pair: Name, parts: Sequence[str]) -> str:
    """`pair` shows what stands between two of them, which may be nothing."""
    return str(pair).format(first="", second="").join(parts)
