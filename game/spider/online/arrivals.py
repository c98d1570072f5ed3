"""Stores what a sync has brought from the account's other devices."""

from dataclasses import dataclass

from spider.history.record import PLAYING, Record
from spider.history.storage.store import Store
from spider.rules.errors import Illegal, Malformed

_ALWAYS_STORED = 50  # games, however little room there is


@dataclass(frozen=True)
class Arrival:
    forked: bool  # a game went different ways on two devices
    daily: Record | None  # after signing in: the half-played Daily Deal, if that is what was played last


@dataclass(frozen=True)
class StoredGames:
    records: list[Record]
    forked: bool
    all_fitted: bool


def store_games(store: Store, received: list[Record], now: int) -> StoredGames:
    if not received:
        return StoredGames([], forked=False, all_fitted=True)
    before = store.copies_of_many({record.id for record in received})
    new = [record for record in received if _is_new_and_sound(record, before[record.id])]
    fitting = _latest_that_fit(store, new, now)
    if fitting:
        store.absorb(fitting, synced=True, now=now)
    after = store.copies_of_many(game for game, copies in before.items() if copies)
    forked = any(_ways(copies) > _ways(before[game]) for game, copies in after.items())
    return StoredGames(fitting, forked, all_fitted=len(fitting) == len(new))


def daily_played_last(store: Store, among: list[Record], now: int) -> Record | None:
    latest = max(store.in_slots(), key=lambda game: game.played_at(now), default=None)
    return latest if latest and latest.is_daily and latest.state == PLAYING and latest in among else None


def _is_new_and_sound(record: Record, here: list[Record]) -> bool:
    """Replaying is slow, so only a copy that could displace one here is checked."""
    if record in here:
        return False
    if here:
        try:
            record.replay()
        except (Illegal, Malformed):
            return False
    return True


def _latest_that_fit(store: Store, records: list[Record], now: int) -> list[Record]:
    """As many as leave room to play."""
    while len(records) > _ALWAYS_STORED and not store.has_room_for(records):
        records = sorted(records, key=lambda record: record.played_at(now))[len(records) // 2 :]
    return records


def _ways(copies: list[Record]) -> int:
    """A copy without its moves may stand beside the one that it came from."""
    return max(1, sum(copy.has_replay for copy in copies))
