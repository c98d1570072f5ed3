import pytest

from spider.builder.coach import tune
from spider.solver.data_files import read_table
from spider.solver.weights import fitted, shaken, traits


def test_every_row_has_a_lesson_and_every_weight_a_spread():
    assert tune.LESSONS.keys() == read_table("weights").keys() - {"traits"}
    assert list(tune.SPREADS) == traits()


def test_fitting_climbs_towards_what_is_rewarded_and_repeats():
    lesson = tune.Lesson(lambda _, row: -abs(shaken(row, 0)["hidden"] - 30) / 6, suits=1, pairs=200, rate=0.3)
    row = tune.fit(lesson, fitted("solve-1"))
    assert shaken(row, 0)["hidden"] == pytest.approx(30, abs=2)
    assert row == tune.fit(lesson, fitted("solve-1"))


@pytest.mark.parametrize("row", tune.LESSONS)
def test_every_lesson_runs(row):
    assert len(tune.fit(tune.LESSONS[row]._replace(pairs=2), fitted(row))) == len(fitted(row))
