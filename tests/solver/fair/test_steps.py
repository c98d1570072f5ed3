import random
from itertools import pairwise

import pytest

from spider.rules.actions import DEAL
from spider.rules.cards import KING, face, follows, suit
from spider.rules.game import Game
from spider.rules.notation import parse_actions, parse_deal
from spider.solver.fair.english import says
from spider.solver.fair.paths import views_along
from spider.solver.fair.steps import steps_of
from spider.solver.hints import suggest
from spider.solver.task import finish
from tests.solver.games import table
from tests.solver.people import PEOPLE


def told(position, moves):
    plays = parse_actions(moves)
    return [(len(step.plays), says(step)) for step in finish(steps_of(position, plays))]


def test_a_plan_is_told_as_a_person_would_think_of_it():
    position = table("AS, 9H 8S, 9S 8H, 2S, 3S / 4H, 5S, KS")
    assert told(position, "1-4:1 2-1:1 3-2:1 1-3:1 5-6:1") == [
        (1, "Empty column 1."),
        (3, "Swap the cards at the ends of columns 2 and 3."),
        (1, "Turn over a card in column 5."),
    ]


def test_sorting_that_a_turned_card_does_not_need_is_a_step_of_its_own():
    position = table("KH 7S, KS 8S, QH 6S, 2S / 4H 3S, 5S, KS 4S, KH")
    assert told(position, "1-2:1 3-2:1 4-6:1 4-5:1") == [
        (2, "Build the 8 to 6 of spades in column 2."),
        (2, "Turn over a card in column 4."),
    ]


def test_a_mixed_sequence_moves_in_one_step():
    position = table("KS 8S 7H, KH 9H, -, 2S / 4H, 5S, AS, AH")
    assert told(position, "1-3:1 1-2:1 3-2:1 4-5:1")[0] == (
        3,
        "Move the 8 of spades, and the cards on it, from column 1 to column 2.",
    )


def test_a_line_may_go_on_past_a_finished_run_and_end_anywhere():
    position = table("KS QS JS TS 9S 8S 7S, KH 6S 5S 4S 3S 2S AS, QH, AH, 3H, 5H, 7H")
    assert told(position, "2-1:6 3-2:1") == [(1, "Finish the spades."), (1, "Empty column 3.")]


def faces(cards):
    return tuple(map(face, cards))


def check(step, before, after):
    """What the step claims, against the tables on either side of it."""
    was, now = before.columns, after.columns
    changed = {column for column in range(len(was)) if was[column] != now[column]}
    match step.kind:
        case "move":
            size = len(step.cards)
            assert changed == {step.column, step.other} and faces(was[step.column][-size:]) == step.cards
            assert now[step.other] == was[step.other] + was[step.column][-size:]
        case "swap":
            one, other = was[step.column], was[step.other]
            cuts = [(a, b) for a in range(len(one)) for b in range(len(other))]
            assert changed == {step.column, step.other}
            assert (now[step.column], now[step.other]) in [(one[:a] + other[b:], other[:b] + one[a:]) for a, b in cuts]
        case "join":
            assert faces(now[step.column][-len(step.cards) :]) == step.cards and len(step.cards) > 1
            assert all(follows(card, under) for under, card in pairwise(step.cards))
        case "empty":
            assert was[step.column] and not now[step.column] and now.count(()) > was.count(())
        case "fill":
            assert before.blocking_gaps() and not after.blocking_gaps()
        case "turn":
            assert after.hidden[step.column] == before.hidden[step.column] - 1
        case "run":
            assert len(after.runs) > len(before.runs) and suit(after.runs[-1][0]) == step.suit
            assert len(step.cards) == KING
        case _:
            assert step.plays == (DEAL,)


@pytest.mark.parametrize("deal_id", ["spider1-8", "spider2-4", "spider4-3", "spiderette2-relaxed-5"])
def test_every_step_does_what_it_says_in_untidy_games(deal_id):
    chance, kinds = random.Random(deal_id), set()
    for person in PEOPLE:
        whole = person(parse_deal(deal_id), chance)
        for made in chance.sample(range(len(whole.actions)), 5):
            game = Game.replay(whole.deal, whole.actions[:made])
            for hint in finish(suggest(game)):
                assert tuple(play for step in hint.steps for play in step.plays) == hint.plan
                position = game.position
                for step in hint.steps:
                    before, position = position, views_along(position, step.plays)[-1]
                    check(step, before, position)
                    kinds.add(step.kind)
    assert len(kinds) >= 4
