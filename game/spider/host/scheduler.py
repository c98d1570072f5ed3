"""The time, frames, timers, and long jobs in short slices between frames."""

from collections.abc import Callable, Generator
from typing import Any, NamedTuple, TypeVar

import bridge

from . import events, shell

SLICE_MS = 5
QUIET_MS = 250  # chores wait until the table has been still for this long

T = TypeVar("T")


class Job(NamedTuple):
    steps: Generator[float, None, Any]
    done: Callable[[Any], object]
    progress: Callable[[float], object] | None
    chore: bool


class Scheduler:
    """A timer or a job replaces the last of its name."""

    def __init__(self) -> None:
        self._bridge = bridge.schedule
        self._timers: dict[str, Callable[[], object]] = {}
        self._jobs: dict[str, Job] = {}
        self._awaiting_solver: dict[str, tuple[Job, Callable[[], object]]] = {}
        self._asked = False
        self._paused = False
        self._busy_until = 0.0
        events.on("timer", lambda name: name in self._timers and self._timers.pop(name)())
        events.on("slice", self._slice)

    def now(self) -> int:
        return int(self._bridge.now())

    def ticks(self) -> float:
        return float(self._bridge.ticks())

    def ask_for_frame(self) -> None:
        self._bridge.frame()

    def later(self, name: str, milliseconds: float, action: Callable[[], object]) -> None:
        self._jobs.pop(name, None)
        self._timers[name] = action
        self._bridge.timer(name, max(0, milliseconds))

    def chore(self, name: str, steps: Generator[float, None, object]) -> None:
        self.cancel(name)
        self._begin(name, Job(steps, lambda _: None, None, True))

    def search(
        self,
        name: str,
        task: Generator[float, None, T],
        done: Callable[[T], object],
        failed: Callable[[], object],
        progress: Callable[[float], object] | None,
        chore: bool,
    ) -> None:
        self.cancel(name)
        self._awaiting_solver[name] = Job(task, done, progress, chore), failed
        shell.load_part("solver", self._solver_came)

    def running(self, name: str) -> bool:
        return name in self._timers or name in self._jobs or name in self._awaiting_solver

    def cancel(self, *names: str) -> None:
        for name in names:
            self._jobs.pop(name, None)
            self._awaiting_solver.pop(name, None)
            if self._timers.pop(name, None):
                self._bridge.timer(name, -1)

    def pause(self, paused: bool) -> None:
        """Jobs, but not timers."""
        self._paused = paused
        self._ask()

    def hold_chores(self) -> None:
        self._busy_until = self.ticks() + QUIET_MS

    def _solver_came(self, arrived: bool) -> None:
        waiting, self._awaiting_solver = self._awaiting_solver, {}
        for name, (job, failed) in waiting.items():
            if arrived:
                self._begin(name, job)
            else:
                failed()

    def _begin(self, name: str, job: Job) -> None:
        self._jobs[name] = job
        self._ask()

    def _ask(self) -> None:
        if self._jobs and not self._asked and not self._paused:
            self._asked = True
            self._bridge.slice()

    def _slice(self) -> None:
        self._asked = False
        if self._paused or not self._jobs:
            return
        name, job = min(reversed(self._jobs.items()), key=lambda item: item[1].chore)
        start = self.ticks()
        if job.chore and start < self._busy_until:
            self.later("chores", self._busy_until - start, self._ask)
            return
        try:
            # The count ends a slice even where a browser has stopped or coarsened the clock.
            for _ in range(200):
                share = next(job.steps)
                if self.ticks() - start >= SLICE_MS:
                    break
        except StopIteration as stop:
            del self._jobs[name]
            job.done(stop.value)
        else:
            if job.progress:
                job.progress(share)
        self._ask()
