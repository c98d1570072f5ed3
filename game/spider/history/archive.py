"""The history, in 64 pages by the first character of each game's ID.

Filing a game rewrites one page, and neither start-up nor a move reads any.
"""

import re
from collections.abc import Iterable

from .log import ALPHABET
from .merge import merge
from .record import PLAYING, Record, parse_record
from .saves import Saves

# 64 full pages come to just under half of localStorage's 5,242,880 characters.
PAGE_ROOM = 38_000
FRESH_REPLAYS = 2  # on each page, whatever room they take

_LEFT_WITH_REPLAY = r"\n[12],([\w-]{11}),[\w-]+,L,\d+,(\d{1,15}),\d+,\d+,\d+,\d+,\d+,[a-z]*,[\w.-]"


class Archive:
    def __init__(self, saves: Saves, prefix: str) -> None:
        self._saves = saves
        self._prefix = f"{prefix}history:"
        self._read: dict[str, tuple[str, list[Record]]] = {}

    def all(self) -> list[Record]:
        return [record for page in ALPHABET for record in self._page(page)]

    def containing(self, text: str, pages: str = ALPHABET) -> list[Record]:
        """The records whose line has `text` in it. The other lines are not parsed."""
        values = (self._saves.get(self._prefix + page) for page in pages)
        lines = (line for value in values if text in value for line in value.split("\n") if text in line)
        return self._saves.sort_out(lines, parse_record).read

    def left_with_replay(self) -> list[tuple[int, str]]:
        """The time and the ID of each such line. None is parsed."""
        pages = "\n".join(self._saves.get(self._prefix + page) for page in ALPHABET)
        return [(int(touched), game) for game, touched in re.findall(_LEFT_WITH_REPLAY, "\n" + pages, re.ASCII)]

    def file(self, records: Iterable[Record]) -> None:
        by_page: dict[str, list[Record]] = {}
        for record in records:
            by_page.setdefault(record.id[0], []).append(record)
        for page, arrivals in by_page.items():
            found = self._saves.lines(self._prefix + page, parse_record)
            lines = _fitted(merge(found.read + arrivals))
            self._saves.replace(self._prefix + page, found, lines)

    def _page(self, page: str) -> list[Record]:
        value = self._saves.get(self._prefix + page)
        if page not in self._read or self._read[page][0] != value:
            self._read[page] = value, self._saves.sort_out(value.split("\n"), parse_record).read
        return self._read[page][1]


def _fitted(records: list[Record]) -> list[str]:
    """The page's lines. Past its room the oldest games give up their replay, never their result."""
    lines = [record.write() for record in records]
    excess = sum(map(len, lines)) + len(lines) - PAGE_ROOM
    for at in sorted(range(len(records)), key=lambda at: records[at].touched)[:-FRESH_REPLAYS]:
        if excess <= 0:
            break
        if records[at].state != PLAYING:
            bare = records[at].without_replay().write()
            excess -= len(lines[at]) - len(bare)
            lines[at] = bare
    return lines
