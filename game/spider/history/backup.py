"""A backup: the whole history as one run of text that survives editors, mail and chats."""

import binascii
import re
import zlib
from typing import NamedTuple

from spider.rules.errors import Malformed
from spider.rules.notation import PLAIN

from .record import Record, TooNew, parse_record
from .settings import Settings, parse_settings

VERSION = 1
MOST_BYTES = 20_000_000  # as a file or pasted, and again once unpacked
MOST_GAMES = 100_000
TOO_BIG = f"That is too big to be a backup: the limit is {MOST_BYTES // 1_000_000} MB."

_START, _END = "SPIDER-SOLITAIRE-BACKUP-", ":END"
_WIDTH = 76


class Backup(NamedTuple):
    settings: Settings
    records: list[Record]

    def write(self) -> str:
        lines = "\n".join([self.settings.write(), *(record.write() for record in self.records)])
        body = binascii.b2a_base64(zlib.compress(lines.encode()), newline=False).decode()
        rows = (body[at : at + _WIDTH] for at in range(0, len(body), _WIDTH))
        return "\n".join([f"{_START}{VERSION}:", *rows, _END, ""])


def parse_backup(text: str) -> Backup:
    """Checks all of it, so that a bad backup changes nothing. Raises Malformed with the cause."""
    settings, *lines = _unpacked(_body(text)).split("\n", MOST_GAMES + 1)
    if len(lines) > MOST_GAMES:
        raise Malformed(f"That backup has too many games: the limit is {MOST_GAMES:,}.")
    return Backup(parse_settings(settings), [parse_record(line) for line in lines])


def _body(text: str) -> str:
    if len(text) > MOST_BYTES:
        raise Malformed(TOO_BIG)
    # Mail quotes each line with ">".
    bare = "".join((text if text.isascii() else text.translate(PLAIN)).split()).replace(">", "")
    if not bare:
        raise Malformed("There is nothing to import: the backup is empty.")
    start = re.search(rf"{_START}(\d{{1,6}}):", bare)
    if not start:
        if _END in bare[-200:]:
            raise Malformed(f"The start of that backup is missing. It should begin with {_START}{VERSION}.")
        raise Malformed(f"That is not a Spider Solitaire backup. One begins with {_START}{VERSION}.")
    if int(start[1]) > VERSION:
        raise TooNew("That backup")
    body, end, _ = bare[start.end() :].partition(_END)
    if not end:
        raise Malformed(f"That backup is cut short. Copy all of it, down to {_END}.")
    return body


def _unpacked(body: str) -> str:
    damaged = Malformed("That backup is damaged: part of it is missing or was changed.")
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(binascii.a2b_base64(body), MOST_BYTES + 1).decode()
    except (ValueError, zlib.error):
        raise damaged from None
    if len(text) > MOST_BYTES:
        raise Malformed(TOO_BIG)
    if not inflater.eof:
        raise damaged
    return text
