import random

import pytest

from spider.rules.actions import DEAL, Move
from spider.rules.notation import parse_actions, parse_deal
from spider.rules.variants import Variant
from spider.solver.codes import ALL_SWAPS, SWAP
from spider.solver.fair.analysis import WIDE
from spider.solver.fair.model import new_planner
from spider.solver.fair.paths import views_along
from spider.solver.fair.spelling import shortened, spelled_out
from spider.solver.fair.stretches import stretches_of
from spider.solver.fair.visible import masked, progressed, unseen
from spider.solver.task import finish
from tests.solver.games import table
from tests.solver.people import restless, thoughtful

FOUR_SUITS = Variant(suits=4)
TURN = 0x671  # the move that ends each plan below
TO_TURN = "2S / 4H, 5S, KH, KH"


def spelled(columns, *codes):
    view = masked(table(f"{columns}, {TO_TURN}", FOUR_SUITS))
    return view, finish(spelled_out(view, [*codes, TURN]))


def fewest_moves(start, goal):
    """By trying every move in the first six columns."""
    moves, seen, layer = 0, {start}, {start}
    while goal not in layer:
        plays = ((view, play) for view in layer for play in view.legal() if play != DEAL)
        layer = {view.play(play) for view, play in plays if max(play.source, play.target) < 6} - seen
        moves, seen = moves + 1, seen | layer
        assert layer
    return moves


@pytest.mark.parametrize("spare", ["KH 9H", "-"])
def test_a_swap_goes_through_a_spare_card_or_an_empty_column(spare):
    _, plays = spelled(f"9S 8H, 9H 8S, {spare}, KS, KS, KD", SWAP | 0x011)
    assert plays == tuple(parse_actions("1-3:1 2-1:1 3-2:1 7-8:1"))


@pytest.mark.parametrize(
    ("columns", "code"),
    [
        ("9S 8H 7C, 9H 8S 7D, -, -, KS, KD", SWAP | 0x012),
        ("9S 8H 7C, 9H 8S, 9D, 8D, KS, KD", SWAP | 0x012),
        ("9S 8H 7C 6D, 9H 8S 7S, -, 7H, 9C, KD", SWAP | 0x013),
        ("9S 8H 7C 6D, 9H, -, -, KS, KD", 0x013),
    ],
)
def test_no_fewer_moves_make_a_swap_or_move_a_sequence(columns, code):
    view, plays = spelled(columns, code)
    goal = views_along(view, plays)[-2]
    assert goal.columns[1][1] == view.columns[0][1] and len(plays) - 1 == fewest_moves(view, goal)


def test_a_swap_with_nowhere_to_wait_is_no_plan():
    assert spelled("9S 8H, 9H 8S, KD, KS, KS, KD", SWAP | 0x011)[1] == ()


@pytest.mark.parametrize("variant", ["spider4", "spider2", "spiderette4"])
def test_the_rules_can_play_what_the_planner_finds(variant):
    plans = []
    for number in range(1, 4):
        game = thoughtful(parse_deal(f"{variant}-{number}"), random.Random(number))
        planner = new_planner(game.deal.variant, WIDE | {"combined": ALL_SWAPS})
        for view in map(masked, game.positions[::5]):
            planner.look_at(view, unseen(view))
            planner.search()
            plans += [(view, planner.plays(plan)) for plan in planner.shortlist(4)]
    assert sum(max(codes) > SWAP for _, codes in plans) > 0
    for view, codes in plans:
        *_, before, after = views_along(view, finish(spelled_out(view, codes)))
        assert not progressed(view, before) and progressed(view, after)


def test_shortened_plays_reach_the_very_same_table():
    saved = 0
    for number in range(1, 13):
        game = restless(parse_deal(f"spider{1 + number % 2}-{number}"), random.Random(number))
        for leg in (leg for stretch in stretches_of(game) for leg in stretch):
            shorter = finish(shortened(leg.view, leg.plays))
            views = views_along(leg.view, shorter)
            assert views[-1] == views_along(leg.view, leg.plays)[-1]
            assert not any(progressed(leg.view, view) for view in views[:-1])
            saved += len(leg.plays) - len(shorter)
    assert saved > 20


def test_a_card_that_is_moved_twice_for_nothing_is_moved_once():
    view = masked(table(f"KS 8H, 9H, 9S, KS, KD, KD, {TO_TURN}", FOUR_SUITS))
    assert finish(shortened(view, parse_actions("1-3:1 3-2:1 7-8:1"))) == (Move(0, 1, 1), Move(6, 7, 1))
