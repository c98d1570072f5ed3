"""The IDs of an account's games that changed here and that the service has not yet acknowledged."""

from collections.abc import Iterable

from spider.history.storage.store import Store

# A tab on the first release keeps only the first, and strikes off games that it cannot read and has not sent.
_KEYS = ("outbox", "unsent")


class Outbox:
    def __init__(self, store: Store) -> None:
        self._saves = store.saves
        self._keys = [store.prefix + key for key in _KEYS]

    def ids(self) -> list[str]:
        return list(dict.fromkeys(game for key in self._keys for game in self._read(key)))

    def add(self, ids: Iterable[str]) -> None:
        """Called before each move is saved, so it writes only when a game is new to it."""
        ids = list(ids)
        for key in self._keys:
            held = self._read(key)
            if len(both := list(dict.fromkeys([*held, *ids]))) > len(held):
                self._write(key, both)

    def remove(self, ids: set[str]) -> None:
        for key in self._keys if ids else ():
            self._write(key, [game for game in self._read(key) if game not in ids])

    def _read(self, key: str) -> list[str]:
        return " ".join(self._saves.notes(key)).split()

    def _write(self, key: str, ids: list[str]) -> None:
        self._saves.set_notes(key, [" ".join(ids)] if ids else [])
