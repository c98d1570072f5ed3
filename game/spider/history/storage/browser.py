"""What this package needs of the browser. `host/storage.py` provides it."""

from collections.abc import Callable
from typing import Protocol

from spider.rules.errors import Explained, Reason

BLOCKED = Reason("This browser is not letting the game save. You can keep playing, and make a backup in Settings.")
FULL = Reason("This browser’s storage is full, so your latest moves aren’t saved. Make a backup in Settings.")


class StorageRefused(Explained):
    """The reason is BLOCKED or FULL."""


class Storage(Protocol):
    # localStorage is small. It answers at once, or raises StorageRefused.

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...

    # IndexedDB is large, and holds rows of text by game ID. It answers later, in the order of the requests.

    def add_replays(self, rows: dict[str, str], done: Callable[[bool], None]) -> None:
        """Adds one row to those of each game, all or none. `done` hears whether they are stored."""

    def read_replays(self, ids: list[str], done: Callable[[list[str] | None], None]) -> None:
        """`done` gets every row of those games, or None if the browser refused."""

    def remove_replays(self, ids: list[str]) -> None: ...
    def clear_replays(self) -> None: ...
