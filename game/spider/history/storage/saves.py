"""Reads and writes localStorage without ever losing anything.

Every value is a list of rows, and every row starts with the version of its format. Rows from a newer version stay
where they are, and damaged ones are moved aside. Writes that the browser refuses wait in memory.
"""

from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from spider.history.faults import TooNew, check_version
from spider.rules.errors import Malformed, Reason

from .browser import BLOCKED, FULL, Storage, StorageRefused
from .shelf import Shelf

PREFIX = "spider-solitaire:"
DAMAGED_KEY = "damaged"
TRIAL_KEY = "trial"

DAMAGED = Reason("Some of your saved data is damaged. The game has put that part aside, and the rest is safe.")
NEWER = Reason(
    "Some of your saved data comes from a newer version of the game. It’s safe, and will open once you update."
)

T = TypeVar("T")


class Rows(NamedTuple, Generic[T]):
    read: list[T]
    newer: list[str]
    damaged: list[str]


class _Write(NamedTuple):
    before: str  # what storage held when it refused the write
    value: str


class Saves:
    def __init__(self, storage: Storage, tell: Callable[[Reason | None], None]) -> None:
        """`tell` hears of each problem, and hears None when writes get through again after FULL or BLOCKED."""
        self.tell = tell
        self.shelf = Shelf(storage)
        # Called when storage is full. True means that room is being made, and that `retry` will then be called.
        self.make_room: Callable[[], bool] = lambda: False
        self._storage = storage
        self._told: set[Reason] = set()
        self._waiting: dict[str, _Write] = {}  # by key, oldest first

    @property
    def saving(self) -> bool:
        """Whether every write has reached storage."""
        return not self._waiting

    def tell_once(self, problem: Reason) -> None:
        if problem not in self._told:
            self._told.add(problem)
            self.tell(problem)

    def get(self, key: str) -> str:
        return self._waiting[key].value if key in self._waiting else self._stored(key)

    def set(self, key: str, value: str) -> None:
        """An empty value removes the key."""
        if key in self._waiting:
            self._waiting[key] = _Write(self._waiting.pop(key).before, value)
        elif self._waiting or self._write(key, value) is not None:
            self._waiting[key] = _Write(self._stored(key), value)
        self.retry()

    def retry(self, *, may_make_room: bool = True) -> None:
        """Tries the waiting writes. The player hears of a refusal unless room is being made."""
        refusal = self._write_waiting()
        if refusal is None:
            if self._told & {FULL, BLOCKED}:
                self._told -= {FULL, BLOCKED}
                self.tell(None)
        elif not (refusal == FULL and may_make_room and self.make_room()):
            self.tell_once(refusal)

    def retry_as_is(self) -> bool:
        """Whether the waiting writes get through without any room being made."""
        if self._write_waiting() is None:
            self.retry()
        return self.saving

    def rows(self, key: str, parse: Callable[[str], T]) -> Rows[T]:
        return self.sort_out(self.get(key).split("\n"), parse)

    def sort_out(self, rows: Iterable[str], parse: Callable[[str], T]) -> Rows[T]:
        found: Rows[T] = Rows([], [], [])
        for row in filter(None, rows):
            try:
                found.read.append(parse(row))
            except TooNew:
                found.newer.append(row)
                self.tell_once(NEWER)
            except Malformed:
                found.damaged.append(row)
                self.tell_once(DAMAGED)
        return found

    def replace(self, key: str, found: Rows[T], rows: Iterable[str]) -> str:
        """Puts `rows` in place of those that could be read, and keeps the others. Returns the new value."""
        if found.damaged:
            self.append(DAMAGED_KEY, found.damaged)
        value = "\n".join([*found.newer, *rows])
        self.set(key, value)
        return value

    def append(self, key: str, rows: list[str]) -> None:
        """Adds rows at the end without reading them. None stands twice."""
        coming = dict.fromkeys(filter(None, rows))
        if coming:
            staying = [row for row in self.get(key).split("\n") if row and row not in coming]
            self.set(key, "\n".join([*staying, *coming]))

    def shorten(self, key: str, value: str) -> bool:
        """Replaces a value with a shorter form of the same content, out of turn. False if that freed no room."""
        if len(value) >= len(self.get(key)):
            return False
        if key in self._waiting:
            self._waiting[key] = _Write(self._waiting[key].before, value)
            return True
        return self._write(key, value) is None

    def has_room(self, characters: int) -> bool:
        """Found by trying, as no browser tells. Blocked storage has room: the game then plays in memory."""
        refusal = self._write(TRIAL_KEY, "." * characters)
        self._write(TRIAL_KEY, "")
        return refusal != FULL

    def notes(self, key: str) -> list[str]:
        """A short list of one-line texts."""
        return self.rows(key, _parse_note).read

    def last_note(self, key: str) -> str:
        """For a key that holds one note, of which two tabs may each have written a copy. Empty if there is none."""
        notes = self.notes(key)
        return notes[-1] if notes else ""

    def set_notes(self, key: str, notes: Iterable[str]) -> None:
        self.replace(key, self.rows(key, _parse_note), [f"1,{note}" for note in notes])

    def keys(self, under: str) -> list[str]:
        """This game's keys that start with `under`."""
        try:
            every_key = self._storage.keys()
        except StorageRefused:
            every_key = []
        stored = {key.removeprefix(PREFIX) for key in every_key if key.startswith(PREFIX + under)}
        return sorted(stored | {key for key in self._waiting if key.startswith(under)})

    def erase(self, under: str = "") -> None:
        """Removes this game's keys that start with `under`. Without `under`, it empties the shelf too."""
        self._waiting = {key: write for key, write in self._waiting.items() if not key.startswith(under)}
        if not under:
            self.shelf.clear()
        try:
            every_key = self._storage.keys()
            for key in every_key:
                if key.startswith(PREFIX + under):
                    self._storage.remove(key)
        except StorageRefused as refusal:
            self.tell_once(refusal.reason)

    def _stored(self, key: str) -> str:
        try:
            return self._storage.get(PREFIX + key) or ""
        except StorageRefused as refusal:
            self.tell_once(refusal.reason)
            return ""

    def _write_waiting(self) -> Reason | None:
        """In order, and only up to the first refusal, since a later write may rely on an earlier one."""
        for key, (before, value) in list(self._waiting.items()):
            stored = self._stored(key)
            # If another tab wrote meanwhile, both are kept. Rows merge when they are read.
            if refusal := self._write(key, value if stored == before else f"{stored}\n{value}"):
                return refusal
            del self._waiting[key]
        return None

    def _write(self, key: str, value: str) -> Reason | None:
        """Returns the reason if the browser refuses."""
        try:
            if value:
                self._storage.set(PREFIX + key, value)
            else:
                self._storage.remove(PREFIX + key)
        except StorageRefused as refusal:
            return refusal.reason
        return None


def _parse_note(row: str) -> str:
    check_version(row, 1)
    if not row.startswith("1,"):
        raise Malformed(DAMAGED)
    return row[2:]
