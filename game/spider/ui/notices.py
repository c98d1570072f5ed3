"""Tells the player things: aloud through the status line, and in a notice by the table.

A state, such as being stuck, stands for as long as it holds. News passes, and the state then shows again.
"""

from collections.abc import Sequence
from typing import NamedTuple

from spider.text.messages import sentences

from .markup import button, join
from .ports import CURSOR_COLUMN, Host


class Offer(NamedTuple):
    label: str
    route: str
    value: object = None


class Notice(NamedTuple):
    text: str
    offers: Sequence[Offer] = ()
    stays: bool = False


class Notices:
    def __init__(self, host: Host) -> None:
        self._page, self._scheduler = host.page, host.scheduler
        self._state: Notice | None = None
        self._news: Notice | None = None
        self._shown: Notice | None = None
        self._status = ""
        self.is_warning = False

    @property
    def is_standing(self) -> bool:
        return self._state is not None

    def announce(self, text: str, *, adds: bool = False) -> None:
        """If it `adds`, it is read after what was just announced."""
        text = sentences(self._status.strip(), text) if adds else text
        # A screen reader ignores a status that has not changed.
        self._status = text + "\u00a0" * (text == self._status)
        self._page.set_text("#status", self._status)

    def say(
        self, text: str, offers: Sequence[Offer] = (), *, stays: bool = False, adds: bool = False, aloud: str = ""
    ) -> None:
        """News. With offers, it stays until the next action."""
        self.announce(aloud or text, adds=adds)
        self._news = Notice(text, offers, stays or bool(offers))
        if self._news.stays:
            self._scheduler.cancel("notice")
        else:
            self._scheduler.later("notice", 2500 + 55 * len(text), self.clear)
        self._show()

    def refuse(self, text: str) -> None:
        """A state matters more than why one press did nothing."""
        if self._state:
            self.announce(sentences(text, self._state.text))
        else:
            self.say(text)

    def stand(self, text: str, offers: Sequence[Offer] = ()) -> None:
        """A state. An empty text ends it."""
        self._state = Notice(text, offers, True) if text else None
        self._show()

    def clear(self) -> None:
        if self._news:
            self._news = None
            self._scheduler.cancel("notice")
            self._show()

    def clear_passing(self) -> None:
        if self._news and not self._news.stays:
            self.clear()

    def dismiss(self) -> None:
        if self._news:
            self.clear()
        else:
            self.stand("")

    def warn(self, text: str) -> None:
        """About saving. It stays until it is dismissed, or an empty text ends it."""
        self.is_warning = bool(text)
        self.set_shown("#warning", bool(text))
        self._page.set_text("#warning-text", text)

    def set_shown(self, selector: str, shown: bool) -> None:
        if not shown:
            self._release_focus(selector)
        self._page.set_shown(selector, shown)

    def _show(self) -> None:
        notice, before = self._news or self._state, self._shown
        if notice == before:
            return
        self._shown, page = notice, self._page
        if notice:
            page.set_text("#notice-text", notice.text)
            page.set_flag("#notice", "data-stays", notice.stays)
            if not before or before.offers != notice.offers:
                self._release_focus("#notice")
                page.set_html("#notice-offers", join(button(*offer) for offer in notice.offers))
        self.set_shown("#notice", bool(notice))

    def _release_focus(self, selector: str) -> None:
        """A button that vanishes hands the focus back to the table."""
        if self._page.has_focus(selector):
            self._page.focus(CURSOR_COLUMN)
