"""A backup: the whole history as one run of text that survives editors, mail and chats."""

import binascii
import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from spider.history.belongings import FRIEND_RESULT, Item, parse_item
from spider.history.faults import TooNew
from spider.history.record import Record, parse_record
from spider.history.settings import Settings, parse_settings
from spider.history.storage.store import Store
from spider.rules.errors import Grouped, Malformed, Reason
from spider.rules.notation import PLAIN

VERSION = 3
MOST_BYTES = 50_000_000  # as a file or pasted, and again once unpacked
MOST_GAMES = 100_000
MOST_ITEMS = 200_000
MOST_KINDS = 100

TOO_BIG = Reason("This backup is too big to import. The limit is 50 MB.")
TOO_MANY = Reason("This backup has too many games or other entries. The limit is {limit}.")
NO_ROOM = Reason("This browser doesn’t have enough storage for this backup and for your next games.")
EMPTY = Reason("There is nothing to import: the backup is empty.")
NO_START = Reason("The start of this backup is missing. It should begin with {start}.")
NO_END = Reason("This backup is cut short. Copy all of it, down to {end}.")
NOT_A_BACKUP = Reason("This is not a Spider Solitaire backup. A backup begins with {start}.")
BACKUP_DAMAGED = Reason("This backup is damaged. Part of it is missing or was changed.")

_NAME = "SPIDER-SOLITAIRE-BACKUP"
_END = ":END"
_ITEM = "item,"
_FRIEND = "friend,"  # version 2 had no other items
_WIDTH = 76
_PIECE = 3 * 65_536  # bytes; base64 pads no multiple of three


class Backup(NamedTuple):
    settings: Settings
    records: list[Record]
    items: Sequence[Item] = ()

    def write(self) -> str:
        start, *pieces, end = self.pieces()
        body = "".join(pieces)
        return "\n".join([start, *(body[at : at + _WIDTH] for at in range(0, len(body), _WIDTH)), end, ""])

    def pieces(self) -> Iterator[str]:
        """The text in parts, without line ends."""
        yield f"{_NAME}-{VERSION}:"
        deflater = zlib.compressobj()
        packed = bytearray(deflater.compress(self.settings.write().encode()))
        for record in self.records:
            packed += deflater.compress(f"\n{record.write()}".encode())
        for item in self.items:
            packed += deflater.compress(f"\n{_ITEM}{item.write()}".encode())
        packed += deflater.flush()
        for at in range(0, len(packed), _PIECE):
            yield binascii.b2a_base64(packed[at : at + _PIECE], newline=False).decode()
        yield _END


class Imported(NamedTuple):
    games: int
    new: int  # of the games
    settings: int  # those that had not been chosen here


def make(store: Store, done: Callable[[str], None]) -> None:
    """Calls `done` with the text: at once, or later if moves have to be fetched from the shelf."""
    settings, items = store.settings(), store.items.all()
    store.with_moves(store.records(), lambda records: done(Backup(settings, records, items).write()))


def restore(store: Store, text: str, now: int) -> Imported:
    """Adds to what is here and replaces nothing. Raises Malformed with the cause, and nothing is then changed."""
    backup = parse_backup(text)
    item_characters = sum(len(item.write()) + 1 for item in store.items.missing(backup.items))
    if not store.has_room_for(backup.records, item_characters):
        raise Malformed(NO_ROOM)
    games = {record.id for record in backup.records}
    new = games - {record.id for record in store.records()}
    # Whoever imports a backup may not be the one who agreed to send results.
    settled = {*store.settings().chosen, "send_results"}
    unchosen = {name: choice for name, choice in backup.settings.chosen.items() if name not in settled}
    # Items first: if the writes stop halfway, no game is here without what is known about its deal.
    store.items.merge(backup.items)
    store.absorb(backup.records, now=now)
    store.save_settings(Settings(unchosen), now)
    return Imported(len(games), len(new), len(unchosen))


def parse_backup(text: str) -> Backup:
    """Checks all of it, so that a bad backup changes nothing. Raises Malformed with the cause."""
    content = _unpacked(_body(text))
    if content.count("\n") > MOST_GAMES + MOST_ITEMS:
        raise Malformed(TOO_MANY, limit=Grouped(MOST_GAMES))
    first_row, *rows = content.split("\n")
    game_rows = [row for row in rows if not row.startswith((_ITEM, _FRIEND))]
    item_rows = [row for row in rows if row.startswith((_ITEM, _FRIEND))]
    if len(game_rows) > MOST_GAMES:
        raise Malformed(TOO_MANY, limit=Grouped(MOST_GAMES))
    if len(item_rows) > MOST_ITEMS:
        raise Malformed(TOO_MANY, limit=Grouped(MOST_ITEMS))
    settings = parse_settings(first_row)
    items = [*settings.lesson_items(), *map(_parse_item, item_rows)]
    if len({item.kind for item in items}) > MOST_KINDS:
        raise Malformed(BACKUP_DAMAGED)
    return Backup(settings.without_lessons(), [parse_record(row) for row in game_rows], tuple(items))


def _parse_item(row: str) -> Item:
    if row.startswith(_FRIEND):
        return parse_item(Item(FRIEND_RESULT, row.removeprefix(_FRIEND)).write())
    return parse_item(row.removeprefix(_ITEM))


def _body(text: str) -> str:
    if len(text) > MOST_BYTES:
        raise Malformed(TOO_BIG)
    # Mail quotes each line with ">".
    bare = "".join((text if text.isascii() else text.translate(PLAIN)).split()).replace(">", "")
    if not bare:
        raise Malformed(EMPTY)
    start = re.search(rf"{_NAME}-(\d{{1,6}}):", bare)
    if not start:
        raise Malformed(NO_START if _END in bare[-200:] else NOT_A_BACKUP, start=_NAME)
    if int(start[1]) > VERSION:
        raise TooNew
    body, end, _ = bare[start.end() :].partition(_END)
    if not end:
        raise Malformed(NO_END, end=_END)
    return body


def _unpacked(body: str) -> str:
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(binascii.a2b_base64(body), MOST_BYTES + 1).decode()
    except (ValueError, zlib.error):
        raise Malformed(BACKUP_DAMAGED) from None
    if len(text) > MOST_BYTES:
        raise Malformed(TOO_BIG)
    if not inflater.eof:
        raise Malformed(BACKUP_DAMAGED)
    return text
