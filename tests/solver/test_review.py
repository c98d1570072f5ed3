"""No move or chance is pinned here, since those change whenever the model is trained."""

import json
import random
from contextlib import suppress
from functools import cache

import pytest

from spider.cli import main
from spider.rules.actions import DEAL, UNDO, Move
from spider.rules.cards import UNKNOWN
from spider.rules.deals import Deal
from spider.rules.errors import Illegal
from spider.rules.game import Game
from spider.rules.notation import parse_actions, parse_deal, write_actions
from spider.rules.written import position_deal
from spider.solver import analyse, finish
from spider.solver.fair.luck import luck_of
from spider.solver.fair.paths import views_along
from spider.solver.fair.stretches import shows_cards, stretches_of
from spider.solver.fair.visible import masked
from spider.solver.findings import Choice, Review
from spider.solver.hints import suggest
from spider.solver.review import review
from tests.solver.games import game_at, lookalike, ordinary_games, table
from tests.solver.people import restless
from tests.solver.players import careless, hasty_deals, hinted, with_hasty_deal

SMALL = "spiderette2-3"


def reviewed(deal_id, actions):
    return finish(review(Game.replay(parse_deal(deal_id), actions)))


@cache
def by_hints(deal_id):
    return hinted(parse_deal(deal_id))


