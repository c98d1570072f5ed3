"""Trades changes with the account until both sides hold the same games and settings."""

from __future__ import annotations

import re
import zlib
from collections.abc import Callable
from typing import NamedTuple

from spider.history.record import Record, TooNew, parse_record
from spider.history.settings import Settings, parse_settings
from spider.history.store import Store
from spider.rules.errors import Illegal, Malformed

from .api import Answer, ask, expect
from .errand import Errand, Trouble, nonsense
from .outbox import Outbox
from .protocol import BODY_BYTES, LONGEST_NAME, MOST_LINES, PAGE_CHARACTERS, PAGE_GAMES
from .session import Session, save_session

_MOST_ROUNDS = 1000  # above what a full account takes; a service that never ends is given up
_LONGEST_GAME = BODY_BYTES - 100_000  # the settings travel with it


class Progress(NamedTuple):
    cursor: int = 0  # the last of the account's changes that this device has seen
    settings: int = 0  # a checksum of the settings that the service is known to hold


class Changes(NamedTuple):
    session: Session
    cursor: int
    more: bool
    records: list[Record]
    settings: Settings | None


def read_session(answer: Answer, token: str) -> Session:
    name = answer.text("name", LONGEST_NAME)
    expect("\n" not in name)
    return Session(answer.word("id", 32), token, answer.flag("listed"), name)


def has_unsent(store: Store) -> bool:
    return bool(Outbox(store).ids()) or _checksum(store.settings()) != _progress(store).settings


def start_over(store: Store) -> None:
    """Assumes nothing about what the service holds."""
    Outbox(store).add(record.id for record in store.records())
    _save_progress(store, Progress())


def sync(store: Store, session: Session, arrived: Callable[[bool], None]) -> Errand[None]:
    """`arrived` is told whenever games or settings from elsewhere have been stored, and whether a game forked."""
    try:
        yield from _trade(store, session, arrived, sending=True)
    except Trouble as trouble:
        if trouble.code == "unknown_cursor":
            start_over(store)
            yield from _trade(store, session, arrived, sending=True)
            return
        if trouble.code in ("account_full", "too_large", "too_new"):
            yield from _trade(store, session, arrived, sending=False)
        raise


def _trade(store: Store, session: Session, arrived: Callable[[bool], None], *, sending: bool) -> Errand[None]:
    outbox = Outbox(store)
    for _ in range(_MOST_ROUNDS):
        progress, settings = _progress(store), store.settings()
        waiting = outbox.ids() if sending else []
        page, oversized = _page(store, waiting)
        body: dict[str, object] = {
            "cursor": progress.cursor,
            "games": [line.write() for lines in page.values() for line in lines],
        }
        if sending and _checksum(settings) != progress.settings:
            body["settings"] = settings.write()
            progress = progress._replace(settings=_checksum(settings))
        changes = _read_changes((yield from ask("account/sync", body, token=session.token)), session, progress)

        # A game that went on while the request was out stays in the outbox.
        outbox.remove({game for game, lines in page.items() if store.lines_of(game) == lines})
        records = _sound(store, changes.records)
        forked = bool(records) and _absorb(store, records)
        if changes.settings is not None:
            store.save_settings(changes.settings)
            progress = progress._replace(settings=_checksum(changes.settings))
        # Last, so that the cursor is never stored without what it stands for.
        _save_progress(store, progress._replace(cursor=changes.cursor))
        if changes.session != session:
            save_session(store.saves, session := changes.session)
        if records or changes.settings is not None:
            arrived(forked)
        if not changes.more and len(page) + oversized == len(waiting):
            if oversized:
                raise Trouble("too_large", "One game is too large to sync, and stays on this device.")
            return
    raise nonsense()


def _page(store: Store, waiting: list[str]) -> tuple[dict[str, list[Record]], int]:
    """The next games to send, and how many were passed over because the service would refuse them."""
    page: dict[str, list[Record]] = {}
    characters = oversized = 0
    for game in waiting:
        lines = store.lines_of(game)
        size = sum(len(line.write()) for line in lines)
        if len(lines) > MOST_LINES or size > _LONGEST_GAME:
            oversized += 1
        elif page and (len(page) == PAGE_GAMES or characters + size > PAGE_CHARACTERS):
            break
        else:
            page[game], characters = lines, characters + size
    return page, oversized


def _absorb(store: Store, records: list[Record]) -> bool:
    """True if a game that was here has gained another line."""
    before = {record.id: len(store.lines_of(record.id)) for record in records}
    store.absorb(records, synced=True)
    return any(lines and len(store.lines_of(game)) > lines for game, lines in before.items())


def _read_changes(answer: Answer, session: Session, progress: Progress) -> Changes:
    more = answer.flag("more")
    cursor = answer.number("cursor", least=progress.cursor + more)
    renewed = read_session(answer.part("account"), session.token)
    expect(renewed.account == session.account)
    try:
        lines = answer.items("games", PAGE_GAMES * MOST_LINES)
        records = [parse_record(line if isinstance(line, str) else "") for line in lines]
        settings = parse_settings(answer.text("settings")) if answer.has("settings") else None
    except TooNew:
        raise Trouble("outdated", "Another device has a newer version of the game. Update this one to sync.") from None
    except Malformed:
        raise nonsense() from None
    return Changes(renewed, cursor, more, records, settings)


def _sound(store: Store, records: list[Record]) -> list[Record]:
    """Leaves out what is here already, and a line with impossible moves that would displace a game here."""
    sound = []
    for record in records:
        here = store.lines_of(record.id)
        if record in here:
            continue
        try:
            if here:
                record.replay()
        except (Illegal, Malformed):
            continue
        sound.append(record)
    return sound


def _checksum(settings: Settings) -> int:
    return zlib.crc32(settings.write().encode())


def _progress(store: Store) -> Progress:
    for note in store.saves.notes(store.prefix + "synced")[-1:]:
        if match := re.fullmatch(r"(\d{1,16}),(\d{1,10})", note, re.ASCII):
            return Progress(int(match[1]), int(match[2]))
    return Progress()


def _save_progress(store: Store, progress: Progress) -> None:
    if progress != _progress(store):
        store.saves.set_notes(store.prefix + "synced", [f"{progress.cursor},{progress.settings}"])
