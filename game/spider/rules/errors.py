"""The two ways input can be wrong: it cannot be read, or the rules forbid it."""


class Malformed(ValueError):
    """Text that cannot be read. The message names the cause."""


class Illegal(Exception):
    """An action the rules refuse. The message says why, in a player's words."""

    def __init__(self, why: str, *, gaps: tuple[int, ...] = (), cards: tuple[int, ...] = ()) -> None:
        super().__init__(why)
        self.gaps = gaps  # empty columns that are to blame
        self.cards = cards  # cards that are to blame


def quoted(text: str) -> str:
    """Input as it is shown in a message: short, and with nothing unprintable."""
    shown = "".join(c if c.isprintable() else "?" for c in text[:40])
    return f"“{shown}…”" if len(text) > 40 else f"“{shown}”"
