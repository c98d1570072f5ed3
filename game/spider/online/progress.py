"""How far an account's sync has got on this device, and so what the service has yet to acknowledge.

Changed games are listed in the outbox. Settings and items need no list: a checksum says what the service holds of them.
"""

import re
import zlib
from collections.abc import Iterable
from itertools import takewhile

from spider.history.belongings import Item
from spider.history.settings import Settings
from spider.history.storage.store import Store

from .outbox import Outbox

BORROWED = 0  # the date of a setting that is only this device's. Any real choice beats it, and it is never sent

_CURSOR, _SETTINGS, _ITEMS = "cursor", "settings-sent", "items-sent"


def start_over(store: Store) -> None:
    """Assumes nothing about what the service holds."""
    Outbox(store).add(record.id for record in store.records())
    for key in (_CURSOR, _SETTINGS, _ITEMS):
        _write(store, key, [])


def has_unsent(store: Store) -> bool:
    return bool(Outbox(store).ids() or unsent_settings(store) or unsent_items(store))


def cursor(store: Store) -> int:
    """The last of the account's changes that this device has seen."""
    note = store.saves.last_note(store.prefix + _CURSOR)
    return int(note) if re.fullmatch(r"[0-9]{1,15}", note) else 0


def set_cursor(store: Store, seen: int) -> None:
    _write(store, _CURSOR, [str(seen)])


def unsent_settings(store: Store) -> str:
    """The settings entry, or nothing if the service has it."""
    chosen = store.settings().chosen
    entry = Settings({name: (when, value) for name, (when, value) in chosen.items() if when != BORROWED}).write()
    return "" if store.saves.notes(store.prefix + _SETTINGS) == [_checksum([entry])] else entry


def acknowledge_settings(store: Store, entry: str) -> None:
    _write(store, _SETTINGS, [_checksum([entry])])


def unsent_items(store: Store) -> list[Item]:
    return [
        Item(kind, text) for kind in store.items.kinds() for text in store.items.texts(kind)[_sent_count(store, kind) :]
    ]


def acknowledge_items(store: Store, items: set[Item]) -> None:
    """Each kind's list grows at its end, so it is enough to note how much of its start the service holds."""
    notes = []
    for kind in store.items.kinds():
        texts, count = store.items.texts(kind), _sent_count(store, kind)
        count += len(list(takewhile(items.__contains__, (Item(kind, text) for text in texts[count:]))))
        if count:
            notes.append(f"{kind},{count},{_checksum(texts[:count])}")
    _write(store, _ITEMS, notes)


def _sent_count(store: Store, kind: str) -> int:
    """It is 0 if the list no longer starts as it did, so that all of it is sent again."""
    for note in store.saves.notes(store.prefix + _ITEMS):
        if (match := re.fullmatch(r"([a-z-]+),([0-9]{1,9}),([0-9]+)", note)) and match[1] == kind:
            count = int(match[2])
            return count if _checksum(store.items.texts(kind)[:count]) == match[3] else 0
    return 0


def _checksum(texts: Iterable[str]) -> str:
    return str(zlib.crc32("\n".join(texts).encode()))


def _write(store: Store, key: str, notes: list[str]) -> None:
    if notes != store.saves.notes(store.prefix + key):
        store.saves.set_notes(store.prefix + key, notes)
