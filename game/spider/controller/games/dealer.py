"""Picks the next deal: at random, or one that is already proven winnable, and perhaps graded."""

import os
from contextlib import suppress

from spider.history.record import EASY, HARD, MEDIUM, PROVEN
from spider.history.settings import Settings
from spider.history.storage.store import Store
from spider.rules.deals import LAST_NUMBER, Deal
from spider.rules.errors import Malformed
from spider.rules.notation import parse_deal
from spider.rules.variants import Variant
from spider.solver.peeking.proven import numbers

AHEAD = 3  # proven deals kept ready for a variant and a grade
MOST_REMEMBERED = 200
PROVEN_KEY, DEALT_KEY = "proven", "dealt"
DEALT_MARKS = PROVEN + EASY + MEDIUM + HARD  # those that describe the deal, and not the game
GRADE_MARKS = {"easy": EASY, "medium": MEDIUM, "hard": HARD}


def grade_wanted(settings: Settings) -> str:
    """Empty for any. Only Spider without options is graded."""
    variant, grade = settings.variant, settings["difficulty"]
    return grade if grade in GRADE_MARKS and variant.game == "spider" and not variant.options else ""


def random_deal(variant: Variant) -> Deal:
    return Deal(variant, number=_random_below(LAST_NUMBER) + 1)


def _random_below(bound: int) -> int:
    return int.from_bytes(os.urandom(16)) % bound


class Dealer:
    def __init__(self, store: Store) -> None:
        self._store, self._saves = store, store.saves

    def deal(self, settings: Settings) -> tuple[Deal, str]:
        """The deal, and the marks that its game starts with."""
        variant, grade = settings.variant, grade_wanted(settings)
        if not settings.on("winnable"):
            return random_deal(variant), ""
        marks = PROVEN + GRADE_MARKS.get(grade, "")
        if ready := self.ready(variant, grade):
            dealt = _note(ready[0], grade)
            self._saves.set_notes(PROVEN_KEY, [note for note in self._saves.notes(PROVEN_KEY) if note != dealt])
            return ready[0], marks
        return self._shipped(variant, grade), marks

    def ready(self, variant: Variant, grade: str = "") -> list[Deal]:
        """The deals that were proven ahead on this device, oldest first."""
        deals = []
        for note in self._saves.notes(PROVEN_KEY):
            deal_id, _, noted_grade = note.partition(" ")
            if deal_id.startswith(f"{variant.id}-") and noted_grade == grade:
                with suppress(Malformed):
                    deals.append(parse_deal(deal_id))
        return [deal for deal in deals if deal.variant == variant]

    def add_proven(self, deal: Deal, grade: str = "") -> None:
        self._remember(PROVEN_KEY, _note(deal, grade))

    def _shipped(self, variant: Variant, grade: str) -> Deal:
        """One that the player has not won, if there is one. Of those, one never dealt, or else dealt longest ago."""
        last_dealt = {deal_id: place for place, deal_id in enumerate(self._saves.notes(DEALT_KEY))}
        deals = [Deal(variant, number=number) for number in numbers(variant, grade)]
        deals.sort(key=lambda deal: (last_dealt.get(deal.id, -1), _random_below(LAST_NUMBER)))
        deal = next((deal for deal in deals if not self._store.wins_of(deal.id)), deals[0])
        self._remember(DEALT_KEY, deal.id)
        return deal

    def _remember(self, key: str, note: str) -> None:
        others = [other for other in self._saves.notes(key) if other != note]
        self._saves.set_notes(key, [*others, note][-MOST_REMEMBERED:])


def _note(deal: Deal, grade: str) -> str:
    return f"{deal.id} {grade}" if grade else deal.id
