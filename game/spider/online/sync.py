"""Trades changes with the account until both sides hold the same games and settings."""

from __future__ import annotations

import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from spider.history.record import VERSION, Record, parse_record
from spider.history.settings import Settings, parse_settings
from spider.history.storage.store import Store
from spider.rules.errors import Illegal, Malformed, Reason

from .api import Answer, ask, expect
from .exchange import NONSENSE, Exchange, Failure
from .outbox import Outbox
from .protocol import LONGEST_GAME, LONGEST_NAME, MOST_LINES, PAGE_CHARACTERS, PAGE_GAMES
from .refusals import GAME_TOO_LARGE
from .session import Session

NO_ROOM = Reason("This browser has no room for all of the account’s games. The older ones stay in the account.")

HOLD_MS = 300_000  # before something that was refused is offered again, unless it changes
_MOST_ANSWERS = 1000  # above what a full account takes; a service that never ends is given up
_ALWAYS_STORED = 50  # games, however little room there is
_PROGRESS = "synced-2"  # a tab on the first release is given less, and has a cursor of its own
_SETTINGS = "settings"

Page = dict[str, list[str]]  # the lines of each item: a game by its ID, or _SETTINGS


class Progress(NamedTuple):
    cursor: int = 0  # the last of the account's changes that this device has seen
    settings: int = 0  # a checksum of the settings that the service is known to hold


class Held(NamedTuple):
    lines: list[str]
    failure: Failure
    since: int


class Traded:
    """What one run has sent and been given so far."""

    def __init__(self, progress: Progress) -> None:
        self.cursor, self.checksum = progress
        self.sent: Page = {}
        self.records: list[Record] = []
        self.settings: Settings | None = None


def read_session(answer: Answer, token: str) -> Session:
    name = answer.text("name", LONGEST_NAME)
    expect("\n" not in name)
    return Session(answer.word("id", 32), token, answer.flag("listed"), name)


def start_over(store: Store) -> None:
    """Assumes nothing about what the service holds."""
    Outbox(store).add(record.id for record in store.records())
    _save_progress(store, Progress())


