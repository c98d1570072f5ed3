"""The shelf: IndexedDB, where the moves of old games go when localStorage has no room for them.

It holds whole records by game ID, for every profile on the device. So a history can move from one profile to another
without touching the shelf, and two tabs can add to it without undoing each other's work.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress

from spider.history.record import Record, parse_record
from spider.rules.errors import Malformed

from .browser import Storage

Shelved = dict[str, list[Record]]  # by game ID


class Shelf:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._writes = 0  # that the browser has not answered yet
        self._after_writes: list[Callable[[], None]] = []
        # Replays that both stores refused. They last until the page is closed, so that a backup can still have them.
        self.in_memory: Shelved = {}

    @property
    def is_writing(self) -> bool:
        return self._writes > 0

    def add(self, records: list[Record], done: Callable[[bool], None]) -> None:
        """Takes one copy of each game. `done` hears whether the browser has stored them."""

        def answered(stored: bool) -> None:
            self._writes -= 1
            done(stored)
            while self._after_writes and not self.is_writing:
                self._after_writes.pop(0)()

        self._writes += 1
        self._storage.add_replays({record.id: record.write() for record in records}, answered)

    def after_writes(self, done: Callable[[], None]) -> None:
        if self.is_writing:
            self._after_writes.append(done)
        else:
            done()

    def read(self, ids: Iterable[str], done: Callable[[Shelved | None], None]) -> None:
        """`done` gets None if the browser refused."""
        self._storage.read_replays(sorted(ids), lambda rows: done(None if rows is None else _by_game(rows)))

    def remove(self, ids: set[str]) -> None:
        self.in_memory = {game: copies for game, copies in self.in_memory.items() if game not in ids}
        if ids:
            self._storage.remove_replays(sorted(ids))

    def clear(self) -> None:
        self.in_memory = {}
        self._storage.clear_replays()


def _by_game(rows: list[str]) -> Shelved:
    games: Shelved = {}
    for row in rows:
        with suppress(Malformed):  # the row stays on the shelf, and the game does without its moves
            record = parse_record(row)
            games.setdefault(record.id, []).append(record)
    return games
