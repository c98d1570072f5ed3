"""Tells the player things: aloud through the status line, and in a notice by the table.

A state, such as being stuck, stands for as long as it holds. News covers it for a while, and then it shows again.
"""

from collections.abc import Sequence
from typing import NamedTuple

from spider.text.messages import sentences

from .jobs import PageJob
from .markup import button, join
from .ports import Host
from .writer import Writer

READING_MS, READING_MS_PER_LETTER = 2500, 55


class Offer(NamedTuple):
    label: str
    route: str
    value: object = None


class Notice(NamedTuple):
    text: str
    offers: Sequence[Offer] = ()
    stays: bool = False


class Notices:
    def __init__(self, host: Host, writer: Writer) -> None:
        self._page, self._scheduler, self._writer = host.page, host.scheduler, writer
        self._state: Notice | None = None
        self._news: Notice | None = None
        self._status = ""
        self.is_warning = False

    @property
    def is_standing(self) -> bool:
        return self._state is not None

    @property
    def standing_text(self) -> str:
        return self._state.text if self._state else ""

    @property
    def has_news(self) -> bool:
        return self._news is not None

    def announce(self, text: str, *, adds: bool = False) -> None:
        """If it `adds`, it is read after what was just announced."""
        if adds:
            text = sentences(self._status.strip(), text)
        if text == self._status:
            text += "\u00a0"  # a screen reader ignores a status that has not changed
        self._status = text
        self._page.set_text("#status", text)

    def say(
        self, text: str, offers: Sequence[Offer] = (), *, stays: bool = False, adds: bool = False, aloud: str = ""
    ) -> None:
        """Shows news. With offers, it stays until the next action."""
        self.announce(aloud or text, adds=adds)
        self._show_news(Notice(text, offers, stays or bool(offers)))

    def refuse(self, text: str) -> None:
        """Says why a press did nothing. A standing notice keeps its buttons meanwhile."""
        self.announce(sentences(text, self._state.text) if self._state else text)
        self._show_news(Notice(text, self._state.offers if self._state else ()))

    def stand(self, text: str, offers: Sequence[Offer] = ()) -> None:
        """Shows a state. An empty text ends it."""
        self._state = Notice(text, offers, True) if text else None
        self._show()

    def clear(self) -> None:
        if self._news:
            self._news = None
            self._scheduler.cancel(PageJob.CLEAR_NOTICE)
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
        """Shows a problem with saving, until it is dismissed or an empty text ends it."""
        self.is_warning = bool(text)
        self._writer.shown("#warning", bool(text))
        self._writer.text("#warning-text", text)

    def _show_news(self, news: Notice) -> None:
        self._news = news
        if news.stays:
            self._scheduler.cancel(PageJob.CLEAR_NOTICE)
        else:
            reading_ms = READING_MS + READING_MS_PER_LETTER * len(news.text)
            self._scheduler.later(PageJob.CLEAR_NOTICE, reading_ms, self.clear)
        self._show()

    def _show(self) -> None:
        notice, writer = self._news or self._state, self._writer
        if notice:
            writer.text("#notice-text", notice.text)
            writer.flag("#notice", "data-stays", notice.stays)
            writer.html("#notice-offers", join(button(*offer) for offer in notice.offers))
        writer.shown("#notice", notice is not None)
