"""The share sheet, the clipboard, downloads, vibration and the wake lock."""

from collections.abc import Callable

import bridge

from . import events


def share(text: str, done: Callable[[str], object]) -> None:
    """`done` gets shared, cancelled, copied or refused."""
    events.on("shared", done)
    bridge.device.share(text)


def copy(text: str, done: Callable[[str], object]) -> None:
    events.on("shared", done)
    bridge.device.copy(text)


def download(name: str, text: str) -> None:
    bridge.device.download(name, text)


def vibrate(milliseconds: int) -> None:
    bridge.device.vibrate(milliseconds)


def keep_awake(on: bool) -> None:
    bridge.device.keepAwake(on)


def ask_to_keep_storage() -> None:
    bridge.device.keepStorage()
