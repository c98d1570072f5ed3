"""What the online parts need from the game around them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from spider.history.store import Store

from .errand import Request


class Link(Protocol):
    @property
    def store(self) -> Store:
        """That of whoever is playing, from `open_store`."""

    def now(self) -> int: ...

    def send(self, request: Request, replied: Callable[[int, str], None]) -> None: ...

    def later(self, milliseconds: int, action: Callable[[], None]) -> None: ...

    def change_player(self) -> None:
        """Someone signed in or out: open the store again, and show their game."""

    def refresh(self) -> None:
        """Games or settings from another device have been stored."""

    def tell(self, news: str) -> None: ...
