"""The names of cards, as values of a message.

A translation of a name may list other forms of it, `König | acc: den König`, and `{card:acc}` then picks one.
"""

from typing import NamedTuple

from spider.rules.cards import UNKNOWN, Card, Pile, face, follows, rank, suit
from spider.rules.position import Position

from . import formats
from .language import Name

PLAIN = "name"  # the form that is listed first

# Translators: a name may list its forms, as docs/languages.md shows.
_UNKNOWN = Name("a rank", "unknown card")
_RANKS = (
    *(Name("a rank", "Ace"), Name("a rank", "2"), Name("a rank", "3"), Name("a rank", "4"), Name("a rank", "5")),
    *(Name("a rank", "6"), Name("a rank", "7"), Name("a rank", "8"), Name("a rank", "9"), Name("a rank", "10")),
    *(Name("a rank", "Jack"), Name("a rank", "Queen"), Name("a rank", "King")),
)
_SUITS = Name("a suit", "spades"), Name("a suit", "hearts"), Name("a suit", "diamonds"), Name("a suit", "clubs")
_CARD = Name("a card", "{rank} of {suit}")
# Translators: several cards in order, named by their ends: "9 to 5".
_RUN = Name("a run", "{high} to {low}")
_RUN_OF_SUIT = Name("a run", "{high} to {low} of {suit}")


class Cards(NamedTuple):
    """A run is named by its ends. With one suit, the suit goes without saying."""

    pile: Pile
    with_suit: bool = True

    def __str__(self) -> str:
        return self.in_form(PLAIN)

    def in_form(self, form: str) -> str:
        runs: list[list[Card]] = []
        for card in self.pile:
            if runs and follows(card, runs[-1][-1]):
                runs[-1].append(card)
            else:
                runs.append([card])
        return formats.series(self._run_name(run, form) for run in runs)

    def _run_name(self, run: list[Card], form: str) -> str:
        high, low = _rank(run[0]), _rank(run[-1])
        if not self.with_suit or face(run[0]) == UNKNOWN:
            return _declined(_RUN, form, high=high, low=low) if run[1:] else _declined(high, form)
        name = _SUITS[suit(run[0])]
        if run[1:]:
            return _declined(_RUN_OF_SUIT, form, high=high, low=low, suit=name)
        return _declined(_CARD, form, rank=high, suit=name)


class Suit(NamedTuple):
    suit: int

    def __str__(self) -> str:
        return self.in_form(PLAIN)

    def in_form(self, form: str) -> str:
        return _declined(_SUITS[self.suit], form)


def named(pile: Pile, position: Position) -> Cards:
    return Cards(pile, position.variant.suits > 1)


def rank_name(card: Card) -> str:
    return _declined(_rank(card), PLAIN)


def suit_name(suit: int) -> str:
    return str(Suit(suit))


def forms(translation: str) -> dict[str, str]:
    plain, *others = translation.split("|")
    pairs = (other.partition(":") for other in others)
    return {PLAIN: plain.strip(), **{form.strip(): text.strip() for form, _colon, text in pairs}}


def _rank(card: Card) -> Name:
    return _UNKNOWN if rank(card) == UNKNOWN else _RANKS[rank(card) - 1]


def _declined(name: Name, form: str, **parts: Name) -> str:
    listed = forms(str(name))
    return listed.get(form, listed[PLAIN]).format_map({key: _Part(part, form) for key, part in parts.items()})


class _Part(NamedTuple):
    """A rank or a suit inside a longer name. It takes that name's form, unless it is given another."""

    name: Name
    form: str

    def __format__(self, spec: str) -> str:
        return _declined(self.name, spec.lower() or self.form)
