import shutil

import pytest

from spider.builder.coach import tune, twin
from spider.rules.actions import DEAL
from spider.rules.deals import Deal
from spider.rules.game import Game
from spider.rules.variants import Variant
from spider.solver.hints import follow
from spider.solver.planner import REACH
from spider.solver.stages import PATIENCE, sweep
from spider.solver.tables import read_table
from spider.solver.task import Effort, finish
from spider.solver.weights import Weights, fitted

needs_compiler = pytest.mark.skipif(not shutil.which("c++"), reason="the twin needs a C++ compiler")


@needs_compiler
@pytest.mark.parametrize("suits", [1, 2, 4])
def test_the_twin_plays_as_the_hints_do(suits):
    for number in 1, 3:
        game = Game(Deal(Variant(suits=suits), number))
        outcome = twin.play("follow_hints", game.position, fitted(f"hint-{suits}"), REACH[suits])
        finish(follow(game))
        end = game.position
        assert outcome[:4] == (end.won, game.moves, sum(end.hidden), len(end.runs))


@needs_compiler
@pytest.mark.parametrize("suits", [1, 2, 4])
def test_the_twin_searches_as_the_solver_does(suits):
    for number in 1, 2, 3, 4:
        opening, row = Deal(Variant(suits=suits), number).opening(), fitted(f"solve-{suits}")
        outcome = twin.play("sweep", opening, row, (16, PATIENCE, 0))
        line = finish(sweep(opening, Weights(*row), 16, Effort(10**6))) or ()
        assert outcome.won * outcome.moves == len(line) - line.count(DEAL)


def test_every_row_has_a_lesson_and_every_weight_a_spread():
    assert tune.LESSONS.keys() == read_table("weights").keys()
    assert tuple(tune.SPREADS) == Weights._fields


def test_fitting_climbs_towards_what_is_rewarded_and_repeats():
    lesson = tune.Lesson(lambda _, row: -abs(Weights(*row).hidden - 30) / 6, suits=1, pairs=200, rate=0.3)
    row = tune.fit(lesson, fitted("solve-1"))
    assert Weights(*row).hidden == pytest.approx(30, abs=2)
    assert row == tune.fit(lesson, fitted("solve-1"))


@needs_compiler
@pytest.mark.parametrize("row", tune.LESSONS)
def test_every_lesson_runs(row):
    assert len(tune.fit(tune.LESSONS[row]._replace(pairs=2), fitted(row))) == len(fitted(row))
