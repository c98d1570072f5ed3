"""The canvas that shows pygame's screen."""

from collections.abc import Iterable

import bridge


def measure() -> tuple[float, float, float]:
    """Its width and height in CSS pixels, and the device's pixel ratio."""
    width, height, ratio = map(float, bridge.canvas.measure().split())
    return width, height, ratio


def present(address: int, size: tuple[int, int], rectangles: Iterable[Iterable[int]]) -> None:
    bridge.canvas.present(address, *size, str([list(rectangle) for rectangle in rectangles]))
