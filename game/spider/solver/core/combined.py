"""Moves that a person thinks of as one, though each takes several: a mixed sequence, and a swap of two tails.

A beam of single moves loses them, because the table looks worse halfway. fair/spelling.py turns them into single moves.
"""

from typing import Final

from .c import Array, Int16, array, cfunc, count_bits, lowest_bit
from .columns import FLOOR, KING, UNKNOWN, Board, Columns, Shift

# A sequence is coded like any other move. A swap adds this, and its size is that of the source's tail.
SWAP: Final = 1 << 12
MOVE_BITS: Final = 13

# Which moves a search makes, besides single ones.
SINGLE: Final = 0  # none
JOINING: Final = 1  # sequences, and the swaps that put a tail on its own suit
ALL_SWAPS: Final = 2  # sequences and every swap


@cfunc
def list_combined(columns: Columns, board: Board, wanted: int, moves: Array[int]) -> int:
    """Fills `moves`, and says how many there are.

    Spare cards cut a sequence into groups of runs. With g empty columns, a group of up to 2 ** g runs can move.
    """
    if wanted == SINGLE or columns.relaxed:  # the relaxed rule makes a sequence a single move
        return 0
    made, count = columns.made, 0
    ending = array(int, 16)  # for each rank, a bit for each column that ends in it
    for at in range(columns.across):
        ending[made[board.columns[at]].tip & 15] |= 1 << at
    room: int = 1 << count_bits(ending[0])
    # For each face, a bit for each column with a tail that can be set aside.
    bearing = array(Int16, 64)  # the tail lies on that face
    wanting = array(Int16, 64)  # it belongs on that face, but lies on another suit
    ranks: int = 0  # a bit for each rank that some tail wants
    for source in range(columns.across):
        run = made + board.columns[source]
        tip: int = run[0].tip & 15
        group = largest = 1
        while run[0].size and run[0].head != UNKNOWN:
            above: int = (run[0].head & 15) + 1
            below = made + run[0].below
            for face in range(run[0].tip + 1, run[0].head + 1):
                if largest <= (room if ending[face & 15] else room // 2):
                    bearing[face] |= 1 << source
            if below[0].tip & 15 != above:
                break
            if largest <= (room if ending[above] else room // 2):
                bearing[below[0].tip] |= 1 << source
                wanting[run[0].head + 1] |= 1 << source
                ranks |= 1 << above
            group = 1 if ending[above] else group + 1
            largest = max(largest, group)
            if largest > room:
                break
            run = below
            targets: int = ending[(run[0].head & 15) + 1]
            if 2 * largest <= room and run[0].below != FLOOR:
                targets |= ending[0] & -ending[0]
            count += _list_each(source << 8 | (run[0].head & 15) + 1 - tip, targets, moves + count)
    if wanted == ALL_SWAPS:
        return count + _list_all_swaps(columns, board, bearing, moves + count)
    while ranks:
        for face in range(lowest_bit(ranks), 64, 16):
            count += _list_swaps(columns, board, face & 15, wanting[face], bearing[face], moves + count)
        ranks &= ranks - 1
    return count


@cfunc
def _list_all_swaps(columns: Columns, board: Board, bearing: Array[Int16], moves: Array[int]) -> int:
    count = 0
    for rank in range(2, KING + 1):
        others: int = bearing[rank] | bearing[rank + 16] | bearing[rank + 32] | bearing[rank + 48]
        while others:
            one: int = others & -others
            others -= one
            count += _list_swaps(columns, board, rank, one, others, moves + count)
    return count


@cfunc
def _list_swaps(columns: Columns, board: Board, rank: int, sources: int, targets: int, moves: Array[int]) -> int:
    """Of the tails that lie on a rank. `sources` and `targets` have a bit for each column."""
    count = 0
    while sources:
        source: int = lowest_bit(sources)
        sources &= sources - 1
        size: int = rank - (columns.made[board.columns[source]].tip & 15)
        count += _list_each(SWAP | source << 8 | size, targets, moves + count)
    return count


@cfunc
def _list_each(move: int, targets: int, moves: Array[int]) -> int:
    count = 0
    while targets:
        moves[count] = move | lowest_bit(targets) << 4
        count += 1
        targets &= targets - 1
    return count


@cfunc
def single_moves(columns: Columns, source: int, move: int, target: int) -> int:
    """About how many a move takes. Each run but the first of a tail is set aside and then fetched back."""
    size: int = move & 15
    there: int = 2 * _runs(columns, source, size) - 1
    if move < SWAP:
        return 1 if columns.relaxed else there
    back: int = 2 * _runs(columns, target, _other_size(columns, source, size, target)) - 1
    return there + back + min(there, back)


@cfunc
def _runs(columns: Columns, column: int, size: int) -> int:
    count = 0
    while size > 0:
        size -= columns.made[column].size
        column = columns.made[column].below
        count += 1
    return count


@cfunc
def _other_size(columns: Columns, source: int, size: int, target: int) -> int:
    return size + (columns.made[source].tip & 15) - (columns.made[target].tip & 15)


@cfunc
def shifted(columns: Columns, source: int, move: int, target: int) -> Shift:
    """What any move makes of its two columns."""
    size: int = move & 15
    if move < SWAP:
        return columns.shift(source, size, target)
    other_size = _other_size(columns, source, size, target)
    across = columns.shift(source, size, _without(columns, target, other_size))
    return Shift(source=columns.shift(target, other_size, across.source).target, target=across.target)


@cfunc
def _without(columns: Columns, column: int, size: int) -> int:
    """A column less its last cards, which lie on a face-up card."""
    while size >= columns.made[column].size:
        size -= columns.made[column].size
        column = columns.made[column].below
    run = columns.made[column]
    return columns.laid(run.below, run.head, run.size - size) if size else column
