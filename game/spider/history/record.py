"""One game as it is stored, backed up and synced: a row of text. docs/formats.md describes it."""

from __future__ import annotations

import os
import re
from collections.abc import Container, Iterable
from functools import lru_cache
from typing import NamedTuple

from spider.rules.days import DAY_MS, day_at, parse_day
from spider.rules.deals import Deal
from spider.rules.game import Game
from spider.rules.notation import MOST_ACTIONS, parse_deal

from . import log as logs
from .clock import LAST_TIME, is_ahead
from .faults import check_version, damaged

VERSION = 3
MORE_SUITS = ("daily2-", "daily4-")  # how the IDs of a day's games in two and four suits start

PLAYING, LEFT, WON = "P", "L", "W"
WAITING_MS = 7 * DAY_MS  # a game under way that is not on the table is waiting, for this long

ASSISTED = "a"  # help that looks at hidden cards was used on this deal
CHANCE_SHOWN = "c"  # the chance of winning was shown during play
EASY, MEDIUM, HARD = "e", "m", "h"
LINKED = "l"  # opened from a link
PROVEN = "p"  # the deal was proven winnable before it was dealt
RESTARTED = "r"
SHOWN = "s"  # Show me played it to the end
UNCOUNTED = "u"  # practice: moves from a link, play after a win, or a Daily Deal already won

_MOST_COMPARED = 20  # earlier attempts, so that a record with thousands of restarts is still quick to read

