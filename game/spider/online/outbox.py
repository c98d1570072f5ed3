"""The IDs of an account's games that changed here and that the service has not yet acknowledged."""

from collections.abc import Iterable

from spider.history.storage.store import Store


class Outbox:
    def __init__(self, store: Store) -> None:
        self._saves, self._key = store.saves, store.prefix + "outbox"

    def ids(self) -> list[str]:
        return list(dict.fromkeys(" ".join(self._saves.notes(self._key)).split()))

    def add(self, ids: Iterable[str]) -> None:
        """Called before each move is saved, so it writes only when a game is new to it."""
        held = self.ids()
        both = list(dict.fromkeys([*held, *ids]))
        if len(both) > len(held):
            self._write(both)

    def remove(self, ids: set[str]) -> None:
        if ids:
            self._write([game for game in self.ids() if game not in ids])

    def _write(self, ids: list[str]) -> None:
        self._saves.set_notes(self._key, [" ".join(ids)] if ids else [])
