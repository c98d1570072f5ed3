"""Runs the exhaustive search of core/exhaustion.py in slices."""

from __future__ import annotations

from spider.rules.actions import Play

from . import core
from .codes import decoded
from .task import Effort, Task

SLICE = 1500  # positions


def explore(everything: core.Exhaustion, effort: Effort, most: int) -> Task[tuple[Play, ...] | None]:
    """The line that it finds within `most` positions. It can be run again, and goes on where it stopped."""
    stop = effort.spent + most
    while everything.open() and effort.spent < stop:
        effort.spent += everything.run(min(SLICE, stop - effort.spent))
        yield effort.progress
    found = everything.found()
    return None if found is None else decoded(found)
