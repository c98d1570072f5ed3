"""One page of the archive, as a value: its games, and which of them have their moves on the shelf."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from spider.history.merge import merge
from spider.history.record import PLAYING, Record

from .saves import Rows
from .shelf import Shelved

# 64 full pages come to just under half of localStorage's 5,242,880 characters.
PAGE_ROOM = 38_000
FRESH_REPLAYS = 2  # stay on each page, whatever room they take

# Starts the row that lists the shelved games. Being part of the page, it is written together with their results.
SHELVED_ROW = "3,shelved "

# For each game ID, its copies and the row that stores each. Only a game that changes is merged or written again.
Games = dict[str, dict[Record, str]]


@dataclass(frozen=True)
class Page:
    games: Games
    shelved: frozenset[str]
    unread: Rows[Record]

    @cached_property
    def records(self) -> list[Record]:
        """As `merge` gives them."""
        return merge(record for copies in self.games.values() for record in copies)

    def rows(self) -> list[str]:
        rows = [row for copies in self.games.values() for row in copies.values()]
        if self.shelved:
            rows.append(SHELVED_ROW + " ".join(sorted(self.shelved)))
        return rows

    @property
    def size(self) -> int:
        rows = self.rows()
        return sum(map(len, rows)) + len(rows)

    def with_arrivals(self, arrivals: list[Record]) -> Page:
        arrived: dict[str, list[Record]] = {}
        for record in arrivals:
            arrived.setdefault(record.id, []).append(record)
        games, shelved = dict(self.games), set(self.shelved)
        for game, coming in arrived.items():
            here = list(games.get(game, ()))
            copies = merge([*here, *coming])
            if game in shelved:
                if all(copy.log for copy in copies) and here == [copy.without_replay() for copy in copies]:
                    shelved.remove(game)  # the very game has arrived, with its moves
                else:
                    # Only its moves can tell whether a shelved copy gives way, so it stays until they are fetched.
                    copies += [copy for copy in here if not copy.has_replay]
            games[game] = _with_rows(copies)
        return replace(self, games=games, shelved=frozenset(shelved))

    def oldest_replays(self, room: int) -> list[Record]:
        """The games whose moves must leave for the page to fit in `room`, or as many of them as may leave."""
        excess = self.size - room
        if excess <= 0:
            return []
        # A game that went two ways keeps its moves here, since the merge needs them to tell its copies apart.
        only_copies = [record for copies in self.games.values() if len(copies) == 1 for record in copies]
        over = [record for record in only_copies if record.log and record.state != PLAYING]
        leaving = []
        for record in sorted(over, key=lambda record: record.touched)[:-FRESH_REPLAYS]:
            saved = len(record.log) - len(f" {record.id}")
            if excess > 0 and saved > 0:
                leaving.append(record)
                excess -= saved
        return leaving

    def without_replays(self, records: Iterable[Record], *, shelved: bool) -> Page:
        """A game that is no longer as in `records` keeps its moves."""
        unchanged = [record for record in records if list(self.games.get(record.id, ())) == [record]]
        games = self.games | {record.id: _with_rows([record.without_replay()]) for record in unchanged}
        if not shelved:
            return replace(self, games=games)
        return replace(self, games=games, shelved=self.shelved | {record.id for record in unchanged})

    def awaiting_merge(self) -> set[str]:
        """The shelved games of which another copy has arrived."""
        return {game for game in self.shelved if len(self.games.get(game, ())) > 1}

    def with_replays(self, ids: set[str], found: Shelved) -> Page:
        """Takes those games off the list of shelved ones, with whatever moves were found for them."""
        games = dict(self.games)
        for game in ids & self.shelved & games.keys():
            games[game] = _with_rows(merge(copy.with_replay_from(found.get(game, ())) for copy in games[game]))
        return replace(self, games=games, shelved=self.shelved - ids)


def _with_rows(copies: list[Record]) -> dict[Record, str]:
    return {copy: copy.write() for copy in copies}
