"""Makes model.bin and calibration.txt: `python -m spider.builder.coach.train`."""

import argparse
import hashlib
from pathlib import Path

from spider.rules.deals import Deal
from spider.rules.game import Game
from spider.rules.variants import VARIANTS, Variant
from spider.solver.fair import model
from spider.solver.fair.analysis import PlanSearch
from spider.solver.fair.visible import masked
from spider.solver.task import finish

from . import calibrate, selfplay
from .tables import write_table

REPORT_EVERY = 50  # rounds. The model is saved as often


def behaviour() -> str:
    """A hash of how the hints judge some plans. It moves with the model, its features, the beam and its weights."""
    judged = []
    for variant in VARIANTS[::5]:
        game = Game(Deal(variant, 1))
        for _ in range(12):
            search = PlanSearch(masked(game.position), "full")
            finish(search.search())
            plans = finish(search.best(1))
            judged.append([round(logit, 6) for logit in search.logits.values()])
            for play in plans[0].plays if plans else ():
                game.act(play)
    return hashlib.sha256(repr(judged).encode()).hexdigest()[:16]


def train(seed: int, afresh: bool) -> None:
    path, won = Path(model.MODEL_PATH), 0.0
    for done, (content, shares) in enumerate(selfplay.models(seed, None if afresh else path.read_bytes()), 1):
        won += shares[Variant(suits=4)] / REPORT_EVERY
        if done % REPORT_EVERY == 0:
            print(f"Round {done}: self-play wins {won:.1%} at four suits", flush=True)
            path.write_bytes(content)
            won = 0.0


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the coach's model by self-play, and calibrate it.")
    parser.add_argument("--seed", type=int, default=1, help="default: 1")
    parser.add_argument("--afresh", action="store_true", help="begin with random weights, not the present model")
    parser.add_argument("--calibrate-only", action="store_true", help="keep the model; for a change to the hints alone")
    arguments = parser.parse_args()
    if not arguments.calibrate_only:
        train(arguments.seed, arguments.afresh)
    rows = {}
    for variant, factors in calibrate.calibrations():
        rows[variant.id] = " ".join(f"{factor:g}" for factor in factors)
        print(variant.id, rows[variant.id], flush=True)
    comment = "Made by builder/coach/train.py. The factors of the terms in model.py, and what they were fitted to."
    write_table("calibration", comment, {"behaviour": behaviour(), **rows})


if __name__ == "__main__":
    main()
