"""Brings what an earlier release stored into today's keys.

Each step writes the new key before it removes the old one, so it is safe to stop halfway and to run again.
"""

from spider.history.belongings import FRIEND_RESULT, SEEN_DEAL, Item

from .items import Items
from .saves import Saves

_OLD_ITEM_KEYS = {"friend-results": FRIEND_RESULT, "friends": FRIEND_RESULT, "peeked": SEEN_DEAL}


def migrate(saves: Saves, prefix: str, items: Items) -> None:
    for key, kind in _OLD_ITEM_KEYS.items():
        if notes := saves.notes(prefix + key):
            items.merge(Item(kind, note) for note in notes)
            saves.set_notes(prefix + key, [])
    if graded := saves.notes("graded"):
        saves.set_notes("proven", dict.fromkeys([*saves.notes("proven"), *graded]))
        saves.set_notes("graded", [])
