"""What the controller is handed, besides its storage."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from enum import Enum
from typing import Protocol, TypeVar

from spider.solver.task import Task

T = TypeVar("T")


class Clock(Protocol):
    def now(self) -> int:
        """Unix milliseconds, by the device's clock."""

    def local_day(self, unix_ms: int) -> int:
        """The day in the device's own time zone, counted from 1970-01-01."""

    def ticks(self) -> float:
        """Milliseconds that only go forward."""


class Scheduler(Protocol):
    """Runs timers and searches. Each is named by a member of an enum, and replaces the last of its name.

    Nothing is called back before the call that asked for it has returned.
    """

    def later(self, job: Enum, milliseconds: float, action: Callable[[], object]) -> None: ...

    def search(
        self,
        job: Enum,
        task: Task[T],
        done: Callable[[T], object],
        failed: Callable[[], object],
        progress: Callable[[float], object] | None,
        chore: bool,
    ) -> None:
        """Runs a task in slices once the solver has loaded, or calls `failed`. A chore gives way to all else."""

    def running(self, job: Enum) -> bool: ...

    def cancel(self, *jobs: Enum) -> None: ...


class Account(Protocol):
    """On a site with a service, the account has to know when the player's data is replaced under it."""

    def importing(self) -> AbstractContextManager[None]: ...

    def erasing(self) -> AbstractContextManager[None]:
        """It gives the command ChangePlayer when the erasing is over."""
