"""Turns one pointer's presses, moves and releases into taps, drags and holds. In CSS pixels."""

from typing import Literal

Gesture = Literal["tap", "lift", "drag", "drop", "hold"]

HOLD_MS = 450
DOUBLE_MS = 280  # for a finger or a pen; the system times a mouse's double click
DOUBLE_REACH = 6
# How far a press may wander and still be a tap.
WOBBLE = {"mouse": 6, "pen": 8, "touch": 10}


class Gestures:
    def __init__(self) -> None:
        self.start = (0.0, 0.0)
        self._pointer: int | None = None
        self._kind = ""
        self._state: Literal["pressed", "held", "dragging"] = "pressed"
        self._moved: tuple[float, float, float] | None = None  # where and when the last tap moved a card

    def press(self, pointer: int, kind: str, x: float, y: float) -> bool:
        """False for a second finger, which is ignored."""
        if self._pointer not in (None, pointer):
            return False
        self._pointer, self.start, self._state = pointer, (x, y), "pressed"
        self._kind = kind
        return True

    def move(self, pointer: int, x: float, y: float) -> Gesture | None:
        if pointer != self._pointer:
            return None
        if self._state == "dragging":
            return "drag"
        if self._within(WOBBLE.get(self._kind, WOBBLE["touch"]), x, y):
            return None
        self._state = "dragging"
        return "lift"

    def hold(self) -> Gesture | None:
        """To be called HOLD_MS after the press, if a hold would do anything there."""
        if self._pointer is None or self._state != "pressed":
            return None
        self._state = "held"
        return "hold"

    def release(self, pointer: int) -> Gesture | None:
        if pointer != self._pointer:
            return None
        self._pointer = None
        return "tap" if self._state == "pressed" else "drop" if self._state == "dragging" else None

    def cancel(self, pointer: int | None = None) -> bool:
        """Forgets the press of that pointer, or of any. False if there was none."""
        if self._pointer is None or pointer not in (None, self._pointer):
            return False
        self._pointer = None
        return True

    def moved_by_tap(self, time: float) -> None:
        self._moved = (*self.start, time)

    def is_echo(self, time: float, clicks: int) -> bool:
        """Asked once for each tap: is it the second half of a double click whose first half moved a card?"""
        moved, self._moved = self._moved, None
        if moved is None:
            return False
        x, y, then = moved
        return clicks > 1 if self._kind == "mouse" else time - then < DOUBLE_MS and self._within(DOUBLE_REACH, x, y)

    def _within(self, reach: int, x: float, y: float) -> bool:
        return (x - self.start[0]) ** 2 + (y - self.start[1]) ** 2 <= reach**2
