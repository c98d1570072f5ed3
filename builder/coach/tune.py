"""Fits weights.txt by self-play: `python -m spider.builder.coach.tune ROW [--pairs N]`.

It is an evolution strategy, and starts from the row as it stands. Each deal is played twice, with the weights
pushed at random one way and then the opposite way, and the weights take a small step towards the side that did
better. The new row is the average of the later steps. Everything is seeded, so a run repeats.
"""

import argparse
import random
import zlib
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from spider.rules.actions import DEAL
from spider.rules.deals import Deal
from spider.rules.position import Position
from spider.rules.variants import Variant
from spider.solver.codes import JOINING
from spider.solver.data_files import read_table
from spider.solver.fair.model import MODEL_PATH, SearchLimits
from spider.solver.fair.visible import masked, unseen
from spider.solver.task import Effort, finish
from spider.solver.weights import fitted, hint_weights, kind_of, shaken, traits
from spider.solver.winning.shortest import short_line
from spider.solver.winning.stages import sweep

from .compiled import training_core
from .tables import write_table

FIRST_NUMBER = 2_000_000_000  # far from the deals that are measured and shipped

# How far to push each weight.
SPREADS = {
    "hidden": 3, "card": 0.5, "length": 0.03, "base": 2, "base_rank": 0.25, "base_king": 2.5, "cover": 2,
    "step": 1, "step_rank": 0.15, "break_any": 1.5, "break_up": 1, "break_rank": 0.2, "break_near": 1.5, "king": 2,
    "scarce": 0.4, "buried": 0.7, "deep": 0.08, "ace_tip": 1.2, "suited_tip": 15, "turned": 2.5, "gap": 3,
    "ease": 4, "dig": 3, "ease_hidden": 0.1, "ease_step": 0.08, "ease_break": 0.08, "ease_king": 0.12,
    "move": 0.1, "commit": 0.15, "gap1": 4, "gap2": 4, "gap3": 4, "fit_turn": 6, "fit_deal": 8, "deal": 6,
}  # fmt: skip
# A search that sees every card has no use for these.
BLIND_ONLY = (
    "cover", "scarce", "suited_tip", "turned", "commit", "gap1", "gap2", "gap3", "fit_turn", "fit_deal", "deal",
)  # fmt: skip
BY_COST: SearchLimits = {
    "width": 16,
    "combined": JOINING,
    "patience": 4,
    "budget": 300,
    "judged": 1,
    "cost_penalty": 1000,
    "move_penalty": 0,
}


# The players' beams are narrower than in real play, to get through more games.
def hinted(opening: Position, row: Sequence[float]) -> float:
    """Plays by cost alone. A loss earns something for how far it got, which steadies the fit where wins are rare."""
    core, variant, view = training_core(), opening.variant, masked(opening)
    weights = hint_weights(variant, tuple(row))
    planner, other = (core.Planner(variant, kind_of(variant), weights, _network(), BY_COST) for _ in range(2))
    planner.look_at(view, unseen(view))
    moves, cards, hidden = core.play_out(planner, other, zlib.crc32(repr(opening.stock).encode()))
    if cards:
        return float(0.3 * (1 - hidden / sum(opening.hidden)) ** 2 + 0.2 * (1 - cards / (13 * variant.runs)))
    return float(1 - 0.0005 * (moves - 100))


@cache
def _network() -> object:
    return training_core().Network(Path(MODEL_PATH).read_bytes())


def swept(opening: Position, row: Sequence[float]) -> float:
    line = finish(sweep(opening, shaken(row, 0), 16 if opening.variant.suits == 4 else 4, Effort(100_000)))
    return 1 - 0.0005 * (len(line) - 100) if line else 0.0


def shortened(opening: Position, row: Sequence[float]) -> float:
    line = finish(short_line(opening, shaken(row, 0), 8, Effort(20_000)))
    return 1 - min(len(line) - line.count(DEAL) - 80, 35) / 35 if line else 0.0


class Fitting(NamedTuple):
    player: Callable[[Position, Sequence[float]], float]
    suits: int
    pairs: int
    rate: float


FITTINGS = {
    **{f"hint-{suits}": Fitting(hinted, suits, 100_000, 0.005) for suits in (1, 2, 4)},
    **{f"solve-{suits}": Fitting(swept, suits, 20_000, 0.01) for suits in (1, 2, 4)},
    "short": Fitting(shortened, 1, 3_000, 0.15),
}


def bounded(row: Sequence[float]) -> list[float]:
    """A factor stays a factor, and a move is never free."""
    return [
        min(max(weight, 0), 1) if name.startswith("ease_") else max(weight, 0.07) if name == "move" else weight
        for name, weight in zip(traits() * 2, row, strict=False)
    ]


def push(dice: random.Random, blind: bool) -> list[float]:
    spreads = [SPREADS[name] if blind or name not in BLIND_ONLY else 0 for name in traits()]
    both = [dice.gauss(0, spread) for spread in spreads]
    if not blind:
        return both
    # The early and the late weights mostly move together.
    apart = [dice.gauss(0, 0.8 * spread) for spread in spreads]
    return [a + b for a, b in zip(both, apart, strict=True)] + [a - b for a, b in zip(both, apart, strict=True)]


def fit(fitting: Fitting, row: Sequence[float]) -> list[float]:
    dice = random.Random(str(list(row)))  # so that a second run meets new deals
    sums, counted, earned = [0.0] * len(row), 0, 0.0
    for pair in range(1, fitting.pairs + 1):
        opening = Deal(Variant(suits=fitting.suits), FIRST_NUMBER + dice.randrange(1_000_000_000)).opening()
        pushes = push(dice, blind=fitting.player is hinted)
        up, down = (fitting.player(opening, _moved(row, pushes, sign)) for sign in (1, -1))
        row = _moved(row, pushes, fitting.rate * (1 - 0.7 * pair / fitting.pairs) * (up - down))
        if 3 * pair > 2 * fitting.pairs:
            sums, counted = [total + weight for total, weight in zip(sums, row, strict=True)], counted + 1
        earned += up + down
        if pair % 500 == 0:
            print(f"{pair:,} pairs: the latest 1,000 games earned {earned / 1000:.3f} each", flush=True)
            earned = 0.0
    return [round(total / counted, 3) for total in sums]


def _moved(row: Sequence[float], pushes: Sequence[float], step: float) -> list[float]:
    return bounded([weight + step * each for weight, each in zip(row, pushes, strict=True)])


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit a row of the coach's weights by self-play.")
    parser.add_argument("row", choices=FITTINGS)
    parser.add_argument("--pairs", type=int, metavar="N", help="how many pairs of games to play")
    arguments = parser.parse_args()
    fitting = FITTINGS[arguments.row]
    if arguments.pairs is not None:
        if arguments.pairs < 1:
            parser.error("--pairs needs a number from 1 up")
        fitting = fitting._replace(pairs=arguments.pairs)
    row = " ".join(f"{weight:g}" for weight in fit(fitting, fitted(arguments.row)))
    comment = "Made by builder/coach/tune.py. core/traits.py explains the traits."
    write_table("weights", comment, {**read_table("weights"), arguments.row: row})


if __name__ == "__main__":
    main()
