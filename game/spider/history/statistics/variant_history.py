"""All that the player has played of one variant, sorted by how it counts."""

from collections.abc import Container
from dataclasses import dataclass

from spider.history.merge import leading
from spider.history.record import Record
from spider.history.storage.store import Store

from .figures import counted, variant_id


@dataclass(frozen=True)
class VariantHistory:
    variants: set[str]  # the ID of every variant that has been played, not only this one
    copies: list[Record]  # every copy of every game, as `merge` gives them
    games: list[Record]  # those that count, oldest first
    uncounted: list[Record]  # practice, and games that are waiting

    def latest(self, most: int, now: int) -> list[Record]:
        """The latest copies, whether they count or not, newest first."""
        return sorted(self.copies, key=lambda copy: copy.played_at(now), reverse=True)[:most]


def variant_history(store: Store, variant: str, now: int, on_table: Container[str] = ()) -> VariantHistory:
    by_variant: dict[str, list[Record]] = {}
    for record in store.records():
        by_variant.setdefault(variant_id(record), []).append(record)
    copies = by_variant.get(variant, [])
    games = counted(copies, now, on_table)
    counting = {game.id for game in games}
    return VariantHistory(set(by_variant), copies, games, [game for game in leading(copies) if game.id not in counting])
