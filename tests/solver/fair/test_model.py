import random
from itertools import islice
from pathlib import Path

import pytest

from spider.builder.coach import calibrate, selfplay
from spider.builder.coach.compiled import training_core
from spider.builder.coach.train import behaviour
from spider.builder.core.lowering import source_hash
from spider.builder.core.native import core_sources
from spider.builder.core.wasm import solver_files
from spider.builder.packs import pack
from spider.builder.paths import PACKAGE
from spider.rules.deals import Deal
from spider.rules.variants import VARIANTS, Variant
from spider.solver import _core
from spider.solver.core import Network, chance_from, logit_from
from spider.solver.data_files import read_table
from spider.solver.fair.model import MODEL_PATH


def test_the_compiled_core_is_that_of_its_source():
    assert source_hash(core_sources(PACKAGE)) == _core.SOURCE, "Run ./build.sh to compile it again."


def test_the_model_and_its_calibration_are_not_stale():
    table = read_table("calibration")
    assert table.pop("behaviour") == behaviour(), "docs/coach-method.md says how to train or calibrate again."
    assert list(table) == [variant.id for variant in VARIANTS]


def test_the_page_gets_the_core_and_the_model_in_800_kb():
    assert len(pack(solver_files())) <= 800_000


def test_a_model_of_another_size_is_refused():
    with pytest.raises(ValueError, match="not 3"):
        Network(b"abc")


def test_chances_and_logits_convert():
    assert chance_from(0) == 0.5 and chance_from(2) == pytest.approx(0.8808, abs=1e-4)
    assert [logit_from(chance_from(logit)) for logit in (-9, 0.3, 9)] == pytest.approx([-9, 0.3, 9], abs=1e-4)


def test_self_play_repeats_for_a_seed(monkeypatch):
    monkeypatch.setattr(selfplay, "games_a_round", lambda variant: 1)
    first, again, other = ([model for model, _ in islice(selfplay.models(seed, None), 2)] for seed in (1, 1, 2))
    assert first == again != other and first[0] != first[1]


def test_training_goes_on_from_the_model_that_it_is_given():
    shipped, core = Path(MODEL_PATH).read_bytes(), training_core()
    learner = core.Learner(1, 10)
    learner.start_from(core.Network(shipped))
    assert learner.quantised() == shipped


def test_calibration_recovers_known_factors():
    chance, seen = random.Random(1), []
    for _ in range(400):
        logit, ahead = chance.uniform(-3, 3), chance.random()
        seen.append(calibrate.Outcome((logit, logit * ahead, 1, ahead), chance_from(1.3 * logit - 0.4 + ahead)))
    assert calibrate.fit(seen, calibrate.PLAIN, pull=0) == pytest.approx([1.3, 0, -0.4, 1], abs=0.05)


def test_a_game_has_an_outcome_for_each_plan():
    found = calibrate.hinted_game(Deal(Variant("spiderette", 2), 1).opening()).outcomes
    assert len(found) >= 4 and found[0].terms[3] == 45 / 52 and found[0].result != found[-1].result
