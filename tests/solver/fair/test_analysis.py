import random

import pytest

from spider.builder.paths import ROOT
from spider.rules.actions import DEAL, Move
from spider.rules.deals import Deal
from spider.rules.game import Game
from spider.rules.variants import Variant
from spider.solver import Analysis, analyse, chance_of, finish
from spider.solver.fair.analysis import WIDE
from spider.solver.fair.lookahead import DRAWS, Draws
from spider.solver.fair.visible import progressed
from spider.solver.hints import suggest
from tests.solver.games import lookalike, table, wander

FOUR_SUITS = Deal(Variant(suits=4), 3)


@pytest.mark.parametrize("depth", ["glance", "quick", "full"])
def test_plans_come_best_first_end_at_their_first_progress_and_never_peek(depth):
    chance = random.Random(depth)
    game = wander(Game(FOUR_SUITS), 6, chance)
    found = finish(analyse(game.position, depth))
    assert found == finish(analyse(lookalike(game, chance).position, depth))
    assert 1 < len(found.plans) == len({plan.plays[0] for plan in found.plans}) <= 5
    assert 1 > found.chance == found.plans[0].chance and all(
        0 < plan.chance < found.chance + 0.02 for plan in found.plans
    )
    for plan in found.plans:
        position = game.position
        for play in plan.plays:
            assert not progressed(game.position, position)
            position = position.play(play)
        assert progressed(game.position, position)


def test_the_first_plan_is_the_hint():
    game = Game(FOUR_SUITS)
    hint = finish(suggest(game))[0]
    assert finish(analyse(game.position, most=1)) == Analysis(hint.chance, ((hint.plan, hint.chance),))


def test_a_given_plan_is_valued_on_the_same_scale_and_changes_nothing():
    position = FOUR_SUITS.opening()
    alone = finish(analyse(position))
    found = finish(analyse(position, including=[alone.plans[0].plays, [DEAL]]))
    assert found[:2] == alone[:2] and found.included[0] == alone.plans[0]
    assert found.included[1].chance < alone.chance - 0.03


def test_another_order_of_the_same_moves_has_the_same_chance():
    position = table("2S / 9S 4H 7H, TS, 5H, 8H, KS 2H, 3H, 4S / JH")
    last = [Move(0, 3, 1), Move(0, 2, 1), Move(0, 1, 1)]
    orders = [[Move(4, 5, 1), *last], [last[0], Move(4, 5, 1), *last[1:]]]
    one, other = finish(analyse(position, including=orders)).included
    assert one.chance == other.chance


@pytest.mark.parametrize("plays", [[], [DEAL, DEAL]])
def test_a_given_plan_must_end_at_its_first_progress(plays):
    with pytest.raises(ValueError, match="A plan must end"):
        finish(analyse(FOUR_SUITS.opening(), including=[plays]))


def test_the_chance_is_certain_when_the_game_is():
    assert finish(chance_of(table("-, -, -, -, -, -, -"))) == 1
    assert finish(chance_of(table("KS QS JS TS 9S 8S 7S, 6S 5S 4S, 3S 2S AS, -, -, -, -"))) == 1
    assert finish(analyse(table("2S / AS, KS, KH, AH, 3S, 5S, 7S"))) == Analysis(0)


def test_more_suits_have_a_lower_chance():
    one, two, four = (finish(chance_of(Deal(Variant(suits=suits), 3).opening())) for suits in (1, 2, 4))
    assert one > 0.9 and one > two > four > 0.2


def test_a_round_of_draws_spreads_every_card_evenly():
    for fractions in zip(*Draws(1).round(), strict=True):
        assert sorted(int(fraction * DRAWS) for fraction in fractions) == list(range(DRAWS))


def test_the_example_in_the_manual_runs(capsys):
    exec((ROOT / "docs" / "solver-api.md").read_text("utf-8").split("```python\n")[1].split("```")[0], {})
    assert capsys.readouterr().out.count("%") > 1


def test_a_given_plan_is_not_blamed_for_moves_to_and_fro():
    position = table("2S / 9S 8S, 9H, 4S / KS, 3H / KH, AS, 7S / 4S, 5S")
    last, shuffle = [Move(5, 6, 1)], [Move(0, 1, 1), Move(1, 0, 1)]
    for plays in last, [Move(0, 1, 1), *last]:
        direct, idle = finish(analyse(position, including=[plays, shuffle * 500 + plays])).included
        assert idle.chance == pytest.approx(direct.chance, rel=0.02)


def test_no_chance_depends_on_a_tie_break(monkeypatch):
    position = Deal(Variant(), 3).opening()
    given = [plan.plays for plan in finish(analyse(position, "glance")).plans] + [(DEAL,)]
    before = finish(analyse(position, "glance", including=given)).included
    monkeypatch.setattr("spider.solver.fair.lookahead.NEATNESS", 0.01)
    monkeypatch.setitem(WIDE, "cost_penalty", 0.1)
    monkeypatch.setitem(WIDE, "move_penalty", 0.1)
    after = finish(analyse(position, "glance", including=given)).included
    assert [plan.chance for plan in after] == pytest.approx([plan.chance for plan in before])
