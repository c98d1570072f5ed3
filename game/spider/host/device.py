"""The share sheet, the clipboard, downloads, vibration and local time."""

import json
from collections.abc import Callable

from bridge import device

from . import events


def share(text: str, done: Callable[[str], object]) -> None:
    """`done` gets shared, cancelled, copied or refused."""
    events.on("shared", done)
    device.share(text)


def copy(text: str, done: Callable[[str], object]) -> None:
    events.on("shared", done)
    device.copy(text)


def download(name: str, text: str) -> None:
    device.download(name, text)


def vibrate(milliseconds: int) -> None:
    device.vibrate(milliseconds)


def ask_to_keep_storage() -> None:
    device.keepStorage()


def local_time(unix_ms: int, **options: str) -> str:
    """In the player's own time zone and manner. The options are those of Intl.DateTimeFormat."""
    return str(device.localTime(unix_ms, json.dumps(options)))
