"""The history, spread over 64 keys by the first character of each game's ID.

Filing a game rewrites one shelf, and neither start-up nor a move reads any.
"""

from collections.abc import Iterable

from .log import ALPHABET
from .merge import merge
from .record import PLAYING, Record, parse_record
from .saves import Saves

# 64 full shelves come to just under half of localStorage's 5,242,880 characters.
SHELF_ROOM = 38_000
FRESH_REPLAYS = 2  # on each shelf, whatever room they take


class Archive:
    def __init__(self, saves: Saves, prefix: str) -> None:
        self._saves = saves
        self._prefix = f"{prefix}history:"
        self._read: dict[str, tuple[str, list[Record]]] = {}

    def all(self) -> list[Record]:
        return [record for shelf in ALPHABET for record in self._shelf(shelf)]

    def containing(self, text: str, shelves: str = ALPHABET) -> list[Record]:
        """The records whose line has `text` in it. The other lines are not parsed."""
        values = (self._saves.get(self._prefix + shelf) for shelf in shelves)
        lines = (line for value in values if text in value for line in value.split("\n") if text in line)
        return self._saves.sort_out(lines, parse_record).read

    def file(self, records: Iterable[Record]) -> None:
        by_shelf: dict[str, list[Record]] = {}
        for record in records:
            by_shelf.setdefault(record.id[0], []).append(record)
        for shelf, arrivals in by_shelf.items():
            found = self._saves.lines(self._prefix + shelf, parse_record)
            lines = _fitted(merge(found.read + arrivals))
            self._saves.replace(self._prefix + shelf, found, lines)

    def _shelf(self, shelf: str) -> list[Record]:
        value = self._saves.get(self._prefix + shelf)
        if shelf not in self._read or self._read[shelf][0] != value:
            self._read[shelf] = value, self._saves.sort_out(value.split("\n"), parse_record).read
        return self._read[shelf][1]


def _fitted(records: list[Record]) -> list[str]:
    """The shelf's lines. Past its room the oldest games give up their replay, never their result."""
    lines = [record.write() for record in records]
    excess = sum(map(len, lines)) + len(lines) - SHELF_ROOM
    for at in sorted(range(len(records)), key=lambda at: records[at].touched)[:-FRESH_REPLAYS]:
        if excess <= 0:
            break
        if records[at].state != PLAYING:
            excess -= len(records[at].log)
            lines[at] = records[at]._replace(log="").write()
    return lines
