"""Moves a history from one profile to another on this device: into an account, or out of a deleted one."""

from .log import ALPHABET
from .record import parse_record
from .sharing import friends
from .storage.store import SLOTS, Store

_NOTES = ("showing", "aside", "peeked", friends.KEY, friends.FIRST_KEY)


def move(source: Store, target: Store, now: int) -> None:
    """Every game and note, but no setting.

    Each part is written to its new place and then removed from its old one. Writes reach storage in order, so
    nothing is lost if they stop halfway, and a long history never needs room for two copies.
    """
    saves = source.saves
    for name in (*(f"history:{letter}" for letter in ALPHABET), *_NOTES):
        # Unread, so that lines from a newer version come too. Lines merge when they are read.
        if coming := saves.get(source.prefix + name):
            _append(target, name, coming.split("\n"))
            saves.set(source.prefix + name, "")
    for slot in SLOTS:
        found, on_table = saves.lines(source.prefix + slot, parse_record), source.current(slot)
        target.absorb(found.read, now=now)
        # A deal that is not yet touched is in no history, but it should not change before the player's eyes.
        if on_table and not target.current(slot):
            target.save(on_table)
        _append(target, slot, found.newer)
        saves.replace(source.prefix + slot, found._replace(newer=[]), [])


def _append(store: Store, name: str, lines: list[str]) -> None:
    if lines:
        coming = dict.fromkeys(lines)
        staying = [line for line in store.saves.get(store.prefix + name).split("\n") if line and line not in coming]
        store.saves.set(store.prefix + name, "\n".join([*staying, *coming]))
