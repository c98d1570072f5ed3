"""Counts, moves and erases all that belongs to one profile: the guest, or an account on this device."""

from .belongings import GAME, ITEM_KINDS
from .merge import leading
from .record import parse_record
from .storage.archive import PAGE_KEYS, archived_ids
from .storage.store import SLOTS, Store

_TABLE_NOTES = ("showing", "aside", "left")  # they say which game is on the table, so they go where the games go


def count(store: Store) -> dict[str, int]:
    """How many of each of `belongings.KINDS` the profile has. A kind that it has none of is left out."""
    counts = {GAME: len(leading(store.records()))}
    counts |= {kind: len(store.items.texts(kind)) for kind in ITEM_KINDS}
    return {kind: number for kind, number in counts.items() if number}


def move(source: Store, target: Store, now: int) -> None:
    """Moves every game and item, but no setting. The target's watchers do not hear of it.

    Each part is written to its new place and then removed from its old one. Writes reach storage in order, so
    nothing is lost if they stop halfway, and a long history never needs room for two copies.
    """
    saves = source.saves
    item_keys = [f"items:{kind}" for kind in source.items.kinds()]
    for name in (*PAGE_KEYS, *item_keys, *_TABLE_NOTES):
        # The rows are not read, so that those from a newer version come too.
        if coming := saves.get(source.prefix + name):
            saves.append(target.prefix + name, coming.split("\n"))
            saves.set(source.prefix + name, "")
    for slot in SLOTS:
        found, on_table = saves.rows(source.prefix + slot, parse_record), source.current(slot)
        target.absorb(found.read, now=now)
        # A deal that is not yet touched is in no history, but it should not change before the player's eyes.
        if on_table and not target.current(slot):
            target.save(on_table)
        saves.append(target.prefix + slot, found.newer)
        saves.replace(source.prefix + slot, found._replace(newer=[]), [])
    target.tidy()


def erase(account: Store) -> None:
    """Takes an account off this device. A shelved replay stays only if another profile has that game too."""
    assert account.prefix, "The guest's keys have no prefix, so this would erase every profile."
    saves = account.saves
    before = archived_ids(saves)
    saves.erase(account.prefix)
    saves.shelf.remove(before - archived_ids(saves))
