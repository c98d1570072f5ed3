"""Compiles and calls twin.cpp. Only tuning needs it, and with it a C++ compiler."""

import ctypes
import subprocess
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from spider.rules.cards import face
from spider.rules.position import Position


class Outcome(NamedTuple):
    won: int
    moves: int
    hidden: int
    runs: int
    positions: int


@cache
def _library() -> ctypes.CDLL:
    source = Path(__file__).with_suffix(".cpp")
    with tempfile.TemporaryDirectory() as folder:
        built = f"{folder}/twin.so"
        # A fused multiply-add would round differently from Python.
        flags = ["-std=c++17", "-O2", "-ffp-contract=off", "-shared", "-fPIC"]
        subprocess.run(["c++", *flags, "-o", built, source], check=True)
        return ctypes.CDLL(built)


def play(player: str, opening: Position, weights: Sequence[float], reach: tuple[int, int, int]) -> Outcome:
    """`player` is follow_hints or sweep; `reach` is the beam's width, its patience and a plan's budget."""
    variant, columns, _, stock, _ = opening
    cards = [face(card) for pile in (*columns, stock) for card in pile]
    deal = [len(columns), variant.relaxed, variant.gaps, len(stock), *map(len, columns), *cards]
    result = (ctypes.c_int * len(Outcome._fields))()
    entry = getattr(_library(), player)
    entry((ctypes.c_int * len(deal))(*deal), (ctypes.c_double * len(weights))(*weights), *reach, result)
    return Outcome(*result)
