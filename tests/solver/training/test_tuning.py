from itertools import cycle

import pytest

from spider.builder.coach import tune
from spider.rules.deals import Deal
from spider.rules.variants import Variant
from spider.solver.data_files import read_table
from spider.solver.weights import fitted, shaken, traits


def test_every_row_but_the_panels_has_a_fitting_and_every_weight_a_spread():
    assert tune.FITTINGS.keys() == read_table("weights").keys() - {"traits", "panel-1", "panel-2", "panel-4"}
    assert list(tune.SPREADS) == traits()


def test_fitting_climbs_towards_what_is_rewarded_and_repeats():
    fitting = tune.Fitting(lambda _, row: -abs(shaken(row, 0)["hidden"] - 30) / 6, suits=1, pairs=200, rate=0.3)
    row = tune.fit(fitting, fitted("solve-1"))
    assert shaken(row, 0)["hidden"] == pytest.approx(30, abs=2)
    assert row == tune.fit(fitting, fitted("solve-1"))


@pytest.mark.parametrize("name", tune.FITTINGS)
def test_each_player_earns_more_with_the_shipped_weights_than_with_their_opposites(name):
    fitting, row = tune.FITTINGS[name], fitted(name)
    openings = [Deal(Variant(suits=fitting.suits), number).opening() for number in range(1, 5)]
    opposite = tune.bounded([-weight for weight in row])
    shipped, spoiled = (sum(fitting.player(opening, each) for opening in openings) for each in (row, opposite))
    assert shipped > spoiled + 0.1


@pytest.mark.parametrize("name", ["hint-2", "short"])
def test_fitting_moves_the_weights_that_its_player_uses_and_no_others(name):
    before = fitted(name)
    after = tune.fit(tune.FITTINGS[name]._replace(pairs=12, rate=1), before)
    moved = {trait for trait, old, new in zip(cycle(traits()), before, after) if abs(old - new) > 0.001}
    unused = set() if name == "hint-2" else set(tune.BLIND_ONLY)
    assert moved == set(traits()) - unused
