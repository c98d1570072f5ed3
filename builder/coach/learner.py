"""Self-play and learning. It is compiled together with the core, and written like it."""

from typing import Any, Final

from spider.solver.core.c import (
    Array,
    Float32,
    Int8,
    Int16,
    Key,
    Struct,
    array,
    cast,
    cfunc,
    free,
    sizeof,
    sqrt,
    zeroed,
)
from spider.solver.core.features import AMOUNT_ROWS, AMOUNT_UNIT, AMOUNTS, MOST_FEATURES, ROWS, Features
from spider.solver.core.network import (
    MODEL_BYTES,
    MOST_WEIGHT,
    NARROW,
    NARROW_BIASES,
    OUTPUT_SIZE,
    OUTPUTS,
    UNIT_ONE,
    WEIGHT_COUNT,
    WEIGHT_ONE,
    WIDE,
    Network,
)
from spider.solver.core.numbers import Dice, chance_from, clamped
from spider.solver.core.planner import MOST_DRAWS, Planner

ROW_WEIGHTS: Final = ROWS * WIDE
PARAMETERS: Final = ROW_WEIGHTS + WEIGHT_COUNT
MOST_PLANS: Final = 64  # in a game: one for each hidden card, run and deal
DEAL_TRIES: Final = 3  # most of the luck is in the deals, and a mean has less of it


class Sample(Struct):
    rows = array(Int16, MOST_FEATURES)
    count: int
    amounts = array(Float32, AMOUNTS)
    kind: int
    target: Float32


