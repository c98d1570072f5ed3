import random

import pytest

from spider.rules.game import Game
from spider.rules.notation import parse_deal
from spider.rules.variants import VARIANTS
from spider.solver import chance_of
from spider.solver.fair.endgame import short_finish
from spider.solver.hints import follow, suggest
from spider.solver.task import finish
from tests.solver.games import SPIDERETTES, ending, game_at, name, table, wander, wins

FIDDLY = (  # the planner alone finds no win here
    "spiderette1-pQSJSTS2SKSQS2S-p2SAS3S9SAS-p8S4S3S2S7S6S5S4S3S-pJSAS7S6S5SAS-p6S5S4S3S6S5S4STS9S-p8S7SKS8S7S"
    "-pQSJSTS9S8SKSKSQSJSTS9S"
)


@pytest.mark.parametrize("variant", VARIANTS, ids=name)
def test_a_short_finish_wins(variant):
    position = ending(variant, 1, 1)
    position = position._replace(hidden=(0,) * len(position.hidden))
    line = finish(short_finish(position))
    assert wins(position, line) and len(line) <= 14


def test_no_finish_is_offered_in_a_lost_game():
    assert finish(short_finish(table("2S AS KS, KH, AH, 3S, 5S, 7S, 9S"))) is None


def test_no_finish_is_offered_while_a_card_is_face_down():
    assert finish(short_finish(table("KS / QS JS TS 9S 8S 7S, 6S 5S 4S 3S 2S AS, -, -, -, -, -"))) is None


def test_a_known_win_is_the_hint_and_is_certain():
    game = Game(parse_deal(FIDDLY))
    while not game.position.won:
        hint = finish(suggest(game))[0]
        assert hint.chance == finish(chance_of(game.position)) == 1
        game.act(hint.play)


def test_the_hints_win_whatever_can_be_finished_even_after_the_player_strays():
    checked = 0
    for seed in range(24):
        position = ending(SPIDERETTES[seed % 8], 2 + seed % 2, seed)
        game = wander(game_at(position._replace(hidden=(0,) * 7)), seed % 3, random.Random(seed))
        if finish(short_finish(game.position)):
            assert finish(chance_of(game.position)) == 1
            finish(follow(game))
            assert game.position.won
            checked += 1
    assert checked > 10
