"""The history, in 64 pages by the first character of each game's ID.

Filing a game rewrites one page, and start-up reads none. A move that turns a card in a Daily Deal or in practice
searches them all for other games of that deal.
"""

import re
from collections.abc import Iterable
from dataclasses import replace

from spider.history.log import ALPHABET
from spider.history.merge import merge
from spider.history.record import Record, parse_record

from .page import PAGE_ROOM, SHELVED_ROW, Games, Page
from .saves import Rows, Saves

PAGE_KEYS = tuple(f"history:{letter}" for letter in ALPHABET)


class Archive:
    def __init__(self, saves: Saves, prefix: str) -> None:
        self._saves = saves
        self._prefix = f"{prefix}history:"
        self._parsed: dict[str, tuple[str, Page]] = {}  # each page, with the text that it was read from

    def merged_with(self, others: Iterable[Record]) -> list[Record]:
        """Every game, as `merge` gives them. Only the pages that `others` belong to are merged again."""
        others_by_page = by_page(others)
        records: list[Record] = []
        for letter in sorted(ALPHABET):
            on_page = self.page(letter).records
            records += merge(on_page + others_by_page[letter]) if letter in others_by_page else on_page
        return records

    def of_games(self, ids: Iterable[str]) -> list[Record]:
        ids = set(ids)
        pages = {letter: self.page(letter) for letter in {game[0] for game in ids}}
        return [record for game in ids for record in pages[game[0]].games.get(game, ())]

    def containing(self, text: str, letters: str = ALPHABET) -> list[Record]:
        """The records whose row has `text` in it. The other rows are not parsed."""
        pages = (self._saves.get(self._prefix + letter) for letter in letters)
        rows = (row for page in pages if text in page for row in page.split("\n") if text in row)
        return self._saves.sort_out(rows, parse_record).read

    def growth(self, records: Iterable[Record]) -> int:
        """How many characters filing them would add, once the old replays are on the shelf."""
        growth = 0
        for letter, arrivals in by_page(records).items():
            before = self.page(letter)
            after = before.with_arrivals(arrivals)
            after = after.without_replays(after.oldest_replays(PAGE_ROOM), shelved=True)
            growth += max(0, after.size - before.size)
        return growth

    def page(self, letter: str) -> Page:
        text = self._saves.get(self._prefix + letter)
        if letter not in self._parsed or self._parsed[letter][0] != text:
            self._parsed[letter] = text, self._parse(text)
        return self._parsed[letter][1]

    def write(self, letter: str, page: Page) -> None:
        text = self._saves.replace(self._prefix + letter, page.unread, page.rows())
        self._parsed[letter] = text, replace(page, unread=page.unread._replace(damaged=[]))

    def shorten(self, letter: str, page: Page) -> bool:
        """Writes a page that has become shorter, even while other writes wait for room. False if that failed."""
        text = "\n".join([*page.unread.newer, *page.unread.damaged, *page.rows()])
        self._parsed[letter] = text, page
        return self._saves.shorten(self._prefix + letter, text)

    def _parse(self, text: str) -> Page:
        rows, shelved = [], []
        for row in text.split("\n"):
            if row.startswith(SHELVED_ROW):
                shelved += row.removeprefix(SHELVED_ROW).split()
            else:
                rows.append(row)
        found = self._saves.sort_out(rows, lambda row: (parse_record(row), row))
        games: Games = {}
        for record, row in found.read:
            games.setdefault(record.id, {})[record] = row
        return Page(games, frozenset(shelved), Rows([], found.newer, found.damaged))


def by_page(records: Iterable[Record]) -> dict[str, list[Record]]:
    pages: dict[str, list[Record]] = {}
    for record in records:
        pages.setdefault(record.id[0], []).append(record)
    return pages


def archived_ids(saves: Saves) -> set[str]:
    """The ID of every game in the archive of any profile. A row from a newer version counts too."""
    pages = (saves.get(key) for key in saves.keys("") if key.endswith(PAGE_KEYS))
    return {game for page in pages for game in re.findall(r"^\d+,([\w-]{11}),", page, re.MULTILINE)}
