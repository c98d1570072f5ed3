"""Fits weights.txt by self-play: `python -m builder.coach.tune [ROW ...]`.

It is an evolution strategy. Each deal is played twice, with the weights pushed at random one way and then the
opposite way, and the weights take a small step towards the side that did better. A row is the average of the
later steps. Everything is seeded, so a run repeats.
"""

import argparse
import random
from collections.abc import Sequence
from typing import NamedTuple

from spider.rules.deals import Deal
from spider.rules.variants import Variant
from spider.solver.tables import read_table
from spider.solver.weights import Weights

from .tables import write_table
from .twin import Outcome, play

FIRST_NUMBER = 2_000_000_000  # far from the deals that are measured and shipped

# For each weight: a first guess, and how far to push it.
GUESSES = {
    "hidden": (16, 3), "card": (1, 0.5), "length": (0.03, 0.03),
    "base": (8, 2), "base_rank": (-0.2, 0.25), "base_king": (3, 2.5), "cover": (8, 2),
    "step": (5, 1), "step_rank": (0, 0.15),
    "rift": (10, 1.5), "rift_up": (0, 1), "rift_rank": (0, 0.2), "rift_near": (0, 1.5), "king": (2, 2),
    "scarce": (0, 0.4), "buried": (0, 0.7), "deep": (0, 0.08),
    "ace_tip": (1, 1.2), "suited_tip": (5, 15), "turned": (0, 2.5), "gap": (0, 3),
    "ease": (14, 4), "dig": (5, 3),
    "ease_hidden": (0.6, 0.1), "ease_step": (0.75, 0.08), "ease_rift": (0.55, 0.08), "ease_king": (0.3, 0.12),
    "move": (0.15, 0.1), "commit": (0.2, 0.15),
    "gap1": (12, 4), "gap2": (3, 4), "gap3": (0, 4), "fit_turn": (10, 6), "fit_deal": (10, 8), "deal": (5, 6),
}  # fmt: skip
# The solver sees every card, so it has no use for these.
BLIND_ONLY = (
    "cover",
    "scarce",
    "suited_tip",
    "turned",
    "commit",
    "gap1",
    "gap2",
    "gap3",
    "fit_turn",
    "fit_deal",
    "deal",
)


class Lesson(NamedTuple):
    row: str
    start: str | None  # the row to start from, or the first guess
    variant: Variant
    reach: tuple[int, int, int]  # narrower than in real play, to get through more games
    pairs: int
    rate: float
    per_move: float = 0.0005  # what a move takes off a win
    retries: int = 0  # where losses are rare, a deal that was lost is played again this often


LESSONS: tuple[Lesson, ...] = ()


def reward(outcome: Outcome, lesson: Lesson) -> float:
    """A loss earns something for how far it got, which steadies the fit where wins are rare."""
    if outcome.won:
        return 1 - lesson.per_move * (outcome.moves - 100)
    heights = lesson.variant.heights
    return 0.3 * (1 - outcome.hidden / (sum(heights) - len(heights))) ** 2 + 0.2 * outcome.runs / lesson.variant.runs


def bounded(row: Sequence[float]) -> list[float]:
    """A factor stays a factor, and a move is never free."""
    return [
        min(max(weight, 0), 1) if name.startswith("ease_") else max(weight, 0.07) if name == "move" else weight
        for name, weight in zip(Weights._fields * 2, row, strict=False)
    ]


def first_guess(blind: bool) -> list[float]:
    if blind:
        return [GUESSES[name][0] for name in Weights._fields] * 2
    changed = {"hidden": 5, "step": 8, **dict.fromkeys(BLIND_ONLY, 0)}
    return [changed.get(name, GUESSES[name][0]) for name in Weights._fields]


def push(dice: random.Random, blind: bool) -> list[float]:
    spreads = [GUESSES[name][1] if blind or name not in BLIND_ONLY else 0 for name in Weights._fields]
    both = [dice.gauss(0, spread) for spread in spreads]
    if not blind:
        return both
    # The early and the late weights mostly move together.
    apart = [dice.gauss(0, 0.8 * spread) for spread in spreads]
    return [a + b for a, b in zip(both, apart, strict=True)] + [a - b for a, b in zip(both, apart, strict=True)]


def fit(lesson: Lesson, row: list[float], seed: str) -> list[float]:
    blind, dice = lesson.row.startswith("hint"), random.Random(seed)
    player = "follow_hints" if blind else "sweep"
    late: list[list[float]] = []
    again = wins = 0
    for pair in range(1, lesson.pairs + 1):
        if not again:
            opening = Deal(lesson.variant, FIRST_NUMBER + dice.randrange(1_000_000_000)).opening()
        pushes = push(dice, blind)
        up, down = (
            play(player, opening, bounded([w + sign * p for w, p in zip(row, pushes, strict=True)]), lesson.reach)
            for sign in (1, -1)
        )
        again = again - 1 if again else 0 if up.won and down.won else lesson.retries
        step = lesson.rate * (1 - 0.7 * pair / lesson.pairs) * (reward(up, lesson) - reward(down, lesson))
        row = bounded([w + step * p for w, p in zip(row, pushes, strict=True)])
        if 3 * pair > 2 * lesson.pairs and pair % 20 == 0:
            late.append(row)
        wins += up.won + down.won
        if pair % 2500 == 0:
            print(f"{lesson.row}: {pair} pairs, {wins / 5000:.1%} of the latest won", flush=True)
            wins = 0
    return [round(sum(column) / len(late), 3) for column in zip(*late, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the coach's weights by self-play. Needs a C++ compiler.")
    names = list(dict.fromkeys(lesson.row for lesson in LESSONS))
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"from {', '.join(names)}; all if none is given")
    wanted = parser.parse_args().rows or names
    if unknown := set(wanted) - set(names):
        parser.error(f"there is no row called {min(unknown)}")
    for lesson in LESSONS:
        if lesson.row in wanted:
            learn(lesson)


def learn(lesson: Lesson) -> None:
    if lesson.start:
        row = list(map(float, read_table("weights")[lesson.start].split()))
    else:
        row = first_guess(lesson.row.startswith("hint"))
    row = fit(lesson, row, f"{lesson.row} {lesson.pairs}")
    rows = {**read_table("weights"), lesson.row: " ".join(f"{weight:g}" for weight in row)}
    write_table("weights", "Made by builder/coach/tune.py, in the order of weights.py.", dict(sorted(rows.items())))


if __name__ == "__main__":
    main()
