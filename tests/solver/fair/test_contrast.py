"""Each claim of the review, against the two tables."""

import random
from itertools import pairwise
from typing import get_args

from spider.learning.lessons import LESSONS
from spider.rules.actions import DEAL
from spider.rules.cards import UNKNOWN, rank
from spider.rules.notation import parse_actions, parse_deal
from spider.solver import analyse, finish
from spider.solver.fair.contrast import contrast, table_after
from spider.solver.fair.paths import views_along
from spider.solver.fair.stretches import shape, stretches_of
from spider.solver.findings import Choice, Gain, Principle
from tests.solver.games import table
from tests.solver.people import PEOPLE


def copies(cards, position):
    piles = map(position.face_up, range(len(position.columns)))
    return sum(pile[at : at + len(cards)] == cards for pile in piles for at in range(len(pile)))


def breaks(position):
    pairs = (pair for column in range(len(position.columns)) for pair in pairwise(position.face_up(column)))
    return sum(under != UNKNOWN and rank(under) != rank(card) + 1 for under, card in pairs)


def nexts(position):
    return [(move, position.play(move)) for move in position.legal() if move != DEAL]


def holds(gain, start, table):
    """Of the better table it must be true, and of the player's false."""
    kind, cards, column = gain
    match kind:
        case "turn" | "shorter":
            return table.hidden[column] < start.hidden[column]
        case "nearly":
            return any(after.runs == (*table.runs, cards) for _, after in nexts(table))
        case "next":
            onto_cards = (after for move, after in nexts(table) if table.columns[move.target] and move.source == column)
            return any(after.hidden[column] < table.hidden[column] for after in onto_cards)
        case "frees":
            return table.columns[column][-1:] == cards


def check(gain, start, ours, theirs):
    match gain.kind:
        case "run":
            assert ours.runs.count(gain.cards) > theirs.runs.count(gain.cards)
        case "gap":
            assert ours.columns.count(()) > theirs.columns.count(())
        case "builds" | "keeps":
            assert copies(gain.cards, ours) > copies(gain.cards, theirs)
            assert (copies(gain.cards, ours) > copies(gain.cards, start)) == (gain.kind == "builds")
        case "order":
            assert breaks(ours) < breaks(theirs)
        case "places":
            assert gain.cards[0] in ours.face_up(gain.column) != theirs.face_up(gain.column)
        case _:
            assert holds(gain, start, ours) and not holds(gain, start, theirs)
    if gain.kind == "shorter":
        assert all(
            left > ours.hidden[gain.column] for left, had in zip(theirs.hidden, start.hidden, strict=True) if left < had
        )


def test_every_claim_is_true_of_the_better_table_and_not_of_the_players():
    chance, kinds = random.Random(25), set()
    for person in PEOPLE:
        for deal_id in "spider1-8", "spider2-4", "spider4-3", "spiderette2-relaxed-5":
            for leg in (leg for stretch in stretches_of(person(parse_deal(deal_id), chance)) for leg in stretch):
                plans = finish(analyse(leg.view, "glance", most=1)).plans
                if not plans or shape(table_after(leg.view, leg.plays)) == shape(table_after(leg.view, plans[0].plays)):
                    continue
                if found := finish(contrast(leg.view, Choice(0, leg.plays, 0.5, 0.3, plans[0].plays))):
                    here = views_along(leg.view, leg.plays)[found.step]
                    assert found.played == leg.plays[found.step :] and found.played[0] != found.better[0]
                    assert shape(table_after(here, found.better)) == shape(table_after(leg.view, plans[0].plays))
                    assert found.gains and sum((step.plays for step in found.steps), ()) == found.better
                    for gain in found.gains:
                        check(gain, here, table_after(here, found.better), table_after(here, found.played))
                        kinds.add(gain.kind)
    assert kinds >= {"run", "turn", "gap", "builds", "order", "shorter", "next", "frees"}


def test_the_lines_part_after_the_moves_that_they_share_in_any_order_and_any_empty_column():
    position = table("KS 8S, KH 9S, KS QH 4H, 2S / 7S, 3S 2H / 7H, -, -")
    played, better = (tuple(parse_actions(moves)) for moves in ("3-7:1 1-2:1 5-2:1", "1-2:1 3-6:1 4-2:1"))
    found = finish(contrast(position, Choice(10, played, 0.5, 0.3, better)))
    assert (found.step, found.played, found.better) == (12, played[2:], better[2:])
    assert (found.gains, found.principle) == ((Gain("builds", (9, 8, 7)), Gain("shorter", column=3)), "in_suit")


def test_each_principle_has_its_lesson():
    assert set(get_args(Principle)) <= set(LESSONS)
