"""Runs long jobs in short slices between frames."""

from collections.abc import Callable, Generator
from typing import Any, NamedTuple, TypeVar

import bridge

from . import events, schedule

SLICE_MS = 5
QUIET_MS = 250  # chores wait until the table has been still for this long

T = TypeVar("T")


class Job(NamedTuple):
    steps: Generator[float, None, Any]
    done: Callable[[Any], object]
    progress: Callable[[float], object] | None
    chore: bool


class Background:
    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._asked = False
        self._paused = False
        self._busy_until = 0.0
        events.on("slice", self._slice)

    def run(
        self,
        name: str,
        steps: Generator[float, None, T],
        done: Callable[[T], object] = lambda _: None,
        *,
        progress: Callable[[float], object] | None = None,
        chore: bool = False,
    ) -> None:
        """Replaces the job of the same name. Nobody waits for a chore, so it gives way to all else."""
        self._jobs.pop(name, None)
        self._jobs[name] = Job(steps, done, progress, chore)
        self._ask()

    def running(self, name: str) -> bool:
        return name in self._jobs

    def cancel(self, *names: str) -> None:
        for name in names:
            self._jobs.pop(name, None)

    def pause(self, paused: bool) -> None:
        self._paused = paused
        self._ask()

    def hold_chores(self, now: float) -> None:
        self._busy_until = now + QUIET_MS

    def _ask(self) -> None:
        if self._jobs and not self._asked and not self._paused:
            self._asked = True
            bridge.schedule.slice()

    def _slice(self) -> None:
        self._asked = False
        if self._paused or not self._jobs:
            return
        name, job = min(reversed(self._jobs.items()), key=lambda item: item[1].chore)
        start = schedule.ticks()
        if job.chore and start < self._busy_until:
            schedule.later("chores", self._busy_until - start, self._ask)
            return
        try:
            # The count ends a slice even where a browser has stopped or coarsened the clock.
            for _ in range(200):
                share = next(job.steps)
                if schedule.ticks() - start >= SLICE_MS:
                    break
        except StopIteration as stop:
            del self._jobs[name]
            job.done(stop.value)
        else:
            if job.progress:
                job.progress(share)
        self._ask()
