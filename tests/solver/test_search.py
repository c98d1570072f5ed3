import gc
import random

import pytest

from spider.rules.actions import Move
from spider.rules.deals import Deal
from spider.rules.game import Game
from spider.rules.variants import VARIANTS, Variant
from spider.solver import exhaust, search
from spider.solver.deadlock import deadlocked
from spider.solver.exhaust import Exhaustion, piles_of
from spider.solver.proven import numbers
from spider.solver.search import QUICK, Verdict, polished, short_win, solve
from spider.solver.sight import progressed
from spider.solver.task import Effort, finish
from tests.solver.games import SPIDERETTES, ending, game_at, name, reachable, table, wander, wins

HARD = Deal(Variant(suits=4), 526).opening()


def exhausted(position, budget=50_000):
    everything = Exhaustion(position, to_win=True)
    finish(everything.run(Effort(budget), budget))
    return everything


@pytest.mark.parametrize("variant", VARIANTS, ids=name)
def test_proven_numbers_are_won_by_lines_that_replay(variant):
    shipped = numbers(variant)
    assert len(set(shipped)) == 20
    for number in shipped[0], shipped[-1]:
        opening = Deal(variant, number).opening()
        verdict = finish(solve(opening, QUICK))
        assert verdict.kind == "winnable" and wins(opening, verdict.plays)


def test_lost_agrees_with_brute_force_on_small_endings():
    lost = 0
    for seed in range(240):
        position = ending(SPIDERETTES[seed % 12], 3 + seed // 12 % 2, seed, stock=(0, 0, 3, 10, 0)[seed % 5])
        if everywhere := reachable(position, 150):
            assert not any(other.won for other in everywhere)
            assert finish(solve(position)) == Verdict("lost")
            lost += 1
    assert lost > 50


def test_no_ending_that_can_be_won_is_proven_lost():
    """The beams would find most of these first, so the exhaustive search is asked by itself."""
    won = 0
    for seed in range(72):
        position = ending(SPIDERETTES[seed % 12], 2, seed, stock=(0, 3, 0, 10, 0)[seed % 5])
        everything = exhausted(position, 3_000)
        if everything.found:
            assert wins(position, everything.found)
            won += 1
        elif everything.proven:
            assert not any(other.won for other in reachable(position, 1_500) or ())
            assert finish(short_win(position, (32,), Effort(5_000))) is None
    assert won > 25


@pytest.mark.parametrize("variant", VARIANTS, ids=name)
def test_the_exhaustive_search_makes_every_play_that_the_rules_allow(variant):
    def key(position):
        return next(iter(Exhaustion(position, to_win=True)._parents))

    chance = random.Random(variant.id)
    for runs, stock in (1, 0), (1, 3), (2, 0), (3, 10):
        position = ending(variant, runs, variant.id, stock)
        for _ in range(12):
            everything = Exhaustion(position, to_win=True)
            plays = everything._plays(everything._start, len(position.stock))
            afters = [position.play(play) for play in position.legal()]
            assert {everything._key(*play[1:]) for play in plays} | {key(position)} == set(
                map(key, [*afters, position])
            )
            position = chance.choice(afters or [position])


def test_a_deadlock_agrees_with_brute_force():
    deadlocks = 0
    for seed in range(600):
        variant = SPIDERETTES[seed % 12]
        position = wander(game_at(ending(variant, 2 + seed // 12 % 3, seed)), seed % 7, random.Random(seed)).position
        if deadlocked(piles_of(position), variant.relaxed):
            assert not any(progressed(position, other) or () in other.columns for other in reachable(position, 5_000))
            deadlocks += next(position.legal(), None) is not None
    assert deadlocks > 20


def test_a_run_that_can_be_finished_is_no_deadlock():
    position = table(
        "QH / KS QS JS TS 9S 8S 7S, QH / 7H 6S 5S 4S 3S 2S AS, QH / KH, QH / KH, 9H / AH, 9H / AH, 5H / 3H"
    )
    assert len(position.play(Move(1, 0, 6)).runs) > len(position.runs)
    assert not deadlocked(piles_of(position), relaxed=False)


def test_a_deal_onto_gaps_is_tried_when_too_few_cards_are_left_to_fill_them():
    position = table("KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS, -, -, -, -, -, -")
    run = position.columns[0]
    position = position._replace(columns=(run[:6], *position.columns[1:]), stock=run[6:])
    assert wins(position, finish(solve(position)).plays) and wins(position, exhausted(position).found)


def test_the_relaxed_rule_can_turn_a_loss_into_a_win():
    position = next(
        position
        for position in (ending(Variant("spiderette", 2), 2, seed) for seed in range(500))
        if exhausted(position, 200).proven
        and exhausted(position._replace(variant=position.variant._replace(relaxed=True)), 2_000).found
    )
    assert finish(solve(position)).kind == "lost"
    assert finish(solve(position._replace(variant=position.variant._replace(relaxed=True)))).kind == "winnable"


def test_running_out_of_effort_is_not_a_loss():
    assert finish(solve(HARD, 500)) == finish(solve(HARD, 0)) == Verdict("unknown")


def test_running_out_of_room_is_not_a_proof(monkeypatch):
    monkeypatch.setattr(exhaust, "MOST_POSITIONS", 50)
    everything = exhausted(HARD)
    assert not everything.proven and not everything.open


def test_a_won_game_needs_no_more_plays():
    assert finish(solve(table("-, -, -, -, -, -, -"))) == Verdict("winnable", ())


def test_a_line_that_does_not_win_is_never_told(monkeypatch):
    def wrong(position, *_):
        yield 0.0
        return (next(position.legal()),)

    monkeypatch.setattr(search, "sweep", wrong)
    with pytest.raises(AssertionError, match="does not win"):
        finish(solve(HARD))


def test_a_detour_is_tidied_away():
    position = table("KS QS JS TS 9S 8S 7S, 6S 5S 4S 3S 2S AS, -, -, -, -, -")
    assert finish(polished(position, (Move(1, 2, 6), Move(2, 3, 6), Move(3, 0, 6)))) == (Move(1, 0, 6),)


def test_a_short_win_is_shorter_than_the_first_one_found():
    opening = wander(Game(Deal(Variant(), 8)), 3, random.Random(8)).position
    line = finish(short_win(opening, (16,), Effort(QUICK)))
    assert wins(opening, line) and len(line) < len(finish(solve(opening)).plays)


def test_a_search_pauses_often_and_its_progress_never_goes_back():
    shares = list(solve(HARD, 10_000))
    assert len(shares) > 10_000 / 40 and shares == sorted(shares) and 0 <= shares[0] < shares[-1] <= 1


def test_the_collector_is_back_on_once_searches_end_or_are_dropped():
    first, second = solve(HARD), solve(HARD)
    next(first), next(second)
    assert not gc.isenabled()
    del first
    next(second)
    del second
    assert gc.isenabled()


def test_a_search_leaves_no_cycles_behind():
    gc.collect()
    finish(solve(HARD, 5_000))
    assert gc.collect() == 0