_ROW = re.compile(
    r"([123]),([\w-]{11}),([\w-]{9,1000}),([PLW]),(\d{1,15}),(\d{1,15}),(\d{1,9}),"
    r"(\d{1,4}),(\d{1,5}),(\d{1,5}),(\d{1,5}),([a-z]{0,26}),([\w.-]*)((?:,[a-z]{1,20}=[\w.-]*){0,40})",
    re.ASCII,
)
# Most IDs are of this form, and a long history would otherwise spend its time parsing them.
_NUMBERED_DEAL = re.compile(r"spider(?:ette)?[124](?:-relaxed)?(?:-gaps)?-(?:[1-3]\d{9}|[1-9]\d{0,8})")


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
    # Version 2.
    hints: int = 0
    accuracy: int | None = None  # from the review, 0 to 100
    bookmarks: tuple[int, ...] = ()  # each a length of the log, in steps
    groups: tuple[tuple[int, int], ...] = ()  # the first step and the length of moves that were made as one
    earlier_seconds: tuple[int, ...] = ()  # the clock of each attempt before a Restart; 0 or missing if unknown
    reviewed: int = 0  # how many steps the accuracy covers
    removed_bookmarks: tuple[int, ...] = ()  # once for each removal, so that an older copy brings none back
    clock_resets: int = 0  # how often `touched` had to go back
    starting_seconds: tuple[int, ...] = ()  # the clock just after each restart: 0 unless an attempt was gone back to
    local_day: int | None = None  # of a Daily Deal's first move, in the player's own calendar
    unknown: tuple[str, ...] = ()  # fields that this version does not use, as they were written

    @property
    def deal(self) -> Deal:
        return parse_deal(self.deal_id)

    @property
    def is_daily(self) -> bool:
        return self.deal_id.startswith("daily-")

    @property
    def began_on_its_day(self) -> bool:
        """Whether it is a Daily Deal whose first move was made on the deal's own day."""
        return self.is_daily and day_at(self.began) == parse_day(self.deal_id.removeprefix("daily-"))

    @property
    def has_replay(self) -> bool:
        return len(self.log) == 2 * self.steps

    @property
    def is_win(self) -> bool:
        """Won by the player, in a game that counts."""
        return self.state == WON and SHOWN not in self.marks and UNCOUNTED not in self.marks

    @property
    def seconds_in_all(self) -> int:
        """The time played in all attempts. Time that a later attempt's clock started from counts only once."""
        if not self.earlier_seconds:
            return self.seconds
        return self.seconds + max(0, sum(self.earlier_seconds) - sum(self.starting_seconds))

    @property
    def final_accuracy(self) -> int | None:
        """None unless the review reached the end of this copy."""
        return self.accuracy if self.reviewed in (0, self.steps) else None

    @property
    def stamp(self) -> tuple[int, int]:
        """Grows with every change to a game, whatever the clock does."""
        return self.clock_resets, self.touched

    def marked(self, marks: str) -> Record:
        return self._replace(marks="".join(sorted({*self.marks, *marks})))

    def touched_at(self, now: int, state: str, after: Iterable[Record] = ()) -> Record:
        """A copy that outranks this one, and the game's other copies in `after`. A win keeps its time."""
        if self.state == state == WON:
            return self
        resets, touched = max(copy.stamp for copy in (self, *after))
        if is_ahead(touched, now) or touched == LAST_TIME:
            return self._replace(state=state, touched=min(now, LAST_TIME), clock_resets=resets + 1)
        return self._replace(state=state, touched=min(max(now, touched + 1), LAST_TIME), clock_resets=resets)

    def played_at(self, now: int) -> int:
        """Its place in time. A game dated in the future goes by its beginning, or else before all others."""
        if not is_ahead(self.touched, now):
            return self.touched
        if not is_ahead(self.began, now):
            return self.began
        return self.touched - LAST_TIME  # before 1970, and still in order among such games

    def goes_on_from(self, other: Record) -> bool:
        """Whether this is a copy of the same game with all of the other's steps, and perhaps more."""
        return self.id == other.id and self.log.startswith(other.log)

    def is_waiting(self, now: int, on_table: Container[str] = ()) -> bool:
        """Whether it is unfinished and does not count as lost yet. `on_table` has the IDs of games that are shown."""
        return self.state == PLAYING and (self.id in on_table or now - self.touched < WAITING_MS)

    def with_accuracy(self, accuracy: int) -> Record:
        return self._replace(accuracy=accuracy, reviewed=self.steps)

    def with_bookmark(self, step: int) -> Record:
        return self._replace(bookmarks=tuple(sorted({*self.bookmarks, step})))

    def without_bookmark(self, step: int) -> Record:
        if step not in self.bookmarks:
            return self
        kept = tuple(other for other in self.bookmarks if other != step)
        return self._replace(bookmarks=kept, removed_bookmarks=tuple(sorted((*self.removed_bookmarks, step))))

    def without_replay(self) -> Record:
        """Its result, without the log and all that points into it. The time played stays the same."""
        earlier = (self.seconds_in_all - self.seconds,) if self.earlier_seconds else ()
        return self._replace(
            log="", bookmarks=(), groups=(), removed_bookmarks=(), earlier_seconds=earlier, starting_seconds=()
        )

    def with_replay_from(self, copies: Iterable[Record]) -> Record:
        """Undoes `without_replay`, if one of the copies ends where this record does."""
        if self.has_replay:
            return self
        alike = [copy for copy in copies if copy.has_replay and _ending(copy) == _ending(self)]
        if not alike:
            return self
        # Two copies can end alike by different moves, so the time decides. The one shelved last knows the most.
        whole = max(reversed(alike), key=lambda copy: copy.stamp == self.stamp)
        return self._replace(
            log=whole.log,
            bookmarks=whole.bookmarks,
            groups=whole.groups,
            removed_bookmarks=whole.removed_bookmarks,
            earlier_seconds=whole.earlier_seconds,
            starting_seconds=whole.starting_seconds,
        )

    def replay(self) -> Game:
        """The game since its last restart. Raises Illegal or Malformed if the log is damaged."""
        return Game.replay(self.deal, logs.unpack(self.log))

    def write(self) -> str:
        numbers = self.began, self.touched, self.seconds, self.score, self.moves, self.undos, self.steps
        # Earlier releases would call these IDs damaged. A later version makes them leave the row alone.
        version = 3 if self.deal_id.startswith(MORE_SUITS) else 2
        fields = version, self.id, self.deal_id, self.state, *numbers, self.marks, self.log, *_write_extras(self)
        return ",".join(map(str, fields))


def _ending(record: Record) -> tuple[object, ...]:
    return record.id, record.deal_id, record.steps, record.score, record.moves, record.undos


def new_id() -> str:
    return "".join(logs.ALPHABET[byte % 64] for byte in os.urandom(11))


