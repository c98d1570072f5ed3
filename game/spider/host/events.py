"""Everything that happens in the browser enters Python here, by name."""

from collections.abc import Callable
from typing import Any

import bridge
from pyodide.ffi import create_proxy

_handlers: dict[str, Callable[..., object]] = {}


def on(name: str, handler: Callable[..., object]) -> None:
    _handlers[name] = handler


def listen(failed: Callable[[Exception], None]) -> None:
    """After an exception nothing more is handled, so a broken state is never saved."""

    def receive(name: str, *details: Any) -> bool:
        try:
            return name in _handlers and _handlers[name](*details) is True
        except Exception as error:
            _handlers.clear()
            failed(error)
            raise

    bridge.connect(create_proxy(receive))
