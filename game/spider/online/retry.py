"""Runs a job in the background, one run at a time, and again after each failure."""

from __future__ import annotations

from collections.abc import Callable

from .exchange import Failure, Host
from .jobs import OnlineJob
from .refusals import OVERTAKEN

FIRST_RETRY_MS, LAST_RETRY_MS = 5_000, 300_000

Ended = Callable[[Failure | None], None]


class Retrying:
    def __init__(self, host: Host, timer: OnlineJob, job: Callable[[Ended], None], ended: Callable[[], None]) -> None:
        self.failure: Failure | None = None  # of the last run
        self.busy = False
        self._host, self._timer, self._job, self._ended = host, timer, job, ended
        self._again = False
        self._retry_ms = FIRST_RETRY_MS
        self._quiet_until = 0  # the service asked to be left alone

    def start(self) -> None:
        if self.busy:
            self._again = True
        elif 0 < (wait := self._quiet_until - self._host.now()) <= LAST_RETRY_MS:
            self._host.later(self._timer, wait, self.start)
        else:
            self._host.cancel(self._timer)
            self.busy, self._again = True, False
            self._job(self._end)

    def _end(self, failure: Failure | None) -> None:
        self.busy = False
        self.failure = failure if failure and failure.reason != OVERTAKEN else None
        if self.failure:
            asked = min(1000 * self.failure.retry_after, LAST_RETRY_MS)
            self._quiet_until = self._host.now() + asked
            self._host.later(self._timer, max(self._retry_ms, asked), self.start)
            self._retry_ms = min(2 * self._retry_ms, LAST_RETRY_MS)
        else:
            self._retry_ms = FIRST_RETRY_MS
            if self._again:
                self.start()
                return
        self._ended()
