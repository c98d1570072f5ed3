"""A hash table and a sorter, both made to be emptied and filled again thousands of times a second."""

from .c import Array, Key, Struct, cast, ccall, cfunc, free, memset, resized, sizeof, zeroed
from .numbers import GOLDEN


class Slot(Struct):
    key: Key
    value: int
    era: int  # a slot from an earlier era is empty


class Index:
    """Positive numbers by key. Growing takes a while, so a large one should be made with room."""

    slots: Array[Slot]
    bits: int
    count: int
    era: int

    def __init__(self, room: int = 256) -> None:
        self.era, self.bits = 1, 4
        while 1 << self.bits < 2 * room:
            self.bits += 1
        self._allocate()

    def __dealloc__(self) -> None:
        free(self.slots)

    @ccall
    def clear(self) -> None:
        self.era += 1
        self.count = 0

    @cfunc
    def get(self, key: Key) -> int:
        """0 if it is missing."""
        at = self._place(key)
        return self.slots[at].value if self.slots[at].era == self.era else 0

    @cfunc
    def add(self, key: Key, value: int) -> bool:
        """Whether the key is new. If not, it keeps its value."""
        at = self._place(key)
        if self.slots[at].era == self.era:
            return False
        self.slots[at] = Slot(key=key, value=value, era=self.era)
        self.count += 1
        if 2 * self.count > 1 << self.bits:
            self._grow()
        return True

    @cfunc
    def _place(self, key: Key) -> int:
        at = cast(int, key * GOLDEN >> 64 - self.bits)
        while self.slots[at].era == self.era and self.slots[at].key != key:
            at = at + 1 & (1 << self.bits) - 1
        return at

    @cfunc
    def _allocate(self) -> None:
        self.slots = cast(Array[Slot], zeroed(sizeof(Slot) << self.bits))

    @cfunc
    def _grow(self) -> None:
        old = self.slots
        self.bits += 1
        self._allocate()
        for at in range(1 << self.bits - 1):
            if old[at].era == self.era:
                self.slots[self._place(old[at].key)] = old[at]
        free(old)


class Entry(Struct):
    score: int
    item: int


class Ranking:
    """Sorts items by score, lowest first. Equal ones keep their order."""

    added: Array[Entry]
    ranked: Array[Entry]
    starts: Array[int]
    count: int
    room: int

    def __dealloc__(self) -> None:
        free(self.added)
        free(self.ranked)
        free(self.starts)

    @cfunc
    def add(self, score: int, item: int) -> None:
        if self.count == self.room:
            self._grow()
        self.added[self.count] = Entry(score=score, item=item)
        self.count += 1

    @cfunc
    def sort(self) -> int:
        """Moves what was added to `ranked`, and says how many that is. Buckets do nearly all the work."""
        count, added, ranked, starts = self.count, self.added, self.ranked, self.starts
        if not count:
            return 0
        low = high = added[0].score
        for at in range(count):
            low, high = min(low, added[at].score), max(high, added[at].score)
        shift = 0
        while high - low >> shift >= 2 * count:
            shift += 1
        buckets = (high - low >> shift) + 1
        memset(starts, 0, (buckets + 1) * sizeof(int))
        for at in range(count):
            starts[(added[at].score - low >> shift) + 1] += 1
        for at in range(buckets):
            starts[at + 1] += starts[at]
        for at in range(count):
            bucket = added[at].score - low >> shift
            ranked[starts[bucket]] = added[at]
            starts[bucket] += 1
        for at in range(1, count):
            entry, place = ranked[at], at
            while place and ranked[place - 1].score > entry.score:
                ranked[place] = ranked[place - 1]
                place -= 1
            ranked[place] = entry
        self.count = 0
        return count

    @cfunc
    def _grow(self) -> None:
        self.room = 2 * self.room + 256
        self.added = cast(Array[Entry], resized(self.added, self.room * sizeof(Entry)))
        self.ranked = cast(Array[Entry], resized(self.ranked, self.room * sizeof(Entry)))
        self.starts = cast(Array[int], resized(self.starts, (2 * self.room + 1) * sizeof(int)))
