"""Tells the player things: aloud through the status line, and in a notice on the table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from spider.host import page, schedule

from .markup import button, join
from .twin import CURSOR_COLUMN

if TYPE_CHECKING:
    from spider.app import App

# A button's label, its action and the action's value.
Offer = tuple[str, str, str]


class Notices:
    def __init__(self) -> None:
        self._showing = self._stays = False
        self._status = ""

    def announce(self, text: str) -> None:
        # A screen reader ignores a status that has not changed.
        self._status = text + "\u00a0" * (text == self._status)
        page.set_text("#status", self._status)

    def say(
        self, text: str, offers: Sequence[Offer] = (), *, stays: bool = False, adds: bool = False, aloud: str = ""
    ) -> None:
        """One with offers stays until the next action. If it `adds`, it is read after what was just announced."""
        self.announce(f"{self._status} {text}".strip() if adds else aloud or text)
        self._release_focus("#notice")
        page.set_text("#notice-text", text)
        page.set_html("#notice-offers", join(button(*offer) for offer in offers))
        self._stays = stays or bool(offers)
        page.set_flag("#notice", "data-stays", self._stays)
        page.set_shown("#notice", True)
        self._showing = True
        if self._stays:
            schedule.cancel("notice")
        else:
            schedule.later("notice", 2500 + 55 * len(text), self.clear)

    def clear(self) -> None:
        if self._showing:
            self._showing = False
            self.hide("#notice")
            schedule.cancel("notice")

    def clear_passing(self) -> None:
        if not self._stays:
            self.clear()

    def warn(self, text: str) -> None:
        """About saving. It stays until it is dismissed."""
        page.set_shown("#warning", True)
        page.set_text("#warning-text", text)

    def hide(self, selector: str) -> None:
        self._release_focus(selector)
        page.set_shown(selector, False)

    def _release_focus(self, selector: str) -> None:
        """A button that vanishes hands the focus back to the table."""
        if page.has_focus(selector):
            page.focus(CURSOR_COLUMN)


def dismiss(app: App, _: str) -> None:
    app.notices.clear()
    app.stage.mark([])


def dismiss_warning(app: App, _: str) -> None:
    app.notices.hide("#warning")
