"""The canvas that shows pygame's screen."""

from collections.abc import Iterable

from bridge import canvas

_present = canvas.present


def measure() -> tuple[float, float, float]:
    """Its width and height in CSS pixels, and the device's pixel ratio."""
    width, height, ratio = map(float, canvas.measure().split())
    return width, height, ratio


def present(address: int, size: tuple[int, int], rectangles: Iterable[Iterable[int]]) -> None:
    _present(address, *size, str([list(rectangle) for rectangle in rectangles]))
