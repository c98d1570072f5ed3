"""localStorage and IndexedDB, for the saves."""

import itertools
import json
from collections.abc import Callable
from typing import Any

import bridge

from spider.history.storage.browser import BLOCKED, FULL, StorageRefused

from . import events


class BrowserStorage:
    def __init__(self) -> None:
        self._tickets = itertools.count()
        self._waiting: dict[int, Callable[[Any], None]] = {}
        events.on("replays", lambda ticket, answer: self._waiting.pop(ticket)(json.loads(answer)))

    def get(self, key: str) -> str | None:
        return _answer(bridge.storage.read(key)) or None

    def set(self, key: str, value: str) -> None:
        outcome = bridge.storage.write(key, value)
        if outcome != "saved":
            raise StorageRefused(FULL if outcome == "full" else BLOCKED)

    def remove(self, key: str) -> None:
        if not bridge.storage.remove(key):
            raise StorageRefused(BLOCKED)

    def keys(self) -> list[str]:
        return list(json.loads(_answer(bridge.storage.names())))

    def add_replays(self, rows: dict[str, str], done: Callable[[bool], None]) -> None:
        bridge.replays.add(self._ticket(lambda answer: done(answer is True)), json.dumps(rows))

    def read_replays(self, ids: list[str], done: Callable[[list[str] | None], None]) -> None:
        bridge.replays.read(self._ticket(done), json.dumps(ids))

    def remove_replays(self, ids: list[str]) -> None:
        bridge.replays.remove(self._ticket(lambda _: None), json.dumps(ids))

    def clear_replays(self) -> None:
        bridge.replays.clear(self._ticket(lambda _: None))

    def _ticket(self, answered: Callable[[Any], None]) -> int:
        ticket = next(self._tickets)
        self._waiting[ticket] = answered
        return ticket


def _answer(text: object) -> str:
    if not isinstance(text, str):
        raise StorageRefused(BLOCKED)
    return text