def printed(capsys, *arguments):
    assert main(["review", *arguments]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("deal_id", ["spider4-1", SMALL, "spiderette4-relaxed-gaps-2"])
def test_following_the_hints_costs_nothing(deal_id):
    found = finish(review(by_hints(deal_id)))
    assert (found.mistakes, found.total_cost, found.accuracy) == ([], 0, 100)
    assert [play for choice in found.choices for play in choice.plays] == by_hints(deal_id).line


def test_nor_does_asking_before_every_move_and_stopping_anywhere():
    game = Game(parse_deal("spider4-2"))
    for step in range(40):
        game.act(finish(suggest(game))[0].play)
        if step in (12, 25, 39):
            assert finish(review(game)).total_cost == 0


def test_another_order_and_a_detour_cost_nothing():
    whole, tried = by_hints("spider4-1"), 0
    for leg, *_ in stretches_of(whole):
        if len(leg.plays) < 3 or tried == 3:
            continue
        first, second, *rest = leg.plays
        back = Move(first.target, first.source, first.size)
        for plays in [second, first, *rest], [first, back] * 20 + list(leg.plays):
            with suppress(Illegal):
                views = views_along(leg.view, plays)
                if views[-1] == views_along(leg.view, leg.plays)[-1] and not shows_cards(leg.view, views[-2]):
                    game = Game.replay(position_deal(whole.positions[leg.start]), plays)
                    assert finish(review(game)).total_cost == 0
                    tried += 1
                    break
    assert tried == 3


def test_a_planted_deal_is_the_top_mistake_with_the_hints_plan_as_the_better_one():
    game = by_hints("spider4-1")
    step = list(hasty_deals(game, 3))[1]
    [mistake] = finish(review(with_hasty_deal(game, step))).mistakes
    assert (mistake.start, mistake.plays, mistake.contrast.principle) == (step, (DEAL,), "deck")
    assert mistake.better == finish(analyse(game.positions[step])).plans[0].plays


def test_weaker_players_get_lower_accuracy():
    deals = [parse_deal(f"spiderette1-{number}") for number in range(1, 5)]
    totals = []
    for share in 0.3, 1:
        reviews = [finish(review(careless(deal, share, random.Random(deal.id)))) for deal in deals]
        totals.append(sum(found.accuracy for found in reviews))
        for found in reviews:
            assert all(0 <= choice.after <= choice.before <= 1 for choice in found.choices)
            assert all(mistake.better and mistake.contrast for mistake in found.mistakes)
    assert 400 > totals[0] > totals[1]


def test_cards_that_were_never_seen_change_nothing():
    chance = random.Random(1)
    whole = careless(parse_deal("spider4-3"), 0.5, chance)
    game = Game.replay(whole.deal, whole.line[:25])
    other = lookalike(game, chance)
    assert other.position != game.position
    assert finish(review(other)) == finish(review(game))


def test_a_choice_is_not_judged_by_the_card_that_it_turned():
    chance, deal = random.Random(2), parse_deal("spider4-1")
    one, other = (reviewed(lookalike(Game(deal), chance).deal.id, [DEAL]).choices for _ in range(2))
    assert one[0]._replace(luck=0) == other[0]._replace(luck=0)
    assert one[1].before != other[1].before


def test_a_win_with_no_card_left_to_turn_has_no_mistake():
    game = game_at(table("KS QS JS TS 9S 8S 7S, 6S 5S 4S 3S 2S AS, KH QH JH TH 9H 8H 7H, 6H 5H 4H 3H 2H AH, -, -, -"))
    for move in parse_actions("2-5:1 2-6:1 2-1 6-1 5-1 4-3"):
        game.act(move)
    assert {choice[2:4] for choice in finish(review(game)).choices} == {(1, 1)}


def test_small_differences_are_not_mistakes_and_any_mistake_costs_the_last_point():
    assert not Choice(0, (DEAL,), 0.5, 0.48).is_mistake
    assert not Choice(0, (DEAL,), 0.999, 0.985).is_mistake
    slip = Choice(0, (DEAL,), 0.5, 0.44)
    assert Review((slip, *[Choice(1, (DEAL,), 0.5, 0.5)] * 200)).accuracy == 99


def test_the_command_counts_places_in_moves_and_leaves_out_what_was_undone(capsys):
    deal = parse_deal("spider4-1")
    plan = finish(analyse(deal.opening())).plans[0].plays
    assert json.loads(printed(capsys, deal.id, write_actions([DEAL, UNDO, *plan]), "--json"))["mistakes"] == []
    moves = write_actions([DEAL, UNDO, DEAL])
    answer = json.loads(printed(capsys, deal.id, moves, "--json"))
    [mistake] = answer["mistakes"]
    assert (mistake["at"], mistake["better"]) == (3, write_actions(plan))
    assert 0 < mistake["cost"] < 1 and 0 <= answer["accuracy"] < 100
    text = printed(capsys, deal.id, moves)
    assert f"Accuracy {answer['accuracy']}." in text and f"Better: {write_actions(plan)}" in text


def test_the_command_with_no_moves_or_bad_ones(capsys):
    assert printed(capsys, SMALL) == "There are no moves to review.\n"
    assert json.loads(printed(capsys, SMALL, "--json")) == {
        "accuracy": 100,
        "mistakes": [],
        "choices": [],
        "detours": [],
    }
    assert main(["review", SMALL, "U"]) == 1
    assert "nothing to undo" in capsys.readouterr().err


def test_a_position_is_reviewed_as_far_as_its_cards_have_names(capsys):
    known = parse_deal("spider4-1").opening()
    deal = position_deal(known._replace(stock=(UNKNOWN,) * len(known.stock)))
    [choice] = reviewed(deal.id, [DEAL]).choices
    assert choice == reviewed("spider4-1", [DEAL]).choices[0]._replace(luck=0)
    assert "Played: D" in printed(capsys, deal.id, "D")


def test_an_ordinary_win_is_not_blamed_for_an_untidy_table():
    """Tie-breaks once leaked into the chances, which put 491 points of cost into this game and gave it accuracy 1."""
    won, _ = ordinary_games()
    found = finish(review(won))
    assert won.position.won and found.accuracy > 50 and found.total_cost < 0.6


def test_a_choice_is_not_graded_while_an_undo_has_shown_the_player_a_card():
    plan = finish(analyse(parse_deal("spider4-1").opening())).plans[0].plays
    hasty, informed = (reviewed("spider4-1", [*seen, DEAL]) for seen in ([], [*plan, *[UNDO] * len(plan)]))
    assert hasty.mistakes and hasty.accuracy < 100
    assert (informed.mistakes, informed.graded, len(informed.ungraded)) == ([], [], 1)
    assert (informed.choices[0].before, informed.total_cost) == (hasty.choices[0].before, 0)


def test_grading_goes_on_once_that_card_has_turned_and_a_redo_changes_nothing():
    plan = finish(analyse(parse_deal("spider4-1").opening())).plans[0].plays
    assert reviewed("spider4-1", [*plan, DEAL, *[UNDO] * (len(plan) + 1), *plan, DEAL]) == reviewed(
        "spider4-1", [*plan, DEAL]
    )
    assert [choice.is_graded for choice in reviewed("spider4-1", [DEAL, UNDO, *plan, DEAL, DEAL]).choices[:3]] == [
        False,
        False,
        True,
    ]


def test_luck_averages_zero_over_all_the_cards_that_could_have_turned():
    deal = parse_deal("spiderette1-1")
    plan = finish(analyse(deal.opening())).plans[0].plays
    game, lucks = Game.replay(deal, plan), []
    turned = game.position.columns[plan[-1].source][-1] >> 6
    for card in deal.opening().out_of_sight():
        faces = list(deal.faces())
        faces[turned], faces[card >> 6] = faces[card >> 6], faces[turned]
        [leg], *_ = stretches_of(Game.replay(Deal(deal.variant, spelled=tuple(faces)), plan))
        lucks.append(finish(luck_of(*leg.reveals)))
    assert max(lucks) - min(lucks) > 0.1 and abs(sum(lucks) / len(lucks)) < 0.015


def test_each_card_counts_as_luck_once_even_if_it_was_undone():
    game = restless(parse_deal("spider2-3"), random.Random(3))
    assert game.undos > 5
    replayed, shown = Game(game.deal), []
    for action in game.actions:
        replayed.act(action)
        shown.append(game.positions[0].out_of_sight() - replayed.position.out_of_sight())
    news = sum(bool(cards.difference(*shown[:at])) for at, cards in enumerate(shown))
    assert sum(len(leg.reveals) for stretch in stretches_of(game) for leg in stretch) == news


def test_wasted_moves_come_with_a_shorter_way_to_the_same_table():
    detours = 0
    for game in ordinary_games()[0], restless(parse_deal("spiderette1-2"), random.Random(2)):
        for detour in finish(review(game)).detours:
            assert list(detour.played) == game.line[detour.step : detour.end] and detour.wasted > 0
            start, end = game.positions[detour.step], game.positions[detour.end]
            *on_the_way, last = views_along(start, detour.better)
            assert masked(last) == masked(end) or last.won == end.won is True
            assert not any(shows_cards(start, view) for view in on_the_way)
            assert detour.played[:1] != detour.better[:1]
            detours += 1
    assert detours >= 3
