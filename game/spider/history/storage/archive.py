"""The history, in 64 pages by the first character of each game's ID.

Filing a game rewrites one page, and neither start-up nor a move reads any.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from spider.history.log import ALPHABET
from spider.history.merge import merge
from spider.history.record import PLAYING, Record, parse_record

from .saves import Lines, Saves

# 64 full pages come to just under half of localStorage's 5,242,880 characters.
PAGE_ROOM = 38_000
FRESH_REPLAYS = 2  # on each page, whatever room they take

_LEFT_WITH_REPLAY = r"\n[12],([\w-]{11}),[\w-]+,L,\d+,(\d{1,15}),\d+,\d+,\d+,\d+,\d+,[a-z]*,[\w.-]"

# A game's ID: its records, each with the line that stores it. Only what changes is merged or written anew.
Games = dict[str, dict[Record, str]]


class Page(NamedTuple):
    text: str
    games: Games
    unread: Lines[Record]


class Archive:
    def __init__(self, saves: Saves, prefix: str) -> None:
        self._saves = saves
        self._prefix = f"{prefix}history:"
        self._pages: dict[str, Page] = {}

    def all(self) -> list[Record]:
        return [record for letter in ALPHABET for game in self._page(letter).games.values() for record in game]

    def pages(self) -> list[str]:
        return [self._saves.get(self._prefix + letter) for letter in ALPHABET]

    def of_games(self, ids: Iterable[str]) -> list[Record]:
        ids = set(ids)
        pages = {letter: self._page(letter) for letter in {game[0] for game in ids}}
        return [record for game in ids for record in pages[game[0]].games.get(game, ())]

    def containing(self, text: str, letters: str = ALPHABET) -> list[Record]:
        """The records whose line has `text` in it. The other lines are not parsed."""
        pages = (self._saves.get(self._prefix + letter) for letter in letters)
        lines = (line for page in pages if text in page for line in page.split("\n") if text in line)
        return self._saves.sort_out(lines, parse_record).read

    def left_with_replay(self) -> list[tuple[int, str]]:
        """The time and the ID of each such line. None is parsed."""
        pages = "\n".join(self.pages())
        return [(int(touched), game) for game, touched in re.findall(_LEFT_WITH_REPLAY, "\n" + pages, re.ASCII)]

    def file(self, records: Iterable[Record]) -> None:
        for letter, arrivals in _by_page(records).items():
            page = self._page(letter)
            games = _fitted(_joined(page.games, arrivals), PAGE_ROOM)
            text = self._saves.replace(self._prefix + letter, page.unread, _lines(games))
            self._pages[letter] = Page(text, games, page.unread._replace(damaged=[]))

    def growth(self, records: Iterable[Record]) -> int:
        """How many characters filing them would add."""
        pages = ((self._page(letter).games, arrivals) for letter, arrivals in _by_page(records).items())
        return sum(max(0, _size(_fitted(_joined(games, new), PAGE_ROOM)) - _size(games)) for games, new in pages)

    def make_room(self) -> bool:
        """The oldest games of each page give up their replay. False if none was left to give."""
        made = False
        for letter in ALPHABET:
            page = self._page(letter)
            games = _fitted(page.games, _size(page.games) * 19 // 20)
            lines = [*page.unread.newer, *page.unread.damaged, *_lines(games)]
            made |= self._saves.shorten(self._prefix + letter, "\n".join(lines))
        return made

    def _page(self, letter: str) -> Page:
        text = self._saves.get(self._prefix + letter)
        if letter not in self._pages or self._pages[letter].text != text:
            found = self._saves.sort_out(text.split("\n"), lambda line: (parse_record(line), line))
            games: Games = {}
            for record, line in found.read:
                games.setdefault(record.id, {})[record] = line
            self._pages[letter] = Page(text, games, Lines([], found.newer, found.damaged))
        return self._pages[letter]


def _by_page(records: Iterable[Record]) -> dict[str, list[Record]]:
    pages: dict[str, list[Record]] = {}
    for record in records:
        pages.setdefault(record.id[0], []).append(record)
    return pages


def _joined(games: Games, arrivals: list[Record]) -> Games:
    changed: Games = {record.id: {} for record in arrivals}
    for record in merge([*arrivals, *(record for game in changed for record in games.get(game, ()))]):
        changed[record.id][record] = record.write()
    return games | changed


def _fitted(games: Games, room: int) -> Games:
    """Past the room the oldest games that are over give up their replay, never their result."""
    excess = _size(games) - room
    if excess <= 0:
        return games
    replays = (record for game in games.values() for record in game if record.log and record.state != PLAYING)
    changed: Games = {}
    for record in sorted(replays, key=lambda record: record.touched)[:-FRESH_REPLAYS]:
        if excess <= 0:
            break
        if record.id not in changed:
            changed[record.id] = dict(games[record.id])
        game, bare = changed[record.id], record.without_replay()
        game[bare] = bare.write()
        excess -= len(game.pop(record)) - len(game[bare])
    return games | changed


def _lines(games: Games) -> list[str]:
    return [line for game in games.values() for line in game.values()]


def _size(games: Games) -> int:
    lines = _lines(games)
    return sum(map(len, lines)) + len(lines)
