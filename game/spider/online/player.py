"""One player's traffic with the service: sync, results and standings. It never holds up the game."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from spider.history.storage.store import Store
from spider.rules.days import day_at

from . import recovery_code, results
from .api import ask, check_connection, expect, fetch, parse_answer
from .arrivals import Arrival
from .changes import NOT_CONFIRMED
from .exchange import Exchange, Failure, Host, run
from .jobs import OnlineJob
from .retry import LAST_RETRY_MS, Ended, Retrying
from .session import Session, known_device, load_session, save_session
from .standings import Standings, fetch_standings
from .sync import Sync

T = TypeVar("T")

GATHER_MS = 5_000  # the moves of this long travel together
LOOK_MS = 60_000  # a window that stays in view still learns what was played on another device


class Player:
    """The guest, or one session of an account. Once another is playing, it sends nothing and drops every answer."""

    def __init__(
        self,
        host: Host,
        store: Store,
        *,
        arrived: Callable[[Arrival], None],
        refused: Callable[[Session], None],
        progressed: Callable[[], None],
    ) -> None:
        """`refused` hears that the token is no longer taken, and `progressed` that a round has begun or ended."""
        self.store = store
        session = load_session(store.saves)
        self.token = session.token if session else ""
        self.sync = Sync(store, session, host.now, arrived) if session else None
        self.rounds = Retrying(host, OnlineJob.RETRY_ROUND, self._begin_round, self._round_ended)
        self._host, self._refused, self._progressed = host, refused, progressed
        self._visible, self._retired = True, False
        self._gathering = False  # moves are waiting for a round that is due
        self._with_results = False  # looking for them reads the whole history, which a move is spared
        store.watchers.append(lambda _: self._changed())
        store.items.watchers.append(lambda _: self._changed())

    @property
    def is_playing(self) -> bool:
        """Another tab may have changed player before this one has followed."""
        session = load_session(self.store.saves)
        return not self._retired and self.token == (session.token if session else "")

    @property
    def today(self) -> int:
        return day_at(self._host.now())

    def retire(self) -> None:
        self._retired = True
        self._host.cancel(OnlineJob.NEXT_ROUND)
        self._host.cancel(OnlineJob.RETRY_ROUND)

    def _changed(self) -> None:
        if self.sync and not (self._gathering or self.rounds.failure):
            self._gathering = True
            self._host.later(OnlineJob.NEXT_ROUND, GATHER_MS, self._start)

    def set_visible(self, visible: bool) -> None:
        """A page that is hidden may never come back."""
        self._visible = visible
        if not visible and self.sync and self.sync.has_unsent:
            self.deliver()

    def deliver(self) -> None:
        self._with_results = True
        self._start()

    def run(self, exchange: Exchange[T], done: Callable[[T | Failure], None]) -> None:
        def finished(outcome: T | Failure) -> None:
            if isinstance(outcome, Failure) and outcome.error == "signed_out" and self.sync:
                self._refused(self.sync.session)
            done(outcome)

        run(exchange, self._host, lambda: self.is_playing, finished)

    def round(self, *, with_results: bool = True) -> Exchange[None]:
        # Sync first: another device may have an earlier win.
        if self.sync:
            before = load_session(self.store.saves)
            yield from self.sync.run()
            # If the name was shown or hidden meanwhile, what the sync heard may be out of date.
            if load_session(self.store.saves) == before and self.sync.session != before:
                save_session(self.store.saves, self.sync.session)
            yield from recovery_code.confirm(self.store, self.token)
        if with_results:
            yield from results.send_waiting(self.store, self.token, self.today)

    def standings(self, day: int) -> Exchange[Standings]:
        store = self.store
        win = results.counting_wins(store).get(day) if store.settings().on("send_results") else None
        device = known_device(store.saves) if win and not self.token else ""
        return fetch_standings(day, win.id if win else "", token=self.token, device=device)

    def set_listed(self, listed: bool) -> Exchange[None]:
        """If the answer is lost, the name counts as public until the next sync tells the truth."""
        yield from check_connection()
        if listed:
            self._note_listed(True)
        try:
            answer = yield from ask("account/listing", {"listed": listed}, token=self.token)
        except Failure as failure:
            if listed:
                self._note_listed(True)  # again, in case a sync has overtaken the request
            self.deliver()
            raise (failure if failure.error else Failure(NOT_CONFIRMED)) from None
        self._note_listed(answer.flag("listed"))

    def download(self) -> Exchange[str]:
        yield from self.round()
        text = yield from fetch("account/download", token=self.token)
        expect(parse_answer(text).has("backup"))
        return text

    def _note_listed(self, listed: bool) -> None:
        if session := load_session(self.store.saves):
            save_session(self.store.saves, replace(session, listed=listed))

    def _start(self) -> None:
        self._gathering = False
        if self.is_playing:
            self._host.cancel(OnlineJob.NEXT_ROUND)
            self.rounds.start()

    def _begin_round(self, ended: Ended) -> None:
        with_results, self._with_results = self._with_results or bool(self.rounds.failure), False
        self._progressed()
        self.run(self.round(with_results=with_results), lambda failure: ended(failure if self.is_playing else None))

    def _round_ended(self) -> None:
        if not self.is_playing:
            return
        if not (self.rounds.failure or self._gathering):
            if not self.sync:
                if results.waiting(self.store, self.today):
                    self._host.later(OnlineJob.NEXT_ROUND, LAST_RETRY_MS, self.deliver)
            elif self.sync.has_unsent:
                self._changed()
            else:
                self._host.later(OnlineJob.NEXT_ROUND, LOOK_MS, lambda: self.deliver() if self._visible else None)
        self._progressed()
