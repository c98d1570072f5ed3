"""Real wins of Daily Deals, found by the solver, with any score that a test needs."""

from functools import cache

from spider.rules.actions import DEAL, UNDO
from spider.rules.days import date_of, parse_day
from spider.rules.deals import daily_deal
from spider.rules.game import Game
from spider.rules.notation import write_actions
from spider.solver.peeking.search import solve
from spider.solver.task import finish

DAY = parse_day("2027-01-10")


@cache
def _solved(day):
    deal = daily_deal(day)
    game = Game.replay(deal, finish(solve(deal.opening())).plays)
    assert game.position.won, f"The solver found no win for {date_of(day)}."
    return game


def top_score(day):
    return _solved(day).score


def winning_actions(score=None, day=DAY):
    """A deal that is taken back costs one point, so a win can be made as much worse as is wanted."""
    best = _solved(day)
    assert score is None or score <= best.score
    return [DEAL, UNDO] * (0 if score is None else best.score - score) + best.actions


def winning_moves(score=None, day=DAY):
    return write_actions(winning_actions(score, day))
