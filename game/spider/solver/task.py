"""Long jobs are generators, so that the page can run them in slices between frames and drop them at will."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Task = Generator[float, None, T]  # yields its progress, from 0 to 1


def finish(task: Task[T]) -> T:
    try:
        while True:
            next(task)
    except StopIteration as stop:
        result: T = stop.value
        return result


def part(task: Task[T], start: float, end: float) -> Task[T]:
    """Runs a task as the part from `start` to `end` of a longer one."""
    try:
        while True:
            yield start + (end - start) * next(task)
    except StopIteration as stop:
        result: T = stop.value
        return result


class Effort:
    """A budget, counted in positions and never in seconds, so that every device gives the same answer."""

    __slots__ = ("budget", "spent")

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.spent = 0

    @property
    def left(self) -> int:
        return self.budget - self.spent

    @property
    def progress(self) -> float:
        return self.spent / self.budget if self.spent < self.budget else 1.0
