"""Trains the model by self-play. Everything is seeded, so a run repeats."""

from collections.abc import Iterator

from spider.rules.deals import Deal
from spider.rules.variants import VARIANTS, Variant
from spider.solver.codes import JOINING
from spider.solver.fair.visible import masked, unseen
from spider.solver.weights import hint_weights, kind_of

from .compiled import training_core

FIRST_NUMBER = 2_000_000_000  # far from the deals that are measured and shipped
ROUNDS = 1600
BEGINNERS_ROUNDS = 600  # a model that has been trained before skips these
POSITIONS_KEPT = 400_000
STEPS_A_POSITION = 3
CARELESS = (0, 0, 0, 0.1, 0.5)  # the share of random plans, in each game in turn
SURE = 5.0  # three games in four stop once their logit is this far from 0, as little is left to learn from them


def games_a_round(variant: Variant) -> int:
    if variant.options:
        return 2
    return {1: 16, 2: 36, 4: 100}[variant.suits] if variant.game == "spider" else 6


def models(seed: int, start: bytes | None) -> Iterator[tuple[bytes, dict[Variant, float]]]:
    """The model after each round, and the share of each variant's games that the round won.

    It goes on from the model `start`, or else begins with random weights.
    """
    core = training_core()
    learner, number = core.Learner(seed, POSITIONS_KEPT), FIRST_NUMBER
    if start:
        learner.start_from(core.Network(start))
    model, skipped = learner.quantised(), BEGINNERS_ROUNDS if start else 0
    for done in range(skipped, ROUNDS):
        share = done / ROUNDS
        # The player begins quick and led by the hand-made cost, and ends wider and led by the model.
        width, cost_penalty = int(20 + 50 * share * share), max(0.03 - 0.1 * share, 0.007)
        limits = {
            "width": width,
            "combined": JOINING,
            "patience": 4,
            "budget": 15 * width,
            "judged": 16,
            "cost_penalty": cost_penalty,
            "move_penalty": 0.002,
        }
        network, memory = core.Network(model), max(0.9 - 0.7 * share, 0.5)
        won, positions = dict.fromkeys(VARIANTS, 0.0), 0
        for variant in VARIANTS:
            pair = [core.Planner(variant, kind_of(variant), hint_weights(variant), network, limits) for _ in range(2)]
            for game in range(games_a_round(variant)):
                number, turn = number + 1, game + done
                view = masked(Deal(variant, number).opening())
                pair[0].look_at(view, unseen(view))
                result, count = learner.play(*pair, memory, SURE if turn % 4 else 100, CARELESS[turn % len(CARELESS)])
                won[variant] += result / games_a_round(variant)
                positions += count
        learner.learn(STEPS_A_POSITION * positions, 0.0002 + 0.003 * (1 - share) * (1 - share))
        learner.blend(max(0.02, 10 / (done + 10)))
        model = learner.quantised()
        yield model, won
