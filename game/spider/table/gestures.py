"""Turns one pointer's presses, moves and releases into taps, drags and holds. In CSS pixels."""

import math
from typing import Literal

Gesture = Literal["tap", "lift", "drag", "drop", "hold"]

HOLD_MS = 450
# How far a press may wander and still be a tap.
WOBBLE = {"mouse": 6, "pen": 8, "touch": 10}


class Gestures:
    def __init__(self) -> None:
        self.start = (0.0, 0.0)
        self._pointer: int | None = None
        self._wobble = 0
        self._state: Literal["pressed", "held", "dragging"] = "pressed"

    def press(self, pointer: int, kind: str, x: float, y: float) -> bool:
        """False for a second finger, which is ignored."""
        if self._pointer not in (None, pointer):
            return False
        self.start = (x, y)
        self._pointer = pointer
        self._wobble = WOBBLE.get(kind, WOBBLE["touch"])
        self._state = "pressed"
        return True

    def move(self, pointer: int, x: float, y: float) -> Gesture | None:
        """The first move that goes further than a wobble is a "lift", and each later one is a "drag"."""
        if pointer != self._pointer:
            return None
        if self._state == "dragging":
            return "drag"
        if math.dist(self.start, (x, y)) <= self._wobble:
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
        if self._state == "pressed":
            return "tap"
        if self._state == "dragging":
            return "drop"
        return None  # a hold has done its work already

    def cancel(self, pointer: int | None = None) -> bool:
        """Forgets the press of that pointer, or of any. False if there was none."""
        if self._pointer is None or pointer not in (None, self._pointer):
            return False
        self._pointer = None
        return True
