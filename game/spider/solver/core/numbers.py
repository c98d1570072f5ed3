"""Arithmetic that is the same on every device, as the C library's `exp`, `log` and `rand` are not."""

from typing import Final

from .c import Key, cast, ccall, cfunc, sqrt

GOLDEN: Final = 0x9E3779B97F4A7C15


@cfunc
def scrambled(key: Key) -> Key:
    key = (key ^ key >> 30) * 0xBF58476D1CE4E5B9
    key = (key ^ key >> 27) * 0x94D049BB133111EB
    return key ^ key >> 31


@ccall
def chance_from(logit: float) -> float:
    odds = 1 + min(max(logit, -16.0), 16.0) / 65536
    for _ in range(16):
        odds *= odds
    return odds / (1 + odds)


@ccall
def logit_from(chance: float) -> float:
    odds = max(chance, 1e-7) / max(1 - chance, 1e-7)
    for _ in range(16):
        odds = sqrt(odds)
    return (odds - 1) * 65536


@cfunc
def clamped(number: int, least: int, most: int) -> int:
    return min(max(number, least), most)


class Dice:
    """SplitMix64."""

    state: Key

    def __init__(self, seed: Key) -> None:
        self.state = seed

    @ccall
    def below(self, limit: int) -> int:
        self.state += GOLDEN
        return cast(int, (scrambled(self.state) >> 32) * cast(Key, limit) >> 32)

    @ccall
    def fraction(self) -> float:
        return self.below(1 << 30) / 1073741824.0
