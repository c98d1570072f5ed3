"""The moves on a board, for every search. A move is coded as `source << 8 | target << 4 | size`, and a deal as 0."""

from typing import Final

from .c import Array, Key, array, cast, cfunc, lowest_bit
from .columns import FLOOR, UNKNOWN, Board, Columns

DEALT: Final = 0
MOST_MOVES: Final = 1200  # 10 columns, 13 sizes and 9 targets

# Which moves are wanted. All but the last try one gap only, and never move a whole column to it.
USEFUL: Final = 0  # whole runs, and a part of one only to build a longer run
FILLING: Final = 1  # anything, into a gap
DISTINCT: Final = 2  # all, when the order of the columns no longer matters
EVERY: Final = 3


@cfunc
def list_moves(columns: Columns, board: Board, wanted: int, moves: Array[int]) -> int:
    """Fills `moves`, and says how many there are."""
    made, count = columns.made, 0
    ending = array(int, 16)  # for each rank, a bit for each column that ends in it
    tips: Key = 0  # a bit for each face that ends a column
    for at in range(columns.across):
        ending[made[board.columns[at]].tip & 15] |= 1 << at
        tips |= cast(Key, 1) << made[board.columns[at]].tip
    gaps = ending[0] if wanted == EVERY else ending[0] & -ending[0]
    # Most columns have no move. Finding them without a branch saves a third of the time.
    sources: int = 0
    splitting: int = 0 if wanted == USEFUL else -1
    for at in range(columns.across):
        run = made[board.columns[at]]
        splitting |= (tips >> run.tip & (1 << run.size) - 2 != 0) << at
        sources |= (ending[(run.head & 15) + 1 & 15] | gaps | run.chained != 0) << at
    sources = (sources | splitting) & (1 << columns.across) - 1 & ~ending[0] & ~ending[UNKNOWN]
    while sources:
        source = lowest_bit(sources)
        sources &= sources - 1
        run, above = made[board.columns[source]], 0
        while True:
            for size in range(1 if splitting >> source & 1 else run.size, run.size + 1):
                targets = 0 if wanted == FILLING else ending[(run.tip & 15) + size]
                if size < run.size and wanted == USEFUL:
                    targets = 0 if above else _longer(columns, board, targets, run.tip + size, run.head)
                elif size < run.size or run.below != FLOOR or wanted == EVERY:
                    targets |= gaps
                while targets:
                    moves[count] = source << 8 | lowest_bit(targets) << 4 | above + size
                    count += 1
                    targets &= targets - 1
            if not run.chained:
                break
            above += run.size
            run = made[run.below]
    return count


@cfunc
def _longer(columns: Columns, board: Board, targets: int, tip: int, head: int) -> int:
    """Those of the targets whose run ends in `tip` and begins above `head`."""
    kept = 0
    while targets:
        run = columns.made[board.columns[lowest_bit(targets)]]
        if run.tip == tip and run.head > head:
            kept |= targets & -targets
        targets &= targets - 1
    return kept


@cfunc
def may_deal(columns: Columns, board: Board, onto_gaps: bool) -> bool:
    return onto_gaps or not columns.gaps(board) or columns.cards(board) < columns.across
