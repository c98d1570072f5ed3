"""The shuffle behind every deal ID: Fisher-Yates, driven by SplitMix64. It must never change."""

from collections.abc import Iterator
from functools import lru_cache

from .cards import Pile

_SPAN = 1 << 64


def splitmix64(seed: int) -> Iterator[int]:
    while True:
        seed = (seed + 0x9E3779B97F4A7C15) % _SPAN
        z = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 % _SPAN
        z = (z ^ z >> 27) * 0x94D049BB133111EB % _SPAN
        yield z ^ z >> 31


def below(bound: int, numbers: Iterator[int]) -> int:
    """A number under `bound`. The uneven top of the range is thrown away, so none is favoured."""
    fair = _SPAN - _SPAN % bound
    return next(number for number in numbers if number < fair) % bound


@lru_cache(maxsize=4)  # the service replays one day's deal again and again
def shuffled(pack: Pile, seed: int) -> Pile:
    cards = list(pack)
    numbers = splitmix64(seed)
    for last in range(len(cards) - 1, 0, -1):
        other = below(last + 1, numbers)
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(cards)
