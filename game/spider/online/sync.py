"""Trades changes with the account until both sides hold the same games, items and settings.

Items are everything else in `history/belongings.py`. They travel as rows of text, whatever their kind.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, NamedTuple

from spider.history.belongings import Item, parse_item
from spider.history.record import Record, parse_record
from spider.history.settings import parse_settings
from spider.history.storage.store import Store
from spider.rules.errors import Malformed, Reason

from . import progress
from .api import ask, expect
from .arrivals import Arrival, daily_played_last, store_games
from .exchange import Exchange, Failure, wait_for
from .outbox import Outbox
from .protocol import LONGEST_GAME, MOST_LINES, PAGE_CHARACTERS, PAGE_GAMES, PAGE_ITEMS
from .refusals import GAME_TOO_LARGE, UNREACHABLE
from .session import Session, read_session

NO_ROOM = Reason("This browser has no room for all your games, so the older ones stay in your account.")
MOVES_OUT_OF_REACH = Reason("This browser isn’t letting the game read the moves of some older games.")

HOLD_MS = 300_000  # before something that was refused is offered again, unless it changes
_MOST_ANSWERS = 2000  # above what a full account takes; a service that never ends is given up


class Parcel(NamedTuple):
    """The least that can be sent or refused: one game, one item, or the settings."""

    field: Literal["games", "items", "settings"]  # of the request
    text: str  # the game's ID, the item's row, or the settings entry
    copies: tuple[Record, ...] = ()  # of a game, as they are stored, so that a game that changes is another parcel


Page = dict[Parcel, list[str]]  # each with the rows that are sent for it


@dataclass(frozen=True)
class Held:
    failure: Failure
    since: int


@dataclass
class Traded:
    """What one run has sent and been given so far."""

    cursor: int
    sent: list[Parcel] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    settings: str = ""  # as the service last said that it holds them


class Sync:
    """Whatever the service refuses is held back, and the rest goes on."""

    def __init__(
        self, store: Store, session: Session, now: Callable[[], int], arrived: Callable[[Arrival], None]
    ) -> None:
        self.session = session  # as the service last described it
        self._store, self._now, self._arrived = store, now, arrived
        self._held: dict[Parcel, Held] = {}
        self._beyond_room = 0  # the cursor, once games were left out. It is not stored, so a reload asks for them again

    @property
    def problem(self) -> Failure | None:
        """Why something is not synced, though the service answers."""
        for held in self._held.values():
            return held.failure
        return Failure(NO_ROOM) if self._beyond_room else None

    @property
    def has_unsent(self) -> bool:
        """Apart from what is held back."""
        held = {parcel.text for parcel in self._held}
        unsent = [*Outbox(self._store).ids(), *(parcel.text for parcel in self._settings_and_items())]
        return not held.issuperset(unsent)

    def release(self) -> None:
        self._held.clear()

    def run(self) -> Exchange[None]:
        try:
            yield from self._trade()
        except Failure as failure:
            if failure.error != "unknown_cursor":
                raise
            progress.start_over(self._store)
            self._beyond_room = 0
            yield from self._trade()

    def _trade(self) -> Exchange[None]:
        """All is stored at the end, since storing a page rewrites the whole history."""
        # Items go first, so that no device gets a win before what is known about it.
        unsent, now = [*self._settings_and_items(), *self._games(Outbox(self._store).ids())], self._now()
        held = {parcel: self._held[parcel] for parcel in unsent if parcel in self._held}
        self._held = {parcel: hold for parcel, hold in held.items() if abs(now - hold.since) < HOLD_MS}
        packed = yield from self._pack([parcel for parcel in unsent if parcel not in self._held])
        traded = Traded(max(progress.cursor(self._store), self._beyond_room))
        try:
            yield from self._send_all(list(_pages(packed)), traded)
        except Failure:
            self._keep(traded)
            raise
        self._keep(traded)

    def _settings_and_items(self) -> list[Parcel]:
        items = [Parcel("items", item.write()) for item in progress.unsent_items(self._store)]
        settings = progress.unsent_settings(self._store)
        return [Parcel("settings", settings), *items] if settings else items

    def _games(self, ids: list[str]) -> list[Parcel]:
        return [Parcel("games", game, tuple(copies)) for game, copies in self._store.copies_of_many(ids).items()]

    def _pack(self, parcels: list[Parcel]) -> Exchange[Page]:
        """Fetches the moves of old games, and holds back a game that cannot be sent whole."""
        stored = [copy for parcel in parcels for copy in parcel.copies]
        fetched: list[Record] = yield from wait_for(partial(self._store.with_moves, stored))
        with_moves = dict(zip(stored, fetched, strict=True))
        packed: Page = {}
        for parcel in parcels:
            copies = [with_moves[copy] for copy in parcel.copies]
            rows = [copy.write() for copy in copies] if parcel.field == "games" else [parcel.text]
            if any(not copy.has_replay and self._store.has_moves(copy) for copy in copies):
                self._hold([parcel], Failure(MOVES_OUT_OF_REACH))
            elif len(rows) > MOST_LINES or sum(map(len, rows)) > LONGEST_GAME:
                self._hold([parcel], Failure(GAME_TOO_LARGE, error="too_large"))
            else:
                packed[parcel] = rows
        return packed

    def _send_all(self, pages: list[Page], traded: Traded) -> Exchange[None]:
        for _ in range(_MOST_ANSWERS):
            page = pages.pop(0) if pages else {}
            try:
                more = yield from self._send(page, traded)
            except Failure as failure:
                if failure.is_transient or failure.error in ("signed_out", "unknown_cursor") or not page:
                    raise
                pages[:0] = self._narrowed(page, failure)
            else:
                if not (more or pages):
                    return
        raise Failure(UNREACHABLE)

    def _narrowed(self, page: Page, failure: Failure) -> list[Page]:
        """Splits a page that was refused, until the parcels that are to blame stand alone. Those are held."""
        fields = dict.fromkeys(parcel.field for parcel in page)
        if len(fields) > 1:
            return [{parcel: rows for parcel, rows in page.items() if parcel.field == name} for name in fields]
        if len(page) > 1 and failure.error in ("too_large", "malformed", "too_new"):
            entries, half = list(page.items()), len(page) // 2
            return [dict(entries[:half]), dict(entries[half:])]
        self._hold(list(page), failure)
        return []

    def _hold(self, parcels: list[Parcel], failure: Failure) -> None:
        self._held |= dict.fromkeys(parcels, Held(failure, self._now()))

    def _send(self, page: Page, traded: Traded) -> Exchange[bool]:
        """Returns whether the service has more to give."""
        rows: dict[str, list[str]] = {}
        for parcel, its_rows in page.items():
            rows.setdefault(parcel.field, []).extend(its_rows)
        body: dict[str, object] = {"cursor": traded.cursor, **rows}
        if "settings" in rows:
            body["settings"] = rows["settings"][0]
        answer = yield from ask("account/sync", body, token=self.session.token)
        more = answer.flag("more")
        cursor = answer.number("cursor", least=traded.cursor + 1 if more else traded.cursor)
        session = read_session(answer.part("account"), self.session.token)
        expect(session.account == self.session.account)
        games, items = answer.texts("games", PAGE_GAMES * MOST_LINES), answer.texts("items", PAGE_ITEMS)
        settings = answer.text("settings") if answer.has("settings") else ""

        self.session, traded.cursor = session, cursor
        traded.sent += page
        if "settings" in rows:
            traded.settings = rows["settings"][0]
        # What only a later version can read is left for it.
        for row in games:
            with suppress(Malformed):
                traded.records.append(parse_record(row))
        for row in items:
            with suppress(Malformed):
                traded.items.append(parse_item(row))
        with suppress(Malformed):
            traded.settings = parse_settings(settings).write()
        return more

    def _keep(self, traded: Traded) -> None:
        store, now, is_first = self._store, self._now(), not progress.cursor(self._store)
        # A game that went on while the request was out is another parcel by now, and stays in the outbox.
        sent_games = {parcel for parcel in traded.sent if parcel.field == "games"}
        unchanged = sent_games.intersection(self._games([parcel.text for parcel in sent_games]))
        Outbox(store).remove({parcel.text for parcel in unchanged})

        new_items = store.items.merge(traded.items, synced=True)
        sent_items = [parse_item(parcel.text) for parcel in traded.sent if parcel.field == "items"]
        progress.acknowledge_items(store, {*sent_items, *traded.items})

        settings_before = store.settings()
        if traded.settings:
            store.save_settings(parse_settings(traded.settings), now)
            progress.acknowledge_settings(store, traded.settings)

        games = store_games(store, traded.records, now)
        if self._beyond_room or not games.all_fitted:
            self._beyond_room = traded.cursor
        elif traded.cursor:
            progress.set_cursor(store, traded.cursor)  # last, so that it is never stored without what it stands for
        if games.records or new_items or store.settings() != settings_before:
            self._arrived(Arrival(games.forked, daily_played_last(store, games.records, now) if is_first else None))


def _pages(packed: Page) -> Iterator[Page]:
    page: Page = {}
    characters = 0
    for parcel, rows in packed.items():
        size = sum(map(len, rows))
        if page and (len(page) == PAGE_GAMES or characters + size > PAGE_CHARACTERS):
            yield page
            page, characters = {}, 0
        page[parcel], characters = rows, characters + size
    if page:
        yield page