def parse_record(row: str) -> Record:
    """Raises TooNew or Malformed. It checks the form alone; `Record.replay` checks the moves."""
    match = _ROW.fullmatch(row)
    if not match:
        check_version(row, VERSION)
        raise damaged("a game cannot be read.")
    version, id_, deal_id, state, began, touched, seconds, score, moves, undos, steps, marks, log, extras = (
        match.groups()
    )
    if extras and version == "1":
        raise damaged("a game has fields that its version does not know.")
    record = Record(
        id_, deal_id, state, int(began), int(touched), int(seconds), int(score), int(moves), int(undos),
        int(steps), marks, log,
    )  # fmt: skip
    if len(marks) > 1 and record.marked("").marks != marks:
        raise damaged("a game’s marks are out of order.")
    if record.steps > MOST_ACTIONS or (log and not record.has_replay):
        raise damaged("a game has the wrong number of moves.")
    if record.began > LAST_TIME or record.touched > LAST_TIME:
        raise damaged("a game has an impossible date.")
    if not (_NUMBERED_DEAL.fullmatch(deal_id) or _is_deal_id(deal_id)):
        raise damaged("a game has an unknown deal ID.")
    return _with_extras(record, extras) if extras else record


@lru_cache(maxsize=256)
def _is_deal_id(text: str) -> bool:
    return parse_deal(text).id == text


def _write_extras(record: Record) -> list[str]:
    extras = {
        "v": () if record.accuracy is None else (record.accuracy, record.reviewed),
        "b": record.bookmarks,
        "c": (record.clock_resets,) if record.clock_resets else (),
        "d": () if record.local_day is None else (record.local_day,),
        "e": record.earlier_seconds,
        "g": tuple(number for group in record.groups for number in group),
        "h": (record.hints,) if record.hints else (),
        "r": record.removed_bookmarks,
        "s": record.starting_seconds,
    }
    return [*(f"{name}={'.'.join(map(str, numbers))}" for name, numbers in extras.items() if numbers), *record.unknown]


def _with_extras(record: Record, text: str) -> Record:
    extras = dict(field.split("=") for field in text[1:].split(","))

    def take(name: str, most: int = 999_999_999) -> tuple[int, ...]:
        digits = extras.pop(name).split(".") if name in extras else []
        if len(digits) > MOST_ACTIONS or not all(n.isdigit() and len(n) < 10 and int(n) <= most for n in digits):
            raise damaged(f"a game’s field {name}= cannot be read.")
        return tuple(map(int, digits))

    review, groups = take("v"), take("g", record.steps)
    if len(review) not in (0, 2) or (review and review[0] > 100):
        raise damaged("a game’s field v= cannot be read.")
    if len(groups) % 2:
        raise damaged("a game’s field g= cannot be read.")
    record = record._replace(
        hints=max(take("h"), default=0),
        accuracy=review[0] if review else None,
        bookmarks=take("b", record.steps),
        groups=tuple(zip(groups[::2], groups[1::2], strict=True)),
        earlier_seconds=take("e"),
        reviewed=review[1] if review else 0,
        removed_bookmarks=take("r", record.steps),
        clock_resets=max(take("c"), default=0),
        starting_seconds=take("s"),
        local_day=max(take("d"), default=None),
        unknown=tuple(f"{name}={value}" for name, value in sorted(extras.items())),
    )
    if record.log and record.earlier_seconds and not record.starting_seconds:
        return record._replace(starting_seconds=_infer_starting_seconds(record))
    return record


def _infer_starting_seconds(record: Record) -> tuple[int, ...]:
    """Earlier releases did not note them. An attempt that was gone back to shows in the log, and in the clock."""
    attempts = record.log.split(logs.RESTART)
    clocks = dict(enumerate(record.earlier_seconds)) | {len(attempts) - 1: record.seconds}
    starts, not_gone_back_to = [], []
    for number in range(1, min(len(attempts), len(record.earlier_seconds) + 1)):
        if attempts[number - 1]:
            not_gone_back_to.append(number - 1)
        start = 0
        for earlier in reversed(not_gone_back_to[-_MOST_COMPARED:]):
            if attempts[number].startswith(attempts[earlier]) and clocks.get(number, 0) >= clocks[earlier]:
                start = clocks[earlier]
                not_gone_back_to.remove(earlier)
                break
        starts.append(start)
    return tuple(starts)
