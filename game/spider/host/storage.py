"""localStorage, for the saves."""

import json

import bridge

from spider.history.storage.saves import BLOCKED, FULL, StorageRefused


class BrowserStorage:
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


def _answer(text: object) -> str:
    if not isinstance(text, str):
        raise StorageRefused(BLOCKED)
    return text
