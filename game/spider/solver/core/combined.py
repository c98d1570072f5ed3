"""Moves that a person thinks of as one, though each takes several: a mixed sequence, and a swap of two tails.

A beam of single moves loses them, because the table looks worse halfway. suit_search.py uses them, and
fair/whole_suits.py spells them out again.
"""

from typing import Final

from .c import Array, array, cfunc, count_bits, lowest_bit
from .columns import FLOOR, KING, UNKNOWN, Board, Columns, Shift

# A sequence is coded like any other move. A swap adds this, and its size is that of the source's tail.
SWAP: Final = 1 << 12


@cfunc
def list_combined(columns: Columns, board: Board, moves: Array[int]) -> int:
    """Fills `moves`, and says how many there are.

    Spare cards cut a sequence into groups of runs. With g empty columns, a group of up to 2 ** g runs can move.
    """
    made, count = columns.made, 0
    ending = array(int, 16)  # for each rank, a bit for each column that ends in it
    for at in range(columns.across):
        ending[made[board.columns[at]].tip & 15] |= 1 << at
    room: int = 1 << count_bits(ending[0])
    swapping = array(int, 16)  # for each rank, a bit for each column whose tail on that rank can be set aside
    for source in range(columns.across):
        run = made[board.columns[source]]
        group = largest = 1
        while run.size and run.head != UNKNOWN:
            above: int = (run.head & 15) + 1
            below = made[run.below]
            goes_on: bool = below.tip & 15 == above
            for rank in range((run.tip & 15) + 1, above + 1 if goes_on else above):
                if largest <= (room if ending[rank] else room // 2):
                    swapping[rank] |= 1 << source
            group = 1 if ending[above] else group + 1
            largest = max(largest, group)
            if not goes_on or largest > room:
                break
            run = below
            targets: int = ending[(run.head & 15) + 1]
            if 2 * largest <= room and run.below != FLOOR:
                targets |= ending[0] & -ending[0]
            size: int = (run.head & 15) + 1 - (made[board.columns[source]].tip & 15)
            while targets:
                moves[count] = source << 8 | lowest_bit(targets) << 4 | size
                count += 1
                targets &= targets - 1
    return count + _list_swaps(columns, board, swapping, moves + count)


@cfunc
def _list_swaps(columns: Columns, board: Board, swapping: Array[int], moves: Array[int]) -> int:
    count = 0
    for rank in range(2, KING + 1):
        sources: int = swapping[rank]
        while sources:
            source: int = lowest_bit(sources)
            sources &= sources - 1
            size: int = rank - (columns.made[board.columns[source]].tip & 15)
            targets: int = sources
            while targets:
                moves[count] = SWAP | source << 8 | lowest_bit(targets) << 4 | size
                count += 1
                targets &= targets - 1
    return count


@cfunc
def shifted(columns: Columns, source: int, move: int, target: int) -> Shift:
    """What any move makes of its two columns."""
    size: int = move & 15
    if move < SWAP:
        return columns.shift(source, size, target)
    other_size: int = size + (columns.made[source].tip & 15) - (columns.made[target].tip & 15)
    aside = columns.shift(source, size, FLOOR)
    across = columns.shift(target, other_size, aside.source)
    return Shift(source=across.target, target=columns.shift(aside.target, size, across.source).target)