class Learner:
    """The model in floating point, its running average, and the latest positions that were played."""

    weights: Array[Float32]
    average: Array[Float32]
    uses = array(Float32, ROWS)  # how often each row has been seen
    samples: Array[Sample]
    room: int
    added: int
    dice: Dice
    wide = array(Float32, WIDE)
    narrow = array(Float32, NARROW)

    def __init__(self, seed: Key, room: int) -> None:
        self.dice, self.room = Dice(seed), room
        self.samples = cast(Array[Sample], zeroed(room * sizeof(Sample)))
        self.weights = cast(Array[Float32], zeroed(PARAMETERS * sizeof(Float32)))
        self.average = cast(Array[Float32], zeroed(PARAMETERS * sizeof(Float32)))
        self._scatter(0, AMOUNT_ROWS * WIDE, 0.01)
        self._scatter(AMOUNT_ROWS * WIDE, AMOUNTS * WIDE, 0.15)
        self._scatter(ROW_WEIGHTS, NARROW_BIASES, 0.2)
        self._scatter(ROW_WEIGHTS + OUTPUTS, WIDE, 0.12)
        self._scatter(ROW_WEIGHTS + OUTPUTS + WIDE, NARROW, 0.3)
        for at in range(ROW_WEIGHTS + OUTPUTS + OUTPUT_SIZE, PARAMETERS):
            self.weights[at] = self.weights[at - OUTPUT_SIZE]
        for at in range(PARAMETERS):
            self.average[at] = self.weights[at]

    def __dealloc__(self) -> None:
        free(self.samples)
        free(self.weights)
        free(self.average)

    def start_from(self, network: Network) -> None:
        for at in range(ROW_WEIGHTS):
            self.weights[at] = cast(float, network.rows[at]) / UNIT_ONE
        for at in range(WEIGHT_COUNT):
            self.weights[ROW_WEIGHTS + at] = cast(float, network.weights[at]) / WEIGHT_ONE
        self.blend(1)

    def play(self, planner: Planner, other: Planner, memory: float, sure: float, careless: float) -> Any:
        """Plays on from where the planner looks, drawing each card as it turns, and keeps the game's positions.

        Their targets are TD(λ) returns with λ = `memory`. The game stops early once its logit is beyond ±`sure`.
        A `careless` share of the plans are picked at random, so that the model knows poor plans and untidy tables.
        Returns the result, or the last chance, and the number of positions.
        """
        expected = array(float, MOST_PLANS)  # after each plan, the mean chance over the draws that were tried
        met = array(float, MOST_PLANS)  # and the chance after the draw that was played on
        is_best = array(bool, MOST_PLANS)
        count, logit = 0, planner.search()
        while planner.best_count and abs(logit) <= sure and not planner.wins(planner.best[0]):
            plan = self.dice.below(planner.plan_count) if self.dice.fraction() < careless else planner.best[0]
            is_best[count] = plan == planner.best[0]
            planner.describe(plan)
            self._keep(planner.features)
            tries = DEAL_TRIES if planner.plans[plan].dealing else 1
            for _ in range(tries):
                logit = self._reply(planner, plan, other)
                expected[count] += chance_from(logit) / tries
            met[count] = chance_from(logit)
            count += 1
            planner, other = other, planner
        target = chance_from(logit)
        for back in range(1, count + 1):
            target = expected[count - back] + memory * (target - met[count - back])
            self.samples[(self.added - back) % self.room].target = target
            if not is_best[count - back]:  # the plan before it is not to blame for what followed
                target = met[max(count - back - 1, 0)]
        return chance_from(logit), count

    def learn(self, steps: int, rate: float) -> None:
        """Stochastic gradient descent on positions picked at random."""
        for _ in range(steps):
            self._step(self.samples + self.dice.below(min(self.added, self.room)), rate)

    def blend(self, share: float) -> None:
        """Moves the average towards the present weights. It is much less noisy than they are, so it is what plays."""
        for at in range(PARAMETERS):
            self.average[at] += cast(Float32, share) * (self.weights[at] - self.average[at])

    def quantised(self) -> bytes:
        content = bytearray(MODEL_BYTES)
        rows = cast(Array[Int8], content)
        weights = cast(Array[Int16], rows + ROW_WEIGHTS)
        for at in range(ROW_WEIGHTS):
            rows[at] = _rounded(self.average[at] * UNIT_ONE, 127)
        for at in range(WEIGHT_COUNT):
            weights[at] = _rounded(self.average[ROW_WEIGHTS + at] * WEIGHT_ONE, MOST_WEIGHT)
        return bytes(content)

    @cfunc
    def _reply(self, planner: Planner, plan: int, other: Planner) -> float:
        draws = array(float, MOST_DRAWS)
        for at in range(MOST_DRAWS):
            draws[at] = self.dice.fraction()
        other.follow(planner, planner.outcome(plan, draws))
        return other.search()

    @cfunc
    def _scatter(self, start: int, count: int, spread: float) -> None:
        for at in range(start, start + count):
            self.weights[at] = (2 * self.dice.fraction() - 1) * spread

    @cfunc
    def _keep(self, features: Features) -> None:
        sample = self.samples + self.added % self.room
        self.added += 1
        sample[0].count, sample[0].kind = features.count, features.kind
        for at in range(features.count):
            sample[0].rows[at] = features.rows[at]
            self.uses[features.rows[at]] += 1
        for at in range(AMOUNTS):
            sample[0].amounts[at] = cast(float, clamped(features.amounts[at], -255, 255)) / AMOUNT_UNIT
            self.uses[AMOUNT_ROWS + at] += 1

    @cfunc
    def _forward(self, sample: Array[Sample]) -> float:
        wide = array(Float32, WIDE)
        for at in range(sample[0].count):
            row = self.weights + sample[0].rows[at] * WIDE
            for unit in range(WIDE):
                wide[unit] += row[unit]
        for at in range(AMOUNTS):
            _add_scaled(wide, self.weights + (AMOUNT_ROWS + at) * WIDE, sample[0].amounts[at])
        for unit in range(WIDE):
            self.wide[unit] = min(max(wide[unit], 0), 8)
        upper = self.weights + ROW_WEIGHTS
        output = upper + OUTPUTS + sample[0].kind * OUTPUT_SIZE
        logit = _product(self.wide, output) + output[WIDE + NARROW]
        for unit in range(NARROW):
            self.narrow[unit] = min(max(_product(self.wide, upper + unit * WIDE) + upper[NARROW_BIASES + unit], 0), 8)
            logit += self.narrow[unit] * output[WIDE + unit]
        return logit

    @cfunc
    def _step(self, sample: Array[Sample], rate: float) -> None:
        push: Float32 = (sample[0].target - chance_from(self._forward(sample))) * rate
        upper = self.weights + ROW_WEIGHTS
        output = upper + OUTPUTS + sample[0].kind * OUTPUT_SIZE
        back = array(Float32, WIDE)
        _add_scaled(back, output, push)
        _add_scaled(output, self.wide, 0.3 * push)
        output[WIDE + NARROW] += push
        for unit in range(NARROW):
            if 0 < self.narrow[unit] < 8:
                share = push * output[WIDE + unit]
                output[WIDE + unit] += 0.3 * push * self.narrow[unit]
                upper[NARROW_BIASES + unit] += share
                _add_scaled(back, upper + unit * WIDE, share)
                _add_scaled(upper + unit * WIDE, self.wide, share)
        for unit in range(WIDE):
            back[unit] = back[unit] if 0 < self.wide[unit] < 8 else 0
        # A common row learns more slowly than a rare one, as with AdaGrad.
        for at in range(sample[0].count):
            row = sample[0].rows[at]
            _add_scaled(self.weights + row * WIDE, back, 0.3 / sqrt(0.02 + self.uses[row] / self.added))
        for at in range(AMOUNTS):
            weights = self.weights + (AMOUNT_ROWS + at) * WIDE
            _add_scaled(weights, back, 0.3 * sample[0].amounts[at])
            for unit in range(WIDE):
                weights[unit] = min(max(weights[unit], -0.49), 0.49)


@cfunc
def _rounded(number: float, most: int) -> int:
    return clamped(cast(int, number + (0.5 if number > 0 else -0.5)), -most, most)


@cfunc
def _add_scaled(total: Array[Float32], units: Array[Float32], scale: Float32) -> None:
    for unit in range(WIDE):
        total[unit] += units[unit] * scale


@cfunc
def _product(one: Array[Float32], other: Array[Float32]) -> Float32:
    """Summed in eight lanes, so that vector instructions give the same result as plain ones."""
    lanes = array(Float32, 8)
    for block in range(WIDE // 8):
        for lane in range(8):
            lanes[lane] += one[block * 8 + lane] * other[block * 8 + lane]
    return lanes[0] + lanes[1] + lanes[2] + lanes[3] + lanes[4] + lanes[5] + lanes[6] + lanes[7]
