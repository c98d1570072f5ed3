from itertools import groupby

import pytest

from spider.rules.cards import UNKNOWN
from spider.rules.deals import Deal
from spider.rules.variants import Variant
from spider.solver.answers import Verdict
from spider.solver.peeking import grading
from spider.solver.peeking.grading import PANELS, PLAYERS, grade, wins
from spider.solver.peeking.proven import numbers
from spider.solver.task import finish

LEEWAY = 3  # wins; a small change to the search shakes single games, but leaves a deal about as hard


@pytest.mark.parametrize("suits", PANELS)
def test_the_shipped_deals_are_still_of_their_grades(suits):
    """If this fails, run `python -m spider.builder.coach.graded`."""
    variant, grades = Variant("spider", suits), PANELS[suits].grades
    means = []
    for name, band in grades.items():
        means.append(sum(finish(wins(Deal(variant, number).opening())) for number in numbers(variant, name)[:2]) / 2)
        assert band[0] - LEEWAY <= means[-1] <= band[-1] + LEEWAY
    assert means[0] > means[1] > means[2]
    shipped = [number for name in ("", *grades) for number in numbers(variant, name)]
    assert len(set(shipped)) == len(shipped)


def answering(answer):
    def task(*_):
        yield 0.0
        return answer

    return task


@pytest.mark.parametrize("suits", PANELS)
def test_more_wins_make_an_easier_grade_and_a_deal_between_two_has_none(monkeypatch, suits):
    monkeypatch.setattr(grading, "solve", answering(Verdict("winnable")))
    grades = []
    for won in range(PLAYERS + 1):
        monkeypatch.setattr(grading, "wins", answering(won))
        grades.append(finish(grade(Deal(Variant("spider", suits), 1).opening())))
    assert [name for name, _ in groupby(grades)] == ["hard", None, "medium", None, "easy"]


@pytest.mark.parametrize(("verdict", "graded"), [("winnable", "hard"), ("unknown", None), ("lost", None)])
def test_a_deal_that_no_player_wins_needs_the_solvers_proof(monkeypatch, verdict, graded):
    monkeypatch.setattr(grading, "wins", answering(0))
    monkeypatch.setattr(grading, "solve", answering(Verdict(verdict)))
    assert finish(grade(Deal(Variant("spider", 4), 1).opening())) == graded


def test_the_players_go_their_own_ways_and_see_no_hidden_card():
    class Watched:
        def __init__(self, planner):
            self.planner, self.views = planner, []

        def __getattr__(self, name):
            return getattr(self.planner, name)

        def look_at(self, view, counts):
            self.views.append(view)
            self.planner.look_at(view, counts)

    opening = Deal(Variant("spider", 2), 7).opening()
    players = [Watched(grading._player(opening.variant, seat)) for seat in range(0, PLAYERS, 5)]
    for player in players:
        finish(grading.plays_out(player, opening))
        for view in player.views:
            hidden = [card for pile, down in zip(view.columns, view.hidden, strict=True) for card in pile[:down]]
            assert {*hidden, *view.stock} <= {UNKNOWN}
    assert len({tuple(player.views) for player in players}) == len(players)
