"""Finishes signing out, behind the game: sends what is left, ends the token, and takes the account off the device.

Both the token and the account's data stay, hidden, until the service has acknowledged everything.
"""

from __future__ import annotations

from collections.abc import Callable

from spider.history import profiles
from spider.history.storage.saves import Saves
from spider.history.storage.store import Store
from spider.rules.days import day_at

from . import progress, results
from .api import tell
from .exchange import Exchange, Failure, Host, Pause, run
from .jobs import OnlineJob
from .refusals import FAILED, OVERTAKEN
from .retry import Ended, Retrying
from .session import Session, load_session
from .state import SignedOut, ending_sessions, set_ending, set_former
from .sync import Sync


class SignOuts:
    def __init__(self, saves: Saves, host: Host, progressed: Callable[[], None]) -> None:
        self._saves, self._host = saves, host
        self._job = Retrying(host, OnlineJob.RETRY_SIGN_OUT, self._run, progressed)

    def start(self) -> None:
        self._job.start()

    def _run(self, ended: Ended) -> None:
        self._finish_each(ending_sessions(self._saves), None, ended)

    def _finish_each(self, sessions: list[Session], failure: Failure | None, ended: Ended) -> None:
        """One that fails holds up no other."""
        if not sessions:
            ended(failure)
            return
        session, *others = sessions
        replaced = self._is_replaced(session)

        def wanted() -> bool:
            return session in ending_sessions(self._saves) and replaced == self._is_replaced(session)

        def finished(outcome: Failure | None) -> None:
            self._finish_each(others, outcome if outcome and outcome.reason != OVERTAKEN else failure, ended)

        run(self._end_token(session) if replaced else self._finish(session), self._host, wanted, finished)

    def _is_replaced(self, session: Session) -> bool:
        """Whether the account has signed in here again. Its data is then the later session's to look after."""
        sessions = [*ending_sessions(self._saves), load_session(self._saves)]
        own = [other for other in sessions if other and other.account == session.account]
        return own[-1:] != [session]

    def _finish(self, session: Session) -> Exchange[None]:
        store = Store(self._saves, session.account)
        try:
            if self._saves.keys(store.prefix):  # there are none after Erase my data
                yield from Sync(store, session, self._host.now, lambda _: None).run()
                yield from results.send_waiting(store, session.token, day_at(self._host.now()))
        except Failure as failure:
            if failure.error != "signed_out":
                raise
        else:
            if self._has_unsent(store):
                raise Failure(FAILED)
        yield Pause(store.when_settled)  # or moves that are on their way to IndexedDB would be left there
        if self._has_unsent(store):
            # The token was ended elsewhere. What is left waits for the account's next sign-in.
            set_former(self._saves, session.account, SignedOut(session.account, session.name))
        else:
            profiles.erase(store)
        yield from self._end_token(session)

    def _has_unsent(self, store: Store) -> bool:
        if not self._saves.keys(store.prefix):
            return False
        return progress.has_unsent(store) or bool(results.waiting(store, day_at(self._host.now())))

    def _end_token(self, session: Session) -> Exchange[None]:
        try:
            yield from tell("account/sign-out", {}, token=session.token)
        except Failure as failure:
            if failure.error != "signed_out":
                raise
        set_ending(self._saves, [other for other in ending_sessions(self._saves) if other != session])
