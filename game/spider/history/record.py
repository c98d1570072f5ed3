"""One game as it is stored, backed up and synced: a line of text. docs/formats.md describes it."""

from __future__ import annotations

import re
from typing import NamedTuple

from spider.rules.deals import Deal
from spider.rules.errors import Malformed
from spider.rules.game import Game
from spider.rules.notation import MOST_ACTIONS, parse_deal

from . import log as logs

VERSION = 1
LAST_TIME = 253_402_300_799_999  # the end of the year 9999

PLAYING, LEFT, WON = "P", "L", "W"

ASSISTED = "a"  # help that looks at hidden cards was used on this deal
PROVEN = "p"  # the deal was proven winnable before it was dealt
RESTARTED = "r"
SHOWN = "s"  # Show me played it to the end
UNCOUNTED = "u"  # practice: moves from a link, play after a win, or a Daily Deal already won

_LINE = (
    r"1,([\w-]{11}),([\w-]{9,240}),([PLW]),(\d{1,15}),(\d{1,15}),(\d{1,9}),"
    r"(\d{1,4}),(\d{1,5}),(\d{1,5}),(\d{1,5}),(a?p?r?s?u?),([\w.-]*)"
)
_line = re.compile(_LINE, re.ASCII)


class TooNew(Malformed):
    """Written by a later version of the game. It must be left as it is."""

    def __init__(self, what: str) -> None:
        super().__init__(f"{what} comes from a newer version of the game. Update the game to open it.")


class Record(NamedTuple):
    id: str  # random; the same on every device
    deal_id: str
    state: str
    began: int  # Unix milliseconds
    touched: int  # when it was last played, left, won or taken up again
    seconds: int = 0
    score: int = 500
    moves: int = 0
    undos: int = 0
    steps: int = 0  # the length of the log in actions, known even after the log is given up
    marks: str = ""
    log: str = ""

    @property
    def deal(self) -> Deal:
        return parse_deal(self.deal_id)

    @property
    def is_daily(self) -> bool:
        return self.deal_id.startswith("daily-")

    @property
    def has_replay(self) -> bool:
        return len(self.log) == 2 * self.steps

    @property
    def is_win(self) -> bool:
        """Won by the player, in a game that counts."""
        return self.state == WON and SHOWN not in self.marks and UNCOUNTED not in self.marks

    def marked(self, marks: str) -> Record:
        return self._replace(marks="".join(sorted({*self.marks, *marks})))

    def replay(self) -> Game:
        """The game since its last restart. Raises Illegal or Malformed if the log is damaged."""
        return Game.replay(self.deal, logs.unpack(self.log))

    def write(self) -> str:
        return ",".join(map(str, (VERSION, *self)))


def check_version(line: str, what: str) -> None:
    """Raises TooNew if the line starts with a later version than this one."""
    version, comma, _ = line[:8].partition(",")
    if comma and version.isascii() and version.isdigit() and int(version) > VERSION:
        raise TooNew(what)


def parse_record(line: str) -> Record:
    """Checks the form alone; `Record.replay` checks the moves."""
    match = _line.fullmatch(line)
    if not match:
        check_version(line, "A saved game")
        raise Malformed("A saved game is damaged.")
    id_, deal_id, state, began, touched, seconds, score, moves, undos, steps, marks, log = match.groups()
    record = Record(
        id_, deal_id, state, int(began), int(touched), int(seconds), int(score), int(moves), int(undos),
        int(steps), marks, log,
    )  # fmt: skip
    if record.steps > MOST_ACTIONS or (log and not record.has_replay):
        raise Malformed("A saved game's moves are damaged.")
    if max(record.began, record.touched) > LAST_TIME:
        raise Malformed("A saved game's date is damaged.")
    if not _is_deal_id(deal_id):
        raise Malformed("A saved game's deal is damaged.")
    return record


# Most IDs are of this form, and a long history would otherwise spend its time parsing them.
_short_numbered = re.compile(r"spider(?:ette)?[124](?:-relaxed)?(?:-gaps)?-(?:[1-3]\d{9}|[1-9]\d{0,8})")


def _is_deal_id(text: str) -> bool:
    return bool(_short_numbered.fullmatch(text)) or parse_deal(text).id == text
