"""Picks the next deal: at random, or one that is already proven winnable."""

import os

from spider.history.record import EASY, HARD, MEDIUM, PROVEN
from spider.history.settings import Settings
from spider.history.store import Store
from spider.rules.deals import LAST_NUMBER, Deal
from spider.rules.variants import Variant

AHEAD = 3  # proven deals kept ready for a variant
MOST_REMEMBERED = 200
DEALT_MARKS = PROVEN + EASY + MEDIUM + HARD  # those that describe the deal, and not the game


def random_deal(variant: Variant) -> Deal:
    return Deal(variant, number=_random_below(LAST_NUMBER) + 1)


def _random_below(bound: int) -> int:
    return int.from_bytes(os.urandom(16)) % bound


class Dealer:
    def __init__(self, store: Store) -> None:
        self._saves = store.saves
        self._seen_key = store.prefix + "peeked"

    def deal(self, settings: Settings) -> tuple[Deal, str]:
        """The deal, and the marks that its game starts with."""
        variant = settings.variant
        if not settings.on("winnable"):
            return random_deal(variant), ""
        if ready := self.ready(variant):
            self._saves.set_notes("proven", [id_ for id_ in self._saves.notes("proven") if id_ != ready[0].id])
            return ready[0], PROVEN
        return self._shipped(variant), PROVEN

    def ready(self, variant: Variant) -> list[Deal]:
        ids = (id_.rpartition("-") for id_ in self._saves.notes("proven"))
        numbers = (number for name, _, number in ids if name == variant.id and number.isdecimal())
        return [Deal(variant, number=int(n)) for n in numbers if len(n) <= 10 and 0 < int(n) <= LAST_NUMBER]

    def add_proven(self, deal: Deal) -> None:
        self._remember("proven", deal)

    def note_seen(self, deal: Deal) -> None:
        """A deal that was peeked at and then left untouched is in no history, so it is noted here."""
        self._remember(self._seen_key, deal)

    def was_seen(self, deal: Deal) -> bool:
        return deal.id in self._saves.notes(self._seen_key)

    def _shipped(self, variant: Variant) -> Deal:
        from spider.solver.proven import numbers

        dealt = self._saves.notes("dealt")
        deals = [Deal(variant, number=number) for number in numbers(variant)]
        unplayed = [deal for deal in deals if deal.id not in dealt]
        deal = unplayed[_random_below(len(unplayed))] if unplayed else min(deals, key=lambda d: dealt.index(d.id))
        self._remember("dealt", deal)
        return deal

    def _remember(self, key: str, deal: Deal) -> None:
        others = [id_ for id_ in self._saves.notes(key) if id_ != deal.id]
        self._saves.set_notes(key, [*others, deal.id][-MOST_REMEMBERED:])