class Sync:
    """Whatever the service refuses is held back, and the rest goes on."""

    def __init__(self, store: Store, session: Session, now: Callable[[], int], arrived: Callable[[bool], None]) -> None:
        """`arrived` is told when games or settings from elsewhere have been stored, and whether a game forked."""
        self.session = session  # as the service last described it
        self._store, self._now, self._arrived = store, now, arrived
        self._held: dict[str, Held] = {}
        self._beyond_room = 0  # the cursor, once games were left out. It is not stored, so a reload asks for them again

    @property
    def problem(self) -> Failure | None:
        """Why something is not synced, though the service answers."""
        return next((held.failure for held in self._held.values()), Failure(NO_ROOM) if self._beyond_room else None)

    @property
    def has_unsent(self) -> bool:
        return bool(set(self._unsent()) - self._held.keys())

    def release(self) -> None:
        self._held.clear()

    def run(self) -> Exchange[None]:
        try:
            yield from self._trade()
        except Failure as failure:
            if failure.error != "unknown_cursor":
                raise
            start_over(self._store)
            self._beyond_room = 0
            yield from self._trade()

    def _unsent(self) -> list[str]:
        changed = _checksum(self._store.settings().write()) != _progress(self._store).settings
        return [_SETTINGS] * changed + Outbox(self._store).ids()

    def _lines(self, items: list[str]) -> Page:
        games = self._store.lines_of_many(item for item in items if item != _SETTINGS)
        settings = {_SETTINGS: [self._store.settings().write()]} if _SETTINGS in items else {}
        return settings | {game: [line.write() for line in lines] for game, lines in games.items()}

    def _trade(self) -> Exchange[None]:
        """All is stored at the end, since storing a page rewrites the whole history."""
        waiting, now = self._lines(self._unsent()), self._now()
        self._held = {
            item: held
            for item, held in self._held.items()
            if waiting.get(item) == held.lines and abs(now - held.since) < HOLD_MS
        }
        progress = _progress(self._store)
        traded = Traded(progress._replace(cursor=max(progress.cursor, self._beyond_room)))
        try:
            yield from self._send_all(list(self._pages(waiting)), traded)
        except Failure:
            self._keep(traded)
            raise
        self._keep(traded)

    def _pages(self, waiting: Page) -> Iterator[Page]:
        page: Page = {}
        characters = 0
        for item, lines in waiting.items():
            size = sum(map(len, lines))
            if len(lines) > MOST_LINES or size > LONGEST_GAME:
                self._hold({item: lines}, Failure(GAME_TOO_LARGE))
            if item in self._held:
                continue
            if page and (len(page) == PAGE_GAMES or characters + size > PAGE_CHARACTERS):
                yield page
                page, characters = {}, 0
            page[item], characters = lines, characters + size
        if page:
            yield page

    def _send_all(self, pages: list[Page], traded: Traded) -> Exchange[None]:
        for _ in range(_MOST_ANSWERS):
            page = pages.pop(0) if pages else {}
            try:
                more = yield from self._send(page, traded)
            except Failure as failure:
                if failure.is_transient or failure.error in ("signed_out", "unknown_cursor") or not page:
                    raise
                pages += self._narrowed(page, failure)
            else:
                if not (more or pages):
                    return
        raise Failure(NONSENSE)

    def _narrowed(self, page: Page, failure: Failure) -> list[Page]:
        """Holds what is to blame for a refusal, and returns the rest to be sent again."""
        items = list(page.items())
        if len(page) > 1:
            if _SETTINGS in page:
                return [{_SETTINGS: page.pop(_SETTINGS)}, page]
            plain = {game: lines for game, lines in items if all(line.startswith("1,") for line in lines)}
            if failure.error == "too_new" and len(plain) < len(page):
                self._hold({game: lines for game, lines in items if game not in plain}, failure)
                return [plain]
            if failure.error in ("too_large", "malformed"):
                return [dict(items[: len(items) // 2]), dict(items[len(items) // 2 :])]
        self._hold(page, failure)
        return []

    def _hold(self, page: Page, failure: Failure) -> None:
        self._held |= {item: Held(lines, failure, self._now()) for item, lines in page.items()}

    def _send(self, page: Page, traded: Traded) -> Exchange[bool]:
        games = [line for item, lines in page.items() if item != _SETTINGS for line in lines]
        body: dict[str, object] = {"cursor": traded.cursor, "version": VERSION, "games": games}
        if _SETTINGS in page:
            body["settings"] = page[_SETTINGS][0]
        answer = yield from ask("account/sync", body, token=self.session.token)
        more = answer.flag("more")
        cursor = answer.number("cursor", least=traded.cursor + more)
        session = read_session(answer.part("account"), self.session.token)
        expect(session.account == self.session.account)
        lines = answer.texts("games", PAGE_GAMES * MOST_LINES)
        settings = answer.text("settings") if answer.has("settings") else ""

        self.session, traded.cursor = session, cursor
        traded.sent |= page
        if _SETTINGS in page:
            traded.checksum = _checksum(page[_SETTINGS][0])
        # What only a later version can read is left for it.
        for line in lines:
            with suppress(Malformed):
                traded.records.append(parse_record(line))
        if settings:
            with suppress(Malformed):
                traded.settings, traded.checksum = parse_settings(settings), _checksum(settings)
        return more

    def _keep(self, traded: Traded) -> None:
        store = self._store
        # A game that went on while the request was out stays in the outbox.
        now = self._lines(list(traded.sent))
        Outbox(store).remove({item for item, lines in traded.sent.items() if now[item] == lines} - {_SETTINGS})
        here = store.lines_of_many({record.id for record in traded.records})
        arrivals = [record for record in traded.records if _is_sound(record, here[record.id])]
        records = self._fitting(arrivals)
        if records:
            store.absorb(records, synced=True, now=self._now())
        if traded.settings is not None:
            store.save_settings(traded.settings, self._now())
        if self._beyond_room or len(records) < len(arrivals):
            self._beyond_room, traded.cursor = traded.cursor, _progress(store).cursor
        # Last, so that the cursor is never stored without what it stands for.
        _save_progress(store, Progress(traded.cursor, traded.checksum))
        if records or traded.settings is not None:
            after = store.lines_of_many(game for game, lines in here.items() if lines)
            self._arrived(any(_ways(lines) > _ways(here[game]) for game, lines in after.items()))

    def _fitting(self, records: list[Record]) -> list[Record]:
        """As many of the latest as leave room to play."""
        while len(records) > _ALWAYS_STORED and not self._store.has_room_for(records):
            now = self._now()
            records = sorted(records, key=lambda record: record.played_at(now))[len(records) // 2 :]
        return records


def _ways(lines: list[Record]) -> int:
    """A copy that has given up its replay may stand beside the line that it came from."""
    return max(1, sum(line.has_replay for line in lines))


def _is_sound(record: Record, here: list[Record]) -> bool:
    """Not if it is here already, or has impossible moves and would displace a game here."""
    if here and record not in here:
        try:
            record.replay()
        except (Illegal, Malformed):
            return False
    return record not in here


def _checksum(settings: str) -> int:
    return zlib.crc32(settings.encode())


def _progress(store: Store) -> Progress:
    for note in store.saves.notes(store.prefix + _PROGRESS)[-1:]:
        if match := re.fullmatch(r"(\d{1,16}),(\d{1,10})", note, re.ASCII):
            return Progress(int(match[1]), int(match[2]))
    return Progress()


def _save_progress(store: Store, progress: Progress) -> None:
    if progress != _progress(store):
        store.saves.set_notes(store.prefix + _PROGRESS, [f"{progress.cursor},{progress.settings}"])
