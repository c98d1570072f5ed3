"""Accounts whose token the service has refused. Finds out whether each was only signed out, or deleted."""

from __future__ import annotations

from collections.abc import Callable

from spider.history.storage.saves import Saves

from .api import ask
from .exchange import Exchange, Failure, Host, run
from .jobs import OnlineJob
from .retry import Ended, Retrying
from .state import Deleted, SignedOut, former_accounts, read_state, set_former


class LostAccounts:
    def __init__(
        self, saves: Saves, host: Host, tell: Callable[[SignedOut | Deleted], None], progressed: Callable[[], None]
    ) -> None:
        self._saves, self._host, self._tell = saves, host, tell
        self._checked: set[str] = set()  # since the page opened
        self._untold: set[str] = set()
        self._job = Retrying(host, OnlineJob.RETRY_LOST_ACCOUNTS, self._run, progressed)

    def add(self, account: str) -> None:
        self._checked.discard(account)
        self._untold.add(account)
        self.check()

    def check(self) -> None:
        self._job.start()

    def _run(self, ended: Ended) -> None:
        def finished(failure: Failure | None) -> None:
            untold, self._untold = self._untold, set()
            state = read_state(self._saves)
            if isinstance(state, SignedOut | Deleted) and state.account in untold:
                self._tell(state)
            ended(failure)

        run(self._ask(), self._host, lambda: True, finished)

    def _ask(self) -> Exchange[None]:
        for former in former_accounts(self._saves):
            if isinstance(former, SignedOut) and former.account not in self._checked:
                exists = (yield from ask(f"accounts/{former.account}")).flag("exists")
                self._checked.add(former.account)
                if not exists and former in former_accounts(self._saves):
                    set_former(self._saves, former.account, Deleted(former.account, former.name))
                    self._untold.add(former.account)
