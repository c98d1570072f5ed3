"""The names of cards, as values of a message."""

from typing import NamedTuple

from spider.rules.cards import UNKNOWN, Card, Pile, face, follows, rank, suit
from spider.rules.position import Position

from . import formats
from .language import pgettext


class Cards(NamedTuple):
    """A run is named by its ends. With one suit, the suit goes without saying."""

    pile: Pile
    with_suit: bool = True

    def __str__(self) -> str:
        runs: list[list[Card]] = []
        for card in self.pile:
            if runs and follows(card, runs[-1][-1]):
                runs[-1].append(card)
            else:
                runs.append([card])
        return formats.series(map(self._run_name, runs))

    def _run_name(self, run: list[Card]) -> str:
        high, low = rank_name(run[0]), rank_name(run[-1])
        if not self.with_suit or face(run[0]) == UNKNOWN:
            return pgettext("a run", "{high} to {low}").format(high=high, low=low) if run[1:] else high
        name = suit_name(suit(run[0]))
        if run[1:]:
            return pgettext("a run", "{high} to {low} of {suit}").format(high=high, low=low, suit=name)
        return pgettext("a card", "{rank} of {suit}").format(rank=high, suit=name)


class Suit(NamedTuple):
    suit: int

    def __str__(self) -> str:
        return suit_name(self.suit)


def named(pile: Pile, position: Position) -> Cards:
    return Cards(pile, position.variant.suits > 1)


def rank_name(card: Card) -> str:
    match rank(card):
        case 1:
            return pgettext("a rank", "Ace")
        case 11:
            return pgettext("a rank", "Jack")
        case 12:
            return pgettext("a rank", "Queen")
        case 13:
            return pgettext("a rank", "King")
        case number:
            return pgettext("a rank", "unknown card") if number == UNKNOWN else str(number)


def suit_name(suit: int) -> str:
    return (
        pgettext("a suit", "spades"),
        pgettext("a suit", "hearts"),
        pgettext("a suit", "diamonds"),
        pgettext("a suit", "clubs"),
    )[suit]
