"""A backup: the whole history as one run of text that survives editors, mail and chats."""

import binascii
import re
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spider.history.record import Record, parse_record
from spider.history.settings import Settings, parse_settings
from spider.history.storage.store import Store
from spider.history.versions import TooNew
from spider.rules.errors import Grouped, Malformed, Reason
from spider.rules.notation import PLAIN

from . import friends
from .result import parse_result

VERSION = 2
MOST_BYTES = 20_000_000  # as a file or pasted, and again once unpacked
MOST_GAMES = 100_000

TOO_BIG = Reason("That is too big to be a backup: the limit is 20 MB.")
TOO_MANY_GAMES = Reason("That backup has too many games: the limit is {limit}.")
TOO_MANY_FRIENDS = Reason("That backup has too many friends’ results: the limit is {limit} characters.")
NO_ROOM = Reason("That backup does not fit in this browser’s storage, which must keep room for the game under way.")
EMPTY = Reason("There is nothing to import: the backup is empty.")
NO_START = Reason("The start of that backup is missing. It should begin with {start}.")
NO_END = Reason("That backup is cut short. Copy all of it, down to {end}.")
NOT_A_BACKUP = Reason("That is not a Spider Solitaire backup. One begins with {start}.")
BACKUP_DAMAGED = Reason("That backup is damaged: part of it is missing or was changed.")
BACKUP_TOO_NEW = Reason("That backup comes from a newer version of the game. Update the game to open it.")

_NAME = "SPIDER-SOLITAIRE-BACKUP"
_END = ":END"
_FRIEND = "friend,"
_WIDTH = 76
_PIECE = 3 * 65_536  # bytes; base64 pads no multiple of three


class Backup(NamedTuple):
    settings: Settings
    records: list[Record]
    friends: Sequence[str] = ()  # result links

    def write(self) -> str:
        start, *pieces, end = self.pieces()
        body = "".join(pieces)
        return "\n".join([start, *(body[at : at + _WIDTH] for at in range(0, len(body), _WIDTH)), end, ""])

    def pieces(self) -> Iterator[str]:
        """Without line ends. In the lowest version that can hold it, so that an older release opens it if it can."""
        games = [record.write() for record in self.records]
        version = 2 if self.friends or not all(game.startswith("1,") for game in games) else 1
        yield f"{_NAME}-{version}:"
        deflater = zlib.compressobj()
        packed = bytearray(deflater.compress(self.settings.write().encode()))
        for line in (*games, *(_FRIEND + link for link in self.friends)):
            packed += deflater.compress(f"\n{line}".encode())
        packed += deflater.flush()
        for at in range(0, len(packed), _PIECE):
            yield binascii.b2a_base64(packed[at : at + _PIECE], newline=False).decode()
        yield _END


class Imported(NamedTuple):
    games: int
    new: int  # of the games
    settings: int  # those that had not been chosen here


def make(store: Store) -> str:
    return Backup(store.settings(), store.records(), tuple(friends.links(store))).write()


def restore(store: Store, text: str, now: int) -> Imported:
    """Adds to what is here and replaces nothing. Raises Malformed with the cause, and nothing is then changed."""
    backup = parse_backup(text)
    if not store.has_room_for(backup.records, sum(map(len, {*backup.friends} - {*friends.links(store)}))):
        raise Malformed(NO_ROOM)
    games = {record.id for record in backup.records}
    new = games - {record.id for record in store.records()}
    # Whoever imports a backup may not be the one who agreed to send results.
    settled = {*store.settings().chosen, "send_results"}
    unchosen = {name: choice for name, choice in backup.settings.chosen.items() if name not in settled}
    store.absorb(backup.records, now=now)
    store.save_settings(Settings(unchosen), now)
    friends.keep(store, backup.friends)
    return Imported(len(games), len(new), len(unchosen))


def parse_backup(text: str) -> Backup:
    """Checks all of it, so that a bad backup changes nothing. Raises Malformed with the cause."""
    content, *links = _unpacked(_body(text)).split(f"\n{_FRIEND}", friends.ROOM)
    if sum(map(len, links)) > 2 * friends.ROOM:
        raise Malformed(TOO_MANY_FRIENDS, limit=Grouped(2 * friends.ROOM))
    settings, *games = content.split("\n", MOST_GAMES + 1)
    if len(games) > MOST_GAMES:
        raise Malformed(TOO_MANY_GAMES, limit=Grouped(MOST_GAMES))
    results = tuple(parse_result(link).write() for link in links)
    return Backup(parse_settings(settings), [parse_record(game) for game in games], results)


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
        raise TooNew(BACKUP_TOO_NEW)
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
