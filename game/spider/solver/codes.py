"""Plays as the core writes them: `source << 8 | target << 4 | size`, and 0 for a deal."""

from collections.abc import Iterable

from spider.rules.actions import DEAL, Move, Play

# As in core/combined.py: the mark of a swap, and which moves a planner makes besides single ones.
SWAP = 1 << 12
SINGLE, JOINING, ALL_SWAPS = range(3)


def encoded(plays: Iterable[Play]) -> list[int]:
    return [play.source << 8 | play.target << 4 | play.size if isinstance(play, Move) else 0 for play in plays]


def decoded(codes: Iterable[int]) -> tuple[Play, ...]:
    return tuple(Move(code >> 8, code >> 4 & 15, code & 15) if code else DEAL for code in codes)
