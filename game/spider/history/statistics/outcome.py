"""As much of a game that counts as the statistics need."""

from typing import NamedTuple


class Outcome(NamedTuple):
    """Its fields are named as in a record."""

    at: int  # as `Record.played_at` gives it
    id: str
    is_win: bool
    marks: str
    score: int
    moves: int
    undos: int
    seconds: int
    seconds_in_all: int
    final_accuracy: int | None
