"""The two ways input can be wrong: it cannot be read, or the rules forbid it."""

from typing import NamedTuple


class Reason(NamedTuple):
    """One cause of refusal. Its message is English with named values, and is the key to its translations."""

    message: str
    plural: str = ""  # the message for a `count` other than 1


TOO_LONG = Reason("This text is too long. The limit is {limit} characters.")


class Listed(tuple[object, ...]):
    """A value of a message that reads as "1, 2 and 3"."""

    def __str__(self) -> str:
        *others, last = map(str, self)
        return f"{', '.join(others)} and {last}" if others else last


class Grouped(int):
    """A value of a message that reads as "50,000"."""

    def __str__(self) -> str:
        return f"{int(self):,}"


class Quoted(str):
    """A value of a message that stands in quotation marks."""

    __slots__ = ()

    @property
    def text(self) -> str:
        return self[1:-1]


class Explained(Exception):
    """Code tells errors apart by `reason`, and never by their text. `str(error)` is English."""

    def __init__(self, reason: Reason | str, /, **values: object) -> None:
        self.reason = reason if isinstance(reason, Reason) else Reason(reason.replace("{", "{{").replace("}", "}}"))
        self.values = values
        message, plural = self.reason
        super().__init__((plural if plural and values["count"] != 1 else message).format(**values))


class Malformed(Explained, ValueError):
    """Text that cannot be read."""


class Illegal(Explained):
    """An action the rules refuse."""

    def __init__(
        self, why: Reason | str, *, gaps: tuple[int, ...] = (), cards: tuple[int, ...] = (), **values: object
    ) -> None:
        super().__init__(why, **values)
        self.gaps = gaps  # empty columns that are to blame
        self.cards = cards  # cards that are to blame


def quoted(text: str) -> str:
    """Input as it is shown in a message: short, and with nothing unprintable."""
    shown = "".join(c if c.isprintable() else "?" for c in text[:40])
    return Quoted(f"“{shown}…”" if len(text) > 40 else f"“{shown}”")
