"""Reads and writes storage without ever losing anything.

Every value is a list of lines, and every line carries its own format version. Lines from a newer
version stay where they are; damaged ones are moved aside. Writes that storage refuses wait in memory.
"""

from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, Protocol, TypeVar

from spider.history.versions import TooNew, check_version
from spider.rules.errors import Explained, Malformed, Reason

PREFIX = "spider-solitaire:"
DAMAGED_KEY = "damaged"
TRIAL_KEY = "trial"

BLOCKED = Reason("This browser is not letting the game save. You can play on, and make a backup under Statistics.")
FULL = Reason("This browser’s storage is full, so your latest play is not saved. Make a backup under Statistics.")
DAMAGED = Reason("Part of what was saved is damaged. It has been put aside, and the rest is safe.")
NEWER = Reason(
    "Some of what is saved comes from a newer version of the game. It is kept, and will open once you update."
)

T = TypeVar("T")


class StorageRefused(Explained):
    """The reason is BLOCKED or FULL."""


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class Lines(NamedTuple, Generic[T]):
    read: list[T]
    newer: list[str]
    damaged: list[str]


class Saves:
    def __init__(self, storage: Storage, tell: Callable[[Reason | None], None]) -> None:
        """`tell` hears of each problem once, and None when writes get through again after FULL or BLOCKED."""
        self._storage = storage
        self._tell = tell
        self._told: set[Reason] = set()
        # key: (what storage held when the write was refused, what it should hold), oldest first
        self._waiting: dict[str, tuple[str, str]] = {}
        # Asked when storage is full, again and again until a write fits or it answers False.
        self.make_room: Callable[[], bool] = lambda: False

    @property
    def saving(self) -> bool:
        return not self._waiting

    def tell_once(self, problem: Reason) -> None:
        if problem not in self._told:
            self._told.add(problem)
            self._tell(problem)

    def get(self, key: str) -> str:
        return self._waiting[key][1] if key in self._waiting else self._stored(key)

    def set(self, key: str, value: str) -> None:
        """An empty value removes the key."""
        if key in self._waiting:
            self._waiting[key] = (self._waiting.pop(key)[0], value)
        elif self._waiting or not self._try(key, value):
            self._waiting[key] = (self._stored(key), value)
        self.retry()

    def retry(self) -> None:
        """Tries the waiting writes in order, up to the first refusal: a later one may rely on an earlier one."""
        for key, (before, value) in list(self._waiting.items()):
            stored = self._stored(key)
            # Another tab wrote meanwhile. Lines merge when they are read, so keep both.
            if not self._try(key, value if stored == before else f"{stored}\n{value}"):
                return
            del self._waiting[key]
        if self._told & {FULL, BLOCKED}:
            self._told -= {FULL, BLOCKED}
            self._tell(None)

    def lines(self, key: str, parse: Callable[[str], T]) -> Lines[T]:
        return self.sort_out(self.get(key).split("\n"), parse)

    def sort_out(self, lines: Iterable[str], parse: Callable[[str], T]) -> Lines[T]:
        found: Lines[T] = Lines([], [], [])
        for line in filter(None, lines):
            try:
                found.read.append(parse(line))
            except TooNew:
                found.newer.append(line)
                self.tell_once(NEWER)
            except Malformed:
                found.damaged.append(line)
                self.tell_once(DAMAGED)
        return found

    def replace(self, key: str, found: Lines[T], lines: Iterable[str]) -> str:
        """Puts `lines` in place of those that could be read, and keeps the others. Returns the new value."""
        if found.damaged:
            aside = filter(None, [*self.get(DAMAGED_KEY).split("\n"), *found.damaged])
            self.set(DAMAGED_KEY, "\n".join(dict.fromkeys(aside)))
        value = "\n".join([*found.newer, *lines])
        self.set(key, value)
        return value

    def shorten(self, key: str, value: str) -> bool:
        """Writes at once, past the waiting writes, if that frees room."""
        if key in self._waiting or len(value) >= len(self._stored(key)):
            return False
        return not self._write(key, value)

    def has_room(self, characters: int) -> bool:
        """Found by trying, as no browser tells. Blocked storage has room: the game then plays in memory."""
        refusal = self._write(TRIAL_KEY, "." * characters)
        self._write(TRIAL_KEY, "")
        return refusal != FULL

    def notes(self, key: str) -> list[str]:
        """A short list of one-line texts."""
        return self.lines(key, _parse_note).read

    def set_notes(self, key: str, notes: Iterable[str]) -> None:
        self.replace(key, self.lines(key, _parse_note), [f"1,{note}" for note in notes])

    def keys(self, under: str) -> list[str]:
        """This game's keys that start with `under`."""
        try:
            stored = {key.removeprefix(PREFIX) for key in self._storage.keys() if key.startswith(PREFIX + under)}  # noqa: SIM118
        except StorageRefused:
            stored = set()
        return sorted(stored | {key for key in self._waiting if key.startswith(under)})

    def erase(self, under: str = "") -> None:
        """Removes this game's keys, or those of them that start with `under`, and no others."""
        self._waiting = {key: write for key, write in self._waiting.items() if not key.startswith(under)}
        try:
            for key in self._storage.keys():  # noqa: SIM118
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

    def _try(self, key: str, value: str) -> bool:
        while (refusal := self._write(key, value)) == FULL and self.make_room():
            pass
        if refusal:
            self.tell_once(refusal)
        return not refusal

    def _write(self, key: str, value: str) -> Reason | None:
        try:
            if value:
                self._storage.set(PREFIX + key, value)
            else:
                self._storage.remove(PREFIX + key)
        except StorageRefused as refusal:
            return refusal.reason
        return None


def _parse_note(line: str) -> str:
    check_version(line, 1, NEWER)
    if not line.startswith("1,"):
        raise Malformed(DAMAGED)
    return line[2:]
