"""The time, frames, timers, and long jobs in short slices between frames."""

import time
from collections.abc import Callable, Generator
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

import bridge

from spider.rules.days import day_at

from . import events, shell

SLICE_MS = 5
QUIET_MS = 250  # chores wait until the table has been still for this long

T = TypeVar("T")


class _OwnJob(Enum):
    RESUME_CHORES = auto()


class Work(NamedTuple):
    steps: Generator[float, None, Any]
    done: Callable[[Any], object]
    progress: Callable[[float], object] | None
    chore: bool


class Scheduler:
    """A timer or a job replaces the last of its name."""

    def __init__(self) -> None:
        self._bridge = bridge.schedule
        self._timers: dict[str, Callable[[], object]] = {}
        self._work: dict[Enum, Work] = {}
        self._awaiting_solver: dict[Enum, tuple[Work, Callable[[], object]]] = {}
        self._asked = False
        self._paused = False
        self._busy_until = 0.0
        events.on("timer", self._ring)
        events.on("slice", self._slice)

    def now(self) -> int:
        return int(self._bridge.now())

    def local_day(self, unix_ms: int) -> int:
        # Emscripten asks the browser for the offset at each call, so this follows summer time and travel.
        return day_at(unix_ms + 1000 * time.localtime(unix_ms // 1000).tm_gmtoff)

    def ticks(self) -> float:
        return float(self._bridge.ticks())

    def ask_for_frame(self) -> None:
        self._bridge.frame()

    def later(self, job: Enum, milliseconds: float, action: Callable[[], object]) -> None:
        self._work.pop(job, None)
        self._timers[str(job)] = action
        self._bridge.timer(str(job), max(0, milliseconds))

    def chore(self, job: Enum, steps: Generator[float, None, object]) -> None:
        self.cancel(job)
        self._begin(job, Work(steps, lambda _: None, None, True))

    def search(
        self,
        job: Enum,
        task: Generator[float, None, T],
        done: Callable[[T], object],
        failed: Callable[[], object],
        progress: Callable[[float], object] | None,
        chore: bool,
    ) -> None:
        self.cancel(job)
        self._awaiting_solver[job] = Work(task, done, progress, chore), failed
        shell.load_part("solver", self._solver_came)

    def running(self, job: Enum) -> bool:
        return str(job) in self._timers or job in self._work or job in self._awaiting_solver

    def cancel(self, *jobs: Enum) -> None:
        for job in jobs:
            self._work.pop(job, None)
            self._awaiting_solver.pop(job, None)
            if self._timers.pop(str(job), None):
                self._bridge.timer(str(job), -1)

    def pause(self, paused: bool) -> None:
        """Jobs, but not timers."""
        self._paused = paused
        self._ask()

    def hold_chores(self) -> None:
        self._busy_until = self.ticks() + QUIET_MS

    def _ring(self, name: str) -> None:
        if action := self._timers.pop(name, None):
            action()

    def _solver_came(self, arrived: bool) -> None:
        waiting, self._awaiting_solver = self._awaiting_solver, {}
        for job, (work, failed) in waiting.items():
            if arrived:
                self._begin(job, work)
            else:
                failed()

    def _begin(self, job: Enum, work: Work) -> None:
        self._work[job] = work
        self._ask()

    def _ask(self) -> None:
        if self._work and not self._asked and not self._paused:
            self._asked = True
            self._bridge.slice()

    def _slice(self) -> None:
        self._asked = False
        if self._paused or not self._work:
            return
        job, work = min(reversed(self._work.items()), key=lambda item: item[1].chore)
        start = self.ticks()
        if work.chore and start < self._busy_until:
            self.later(_OwnJob.RESUME_CHORES, self._busy_until - start, self._ask)
            return
        try:
            # The count ends a slice even where a browser has stopped or coarsened the clock.
            for _ in range(200):
                share = next(work.steps)
                if self.ticks() - start >= SLICE_MS:
                    break
        except StopIteration as stop:
            del self._work[job]
            work.done(stop.value)
        else:
            if work.progress:
                work.progress(share)
        self._ask()
