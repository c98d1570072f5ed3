"""Moves the replays of old games from the archive to the shelf, and fetches them again.

A replay leaves its page only after the browser has confirmed that the shelf has it. Much can happen while the browser
takes its time, so each answer starts from the page as it is by then.
"""

from collections.abc import Callable, Iterable

from spider.history.log import ALPHABET
from spider.history.record import Record
from spider.rules.errors import Reason

from .archive import Archive, by_page
from .page import PAGE_ROOM
from .saves import Saves
from .shelf import Shelved

DROPPING_MOVES = Reason(
    "This browser’s storage is full, so your oldest games will lose their moves. Their results are safe. "
    "To keep the moves, make a backup before you close this page."
)
MOVES_UNREADABLE = Reason(
    "This browser isn’t letting the game read the moves of your older games. "
    "A backup made now won’t have them. Reload the page to try again."
)


class Replays:
    def __init__(self, saves: Saves, archive: Archive, forked: Callable[[list[Record]], None]) -> None:
        """`forked` hears the copies of a game that turns out, once its moves are back, to have gone two ways."""
        self._saves, self._shelf, self._archive, self._forked = saves, saves.shelf, archive, forked

    def has_moves(self, record: Record) -> bool:
        if self._from_memory(record).has_replay:
            return True
        return record.id in self._archive.page(record.id[0]).shelved

    def fetch(self, records: Iterable[Record], done: Callable[[list[Record]], None]) -> None:
        records = [self._from_memory(record) for record in records]
        wanted: set[str] = set()
        for letter, without_moves in by_page(record for record in records if not record.has_replay).items():
            wanted |= self._archive.page(letter).shelved & {record.id for record in without_moves}

        def answered(found: Shelved | None) -> None:
            if found is None:
                self._saves.tell(MOVES_UNREADABLE)
                done(records)
            else:
                self._unshelve(wanted - found.keys(), {})  # the browser has cleared them, so stop offering them
                done([record.with_replay_from(found.get(record.id, ())) for record in records])

        if wanted:
            self._shelf.read(wanted, answered)
        else:
            done(records)

    def tidy(self, letter: str) -> None:
        """Call it when a page has changed. It merges shelved games with new copies, and shelves what does not fit."""
        if awaiting := self._archive.page(letter).awaiting_merge():
            self._shelf.read(awaiting, lambda found: self._merge(awaiting, found))
        if leaving := self._archive.page(letter).oldest_replays(PAGE_ROOM):
            self._shelf.add(leaving, lambda stored: self._shelved(leaving, stored))

    def make_room(self) -> bool:
        """Starts to free a twentieth of each page, and then tries the waiting writes. False if nothing can leave."""
        if self._shelf.is_writing:
            return True
        pages = map(self._archive.page, ALPHABET)
        leaving = [record for page in pages for record in page.oldest_replays(page.size * 19 // 20)]

        def answered(stored: bool) -> None:
            if stored:
                freed = self._remove_moves(leaving, shelved=True)
            elif self._saves.retry_as_is():
                return  # room came from elsewhere, so nothing has to go
            else:
                freed = self._drop(leaving)
            self._saves.retry(may_make_room=freed)

        if leaving:
            self._shelf.add(leaving, answered)
        return bool(leaving)

    def _shelved(self, records: list[Record], stored: bool) -> None:
        """If the shelf refused them, the page stays over its share for as long as localStorage has room."""
        if stored:
            self._remove_moves(records, shelved=True)
        self._saves.retry()

    def _drop(self, records: list[Record]) -> bool:
        self._saves.tell_once(DROPPING_MOVES)
        for record in self._archive.of_games(record.id for record in records):
            self._shelf.in_memory.setdefault(record.id, []).append(record)
        return self._remove_moves(records, shelved=False)

    def _remove_moves(self, records: list[Record], *, shelved: bool) -> bool:
        """Whether that freed any room."""
        freed = False
        for letter, leaving in by_page(records).items():
            freed |= self._archive.shorten(letter, self._archive.page(letter).without_replays(leaving, shelved=shelved))
        return freed

    def _merge(self, ids: set[str], found: Shelved | None) -> None:
        if found is None:
            return  # all copies stay, and the next change to their page tries again
        self._unshelve(ids, found)
        for game in ids:
            if len(copies := self._archive.of_games([game])) > 1:
                self._forked(copies)
        for letter in {game[0] for game in ids}:
            self.tidy(letter)

    def _unshelve(self, ids: set[str], found: Shelved) -> None:
        for letter in {game[0] for game in ids}:
            self._archive.write(letter, self._archive.page(letter).with_replays(ids, found))

    def _from_memory(self, record: Record) -> Record:
        return record.with_replay_from(self._shelf.in_memory.get(record.id, ()))
