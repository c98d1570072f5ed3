"""Picks the next deal: at random, or one that is already proven winnable, and perhaps graded."""

import os

from spider.history.record import EASY, HARD, MEDIUM, PROVEN
from spider.history.settings import Settings
from spider.history.storage.store import Store
from spider.rules.deals import LAST_NUMBER, Deal
from spider.rules.variants import Variant

AHEAD = 3  # proven deals kept ready for a variant and a grade
MOST_REMEMBERED = 200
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
        self._saves = store.saves
        self._seen_key = store.prefix + "peeked"

    def deal(self, settings: Settings) -> tuple[Deal, str]:
        """The deal, and the marks that its game starts with."""
        variant, grade = settings.variant, grade_wanted(settings)
        if not settings.on("winnable"):
            return random_deal(variant), ""
        marks = PROVEN + GRADE_MARKS.get(grade, "")
        if ready := self.ready(variant, grade):
            key, dealt = _key(grade), _note(ready[0], grade)
            self._saves.set_notes(key, [note for note in self._saves.notes(key) if note != dealt])
            return ready[0], marks
        return self._shipped(variant, grade), marks

    def ready(self, variant: Variant, grade: str = "") -> list[Deal]:
        notes = self._saves.notes(_key(grade))
        numbers = (note.removeprefix(f"{variant.id}-").partition(" ")[0] for note in notes)
        deals = [Deal(variant, int(n)) for n in numbers if n.isdecimal() and len(n) <= 10 and 0 < int(n) <= LAST_NUMBER]
        return [deal for deal in deals if _note(deal, grade) in notes]

    def add_proven(self, deal: Deal, grade: str = "") -> None:
        self._remember(_key(grade), _note(deal, grade))

    def note_seen(self, deal: Deal) -> None:
        """A deal that was peeked at and then left untouched is in no history, so it is noted here."""
        self._remember(self._seen_key, deal.id)

    def was_seen(self, deal: Deal) -> bool:
        return deal.id in self._saves.notes(self._seen_key)

    def _shipped(self, variant: Variant, grade: str) -> Deal:
        from spider.solver.peeking.proven import numbers

        dealt = self._saves.notes("dealt")
        deals = [Deal(variant, number=number) for number in numbers(variant, grade)]
        unplayed = [deal for deal in deals if deal.id not in dealt]
        deal = unplayed[_random_below(len(unplayed))] if unplayed else min(deals, key=lambda d: dealt.index(d.id))
        self._remember("dealt", deal.id)
        return deal

    def _remember(self, key: str, note: str) -> None:
        others = [other for other in self._saves.notes(key) if other != note]
        self._saves.set_notes(key, [*others, note][-MOST_REMEMBERED:])


def _key(grade: str) -> str:
    """Graded deals have a key of their own, where a tab on the first release does not deal them."""
    return "graded" if grade else "proven"


def _note(deal: Deal, grade: str) -> str:
    return f"{deal.id} {grade}" if grade else deal.id
