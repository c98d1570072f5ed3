"""One profile's items: everything in `belongings.py` other than games. Each kind has a key of its own."""

from collections.abc import Callable, Iterable

from spider.history.belongings import ITEM_KINDS, Item, parse_item

from .saves import Saves


class Items:
    def __init__(self, saves: Saves, prefix: str) -> None:
        # Each watcher is told the items that are about to be added, unless they came from the account.
        self.watchers: list[Callable[[list[Item]], None]] = []
        self._saves = saves
        self._prefix = f"{prefix}items:"

    def texts(self, kind: str) -> list[str]:
        """In the order in which they came to this device."""
        return [item.text for item in self._of_kind(kind)]

    def has(self, kind: str, text: str) -> bool:
        return Item(kind, text).write() in self._saves.get(self._prefix + kind).split("\n")

    def all(self) -> list[Item]:
        return [item for kind in self.kinds() for item in self._of_kind(kind)]

    def kinds(self) -> list[str]:
        """Those of this version, and then any others that are stored."""
        stored = [key.removeprefix(self._prefix) for key in self._saves.keys(self._prefix)]
        return list(dict.fromkeys([*ITEM_KINDS, *stored]))

    def add(self, kind: str, text: str) -> None:
        self.merge([Item(kind, text)])

    def merge(self, items: Iterable[Item], *, synced: bool = False) -> list[Item]:
        """Adds those that are not here yet, and returns them. `synced` says that they came from the account."""
        new = self.missing(items)
        if new and not synced:
            for watcher in self.watchers:
                watcher(new)
        for kind in dict.fromkeys(item.kind for item in new):
            found = self._saves.rows(self._prefix + kind, parse_item)
            joined = dict.fromkeys([*found.read, *(item for item in new if item.kind == kind)])
            self._saves.replace(self._prefix + kind, found, [item.write() for item in joined])
        return new

    def missing(self, items: Iterable[Item]) -> list[Item]:
        """Those of `items` that are not here."""
        wanted = dict.fromkeys(items)
        here = {item for kind in {item.kind for item in wanted} for item in self._of_kind(kind)}
        return [item for item in wanted if item not in here]

    def _of_kind(self, kind: str) -> list[Item]:
        return list(dict.fromkeys(self._saves.rows(self._prefix + kind, parse_item).read))
