"""Decides when to sync and to send results. It works behind the game and never holds up play."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from spider.rules.days import day_at

from . import results
from .errand import Errand, Trouble, run
from .link import Link
from .outbox import Outbox
from .session import Session, known_device, load_session, save_session
from .standings import Standings, fetch_standings
from .sync import has_unsent, sync

T = TypeVar("T")

GATHER_MS = 5_000  # the moves of this long travel together
FIRST_RETRY_MS, LAST_RETRY_MS = 5_000, 300_000

LAPSED = "This device was signed out. Your games are safe here: sign in again, under Settings, to sync them."
FORKED = "A game went on differently on two devices. Both lines are kept under Statistics."


class Courier:
    def __init__(self, link: Link) -> None:
        self.link = link
        self.trouble: Trouble | None = None  # why the last round failed
        self.busy = False
        self.watchers: list[Callable[[], None]] = []  # told when a round begins or ends
        self._again = False
        self._retry_ms = FIRST_RETRY_MS
        self._quiet_until = 0  # the service asked to be left alone
        self._alarm: object = None

    @property
    def session(self) -> Session | None:
        session = load_session(self.link.store.saves)
        # Another tab may have changed player before this one has followed.
        return session if session and self.link.store.prefix == f"@{session.account}:" else None

    @property
    def signed_in(self) -> bool:
        return bool((session := self.session) and session.token)

    @property
    def today(self) -> int:
        return day_at(self.link.now())

    def changed(self) -> None:
        """After a move."""
        if not self._alarm and self.signed_in:
            self._wake_in(GATHER_MS, games_only=True)

    def leaving(self) -> None:
        """The page is being hidden, perhaps for good."""
        if self.session and has_unsent(self.link.store):
            self.deliver()

    def deliver(self, *, games_only: bool = False) -> None:
        """One round now. Looking for results reads the whole history, which the rounds between moves are spared."""
        if self.busy:
            self._again = True
        elif 0 < (wait := self._quiet_until - self.link.now()) <= LAST_RETRY_MS:
            self._wake_in(wait)
        else:
            self._alarm, self._again, self.busy = None, False, True
            self._report()
            self.run(self.round(games_only=games_only), self._ended)

    def begin_again(self) -> None:
        """For a new player, who has not yet had any trouble."""
        self.trouble, self._retry_ms, self._quiet_until = None, FIRST_RETRY_MS, 0
        self.deliver()

    def run(self, errand: Errand[T], done: Callable[[T | Trouble], None]) -> None:
        """Runs an errand for whoever is playing now, and drops it if that changes."""
        store, token = self.link.store, self._token()

        def finished(outcome: T | Trouble) -> None:
            if isinstance(outcome, Trouble) and outcome.code == "signed_out" and (session := self.session):
                save_session(store.saves, session._replace(token=""))
                self.link.tell(LAPSED)
            done(outcome)

        run(errand, self.link.send, lambda: self.link.store is store and self._token() == token, finished)

    def round(self, *, games_only: bool = False) -> Errand[None]:
        store, session = self.link.store, self.session
        if not store.prefix:
            yield from results.send_waiting(store, "", self.today)
        elif session and session.token:
            # Sync first: another device may have an earlier win.
            try:
                yield from sync(store, session, self._arrived)
            except Trouble as trouble:
                if trouble.code in ("account_full", "too_large", "too_new", "outdated"):
                    yield from results.send_waiting(store, session.token, self.today)
                raise
            if not games_only:
                yield from results.send_waiting(store, session.token, self.today)

    def standings(self, day: int) -> Errand[Standings]:
        store, token = self.link.store, self._token() if self.session else ""
        win = results.counting_wins(store).get(day) if store.settings().on("send_results") else None
        device = known_device(store.saves) if win and not store.prefix else ""
        return (yield from fetch_standings(day, win.id if win else "", token=token, device=device))

    def _token(self) -> str:
        session = load_session(self.link.store.saves)
        return session.token if session else ""

    def _arrived(self, forked: bool) -> None:
        self.link.refresh()
        if forked:
            self.link.tell(FORKED)

    def _ended(self, outcome: Trouble | None) -> None:
        self.busy = False
        self.trouble = outcome if outcome and outcome.code not in ("overtaken", "signed_out") else None
        if self.trouble:
            asked = min(1000 * self.trouble.retry_after, LAST_RETRY_MS)
            if self.trouble.code in ("too_often", "unavailable"):
                self._quiet_until = self.link.now() + asked
            self._wake_in(max(self._retry_ms, asked))
            self._retry_ms = min(2 * self._retry_ms, LAST_RETRY_MS)
        else:
            self._retry_ms = FIRST_RETRY_MS
            if self._again:
                self.deliver()
                return
            if Outbox(self.link.store).ids():
                self.changed()
        self._report()

    def _wake_in(self, milliseconds: int, *, games_only: bool = False) -> None:
        self._alarm = alarm = object()
        self.link.later(milliseconds, lambda: self.deliver(games_only=games_only) if self._alarm is alarm else None)

    def _report(self) -> None:
        for watcher in self.watchers:
            watcher()
