from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given

from spider.rules.actions import DEAL, UNDO, Move
from spider.rules.errors import Illegal
from spider.rules.game import Game
from tests.rules.games import PERFECT, WINS, after, games, seeded


def test_the_perfect_game():
    game = after(PERFECT["deal"], PERFECT["moves"])
    assert (game.position.won, game.moves, game.score) == (True, 46, 1254)


@pytest.mark.parametrize("deal", WINS)
def test_known_wins_still_win(deal):
    assert after(deal, WINS[deal]).position.won


@pytest.mark.parametrize(
    ("moves", "score"),
    [("D", 500), ("D U", 499), ("D D D D D 4-9:6", 499), ("D D D D D 4-9:6 U", 498), ("D D D D D 4-9:6 U 4-9:6", 497)],
)
def test_moves_and_undos_cost_one_and_deals_nothing(moves, score):
    assert after(PERFECT["deal"], moves).score == score


def test_undoing_a_finished_run_takes_its_hundred_back():
    assert after(PERFECT["deal"], PERFECT["moves"] + " U").score == 1254 - 100 - 1


def test_the_score_stops_at_zero():
    assert after(PERFECT["deal"], "D U " * 600).score == 0


def test_redo_survives_until_another_play_is_made():
    game = after(PERFECT["deal"], "D D D D D 4-9:6 4-9:1 U U")
    game.act(game.redo)
    assert game.redo == Move(3, 8, 1)
    game.act(next(play for play in game.position.legal() if play != game.redo))
    assert game.redo is None


def test_a_refusal_names_its_place_in_the_list():
    with pytest.raises(Illegal, match=r"Move 3 \(U\).*nothing to undo"):
        after("spider1-1", "D U U")


@seeded
@given(games)
def test_no_card_is_ever_lost_or_doubled(game):
    def cards(position):
        return sorted(card for pile in (*position.columns, position.stock, *position.runs) for card in pile)

    pack = cards(game.deal.opening())
    assert len(set(pack)) == 13 * game.deal.variant.runs
    for position in game.positions:
        assert cards(position) == pack
        assert all(down < len(pile) or down == 0 for down, pile in zip(position.hidden, position.columns, strict=True))


@seeded
@given(games)
def test_undo_restores_every_position_exactly(game):
    fresh = [game.deal.opening()]
    for play in game.line[: game.cursor]:
        fresh.append(fresh[-1].play(play))
    while game.cursor:
        assert game.position == fresh.pop()
        game.act(UNDO)
    assert [game.position] == fresh


@seeded
@given(games)
def test_exactly_the_listed_plays_are_accepted_and_a_refusal_costs_nothing(game):
    position, accepted = game.position, set()
    for play in [DEAL, *(Move(*move) for move in product(range(10), range(10), range(1, 14)))]:
        with suppress(Illegal):
            position.play(play)
            accepted.add(play)
    assert accepted == set(position.legal())
    before = game.score, list(game.actions), game.redo
    with pytest.raises(Illegal):
        game.act(Move(0, 0, 1))
    assert (game.score, game.actions, game.redo) == before


@seeded
@given(games)
def test_a_game_is_its_deal_and_its_actions(game):
    again = Game.replay(game.deal, game.actions)
    assert (again.position, again.score, again.redo) == (game.position, game.score, game.redo)
