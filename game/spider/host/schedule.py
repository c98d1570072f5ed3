"""The time, frames and timers."""

from collections.abc import Callable

from bridge import schedule

from . import events

_timers: dict[str, Callable[[], object]] = {}
_frame, _timer, _ticks = schedule.frame, schedule.timer, schedule.ticks


def now() -> int:
    """Unix milliseconds, by the device's clock."""
    return int(schedule.now())


def ticks() -> float:
    """Milliseconds that only go forward."""
    return float(_ticks())


def ask_for_frame() -> None:
    _frame()


def later(name: str, milliseconds: float, action: Callable[[], object]) -> None:
    """Replaces the timer of the same name."""
    _timers[name] = action
    _timer(name, max(0, milliseconds))


def cancel(name: str) -> None:
    if _timers.pop(name, None):
        _timer(name, -1)


events.on("timer", lambda name: name in _timers and _timers.pop(name)())
