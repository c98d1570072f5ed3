"""Cuts a game into the stretches between one new card and the next."""

from collections.abc import Sequence
from typing import NamedTuple

from spider.rules.actions import Play
from spider.rules.position import Position
from spider.rules.unknown import unnamed

from .visible import masked, progressed


class Leg(NamedTuple):
    """The plays from one progress to the next. The last leg of a game makes none, and may be empty."""

    start: int  # how many plays of the line come before it
    view: Position  # masked
    plays: tuple[Play, ...]


# Legs that finish runs, and then one that shows a new card or ends the game. No luck lies between them.
Stretch = tuple[Leg, ...]


def stretches_of(positions: Sequence[Position], line: Sequence[Play]) -> list[Stretch]:
    """`line[n]` leads from `positions[n]` to the next."""
    stretches: list[Stretch] = []
    legs: list[Leg] = []
    start = 0
    for end in range(1, len(line) + 1):
        if progressed(positions[start], positions[end]):
            legs.append(Leg(start, masked(positions[start]), tuple(line[start:end])))
            if shows_cards(positions[start], positions[end]):
                stretches.append(tuple(legs))
                legs = []
            start = end
    if not unnamed(positions[start]):  # nothing can be said of a table until its cards have their names
        legs.append(Leg(start, masked(positions[start]), tuple(line[start:])))
    return [*stretches, tuple(legs)] if legs else stretches


def shows_cards(before: Position, after: Position) -> bool:
    return before.hidden != after.hidden or len(before.stock) != len(after.stock)


def shape(view: Position) -> object:
    """Equal for masked positions that differ only in the order of their columns."""
    return sorted(zip(view.hidden, view.columns, strict=True)), len(view.stock)
