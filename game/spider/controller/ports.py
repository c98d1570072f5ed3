"""What the controller is handed, besides its storage."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from spider.solver.task import Task

T = TypeVar("T")


class Clock(Protocol):
    def now(self) -> int:
        """Unix milliseconds, by the device's clock."""

    def ticks(self) -> float:
        """Milliseconds that only go forward."""


class Scheduler(Protocol):
    """A timer or a search replaces the last of its name. Nothing is called back before the call returns."""

    def later(self, name: str, milliseconds: float, action: Callable[[], object]) -> None: ...

    def search(
        self,
        name: str,
        task: Task[T],
        done: Callable[[T], object],
        failed: Callable[[], object],
        progress: Callable[[float], object] | None,
        chore: bool,
    ) -> None:
        """Runs a task in slices, once the solver has loaded; `failed` if it cannot. A chore gives way to all else."""

    def running(self, name: str) -> bool: ...

    def cancel(self, *names: str) -> None: ...
