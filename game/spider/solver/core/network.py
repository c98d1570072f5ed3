"""The model: from a plan's features, the logit of the chance of winning. It works in whole numbers alone.

The features' rows are summed into WIDE units, which feed NARROW ones. Each kind of game weighs both in its own way.
"""

from typing import Final

from .c import Array, Int8, Int16, array, cast, cfunc
from .features import AMOUNT_ROWS, AMOUNT_UNIT, AMOUNTS, GAME_KINDS, ROWS, Features
from .numbers import clamped

WIDE: Final = 128
NARROW: Final = 32
UNIT_ONE: Final = 256  # 1, in a row and in a unit
WEIGHT_ONE: Final = 1024  # and in any other weight
MOST_UNIT: Final = 8 * UNIT_ONE - 1  # with MOST_WEIGHT, this keeps every sum within 32 bits
MOST_WEIGHT: Final = 4 * WEIGHT_ONE

# After the rows, a byte each, come the other weights, two bytes each with the low one first.
NARROW_BIASES: Final = NARROW * WIDE
OUTPUTS: Final = NARROW_BIASES + NARROW
OUTPUT_SIZE: Final = WIDE + NARROW + 1
WEIGHT_COUNT: Final = OUTPUTS + GAME_KINDS * OUTPUT_SIZE
MODEL_BYTES: Final = ROWS * WIDE + 2 * WEIGHT_COUNT


class Network:
    content: bytes
    rows: Array[Int8]
    weights: Array[Int16]

    def __init__(self, content: bytes) -> None:
        if len(content) != MODEL_BYTES:
            raise ValueError(f"The model should have {MODEL_BYTES} bytes, not {len(content)}.")
        self.content = content
        self.rows = cast(Array[Int8], content)
        self.weights = cast(Array[Int16], self.rows + ROWS * WIDE)

    @cfunc
    def logit(self, features: Features) -> float:
        wide = array(Int16, WIDE)
        for at in range(features.count):
            row = self.rows + features.rows[at] * WIDE
            for unit in range(WIDE):
                wide[unit] += row[unit]
        for at in range(AMOUNTS):
            row, amount = self.rows + (AMOUNT_ROWS + at) * WIDE, clamped(features.amounts[at], -255, 255)
            for unit in range(WIDE):
                wide[unit] += cast(Int16, row[unit] * amount) // AMOUNT_UNIT
        for unit in range(WIDE):
            wide[unit] = clamped(wide[unit], 0, MOST_UNIT)
        output = self.weights + OUTPUTS + features.kind * OUTPUT_SIZE
        total = _dot(wide, output) + output[WIDE + NARROW] * UNIT_ONE
        for unit in range(NARROW):
            narrow = _dot(wide, self.weights + unit * WIDE) + self.weights[NARROW_BIASES + unit] * UNIT_ONE
            total += clamped(narrow // WEIGHT_ONE, 0, MOST_UNIT) * output[WIDE + unit]
        return cast(float, total) / (UNIT_ONE * WEIGHT_ONE)


@cfunc
def _dot(units: Array[Int16], weights: Array[Int16]) -> int:
    total = 0
    for unit in range(WIDE):
        total += units[unit] * weights[unit]
    return total
