import gc
import random

import pytest

from spider.rules.actions import Move
from spider.rules.deals import Deal
from spider.rules.errors import Illegal
from spider.rules.game import Game
from spider.rules.notation import parse_deal
from spider.rules.variants import VARIANTS, Variant
from spider.solver.codes import decoded
from spider.solver.core import Exhaustion
from spider.solver.exhaustive import explore
from spider.solver.fair.visible import masked, progressed
from spider.solver.peeking import search
from spider.solver.peeking.proven import numbers
from spider.solver.peeking.search import NEEDS_CARDS, QUICK, Verdict, solve
from spider.solver.task import Effort, finish
from spider.solver.winning.shortest import short_win
from spider.solver.winning.tidy import polished
from tests.solver.games import SPIDERETTES, ending, game_at, name, reachable, table, wander, wins

HARD = parse_deal("spider4-pysol-ms1748").opening()


def exhaustion(position, to_win=True, room=5_000):
    return Exhaustion(position, to_win=to_win, shortest=False, room=room)


def exhausted(position, budget=50_000, **options):
    everything = exhaustion(position, **options)
    finish(explore(everything, Effort(budget), budget))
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
    won = checked = 0
    for seed in range(144):
        position = ending(SPIDERETTES[seed % 12], 2, seed, stock=(0, 3, 0, 10, 0)[seed % 5])
        everything = exhausted(position)
        if everything.found():
            assert wins(position, decoded(everything.found()))
            won += 1
        elif everything.proven():
            assert finish(short_win(position, (32,), Effort(5_000))) is None
            if everywhere := reachable(position, 300):
                assert not any(other.won for other in everywhere)
                checked += 1
    assert won > 50 and checked > 10


def test_no_position_on_the_way_to_a_win_is_a_deadlock():
    for number in range(1, 25):
        position = Deal(VARIANTS[number - 1], numbers(VARIANTS[number - 1])[1]).opening()
        for play in finish(solve(position)).plays:
            assert position.stock or not exhaustion(position, room=1).deadlocked()
            position = position.play(play)


@pytest.mark.parametrize("variant", VARIANTS, ids=name)
def test_the_exhaustive_search_makes_every_play_that_the_rules_allow(variant):
    def alike(position):
        columns = list(zip(position.columns, position.hidden, strict=True))
        return tuple(columns if position.stock else sorted(columns)), position.stock

    chance = random.Random(variant.id)
    for runs, stock in (1, 0), (1, 3), (2, 0), (3, 10):
        position = ending(variant, runs, variant.id, stock)
        for _ in range(12):
            tried = map(position.play, decoded(exhaustion(position, room=1).first_plays()))
            afters = [position.play(play) for play in position.legal()]
            assert set(map(alike, [*tried, position])) == set(map(alike, [*afters, position]))
            position = chance.choice(afters or [position])


@pytest.mark.parametrize("to_win", [False, True])
def test_a_deadlock_agrees_with_brute_force(to_win):
    deadlocks = 0
    for seed in range(600):
        variant = SPIDERETTES[seed % 12]
        position = wander(game_at(ending(variant, 2 + seed // 12 % 3, seed)), seed % 7, random.Random(seed)).position
        if exhaustion(position, to_win, room=1).deadlocked() and (everywhere := reachable(position, 300)):
            assert not any(() in other.columns or other.runs != position.runs for other in everywhere)
            assert to_win or not any(progressed(position, other) for other in everywhere)
            deadlocks += len(everywhere) > 1
    assert deadlocks > 20


def test_a_run_that_can_be_finished_is_no_deadlock():
    position = table(
        "QH / KS QS JS TS 9S 8S 7S, QH / 7H 6S 5S 4S 3S 2S AS, QH / KH, QH / KH, 9H / AH, 9H / AH, 5H / 3H"
    )
    assert len(position.play(Move(1, 0, 6)).runs) > len(position.runs)
    assert not exhaustion(position).deadlocked()


def test_a_deal_onto_gaps_is_tried_when_too_few_cards_are_left_to_fill_them():
    position = table("KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS, -, -, -, -, -, -")
    run = position.columns[0]
    position = position._replace(columns=(run[:6], *position.columns[1:]), stock=run[6:])
    assert wins(position, finish(solve(position)).plays) and wins(position, decoded(exhausted(position).found()))


def test_the_relaxed_rule_can_turn_a_loss_into_a_win():
    position = next(
        position
        for position in (ending(Variant("spiderette", 2), 2, seed) for seed in range(500))
        if exhausted(position, 200).proven()
        and exhausted(position._replace(variant=position.variant._replace(relaxed=True)), 2_000).found()
    )
    assert finish(solve(position)).kind == "lost"
    assert finish(solve(position._replace(variant=position.variant._replace(relaxed=True)))).kind == "winnable"


def test_running_out_of_effort_is_not_a_loss():
    assert finish(solve(HARD, 500)) == finish(solve(HARD, 0)) == Verdict("unknown")


def test_running_out_of_room_is_not_a_proof():
    everything = exhausted(HARD, room=50)
    assert not everything.proven() and not everything.open()


def test_the_solver_needs_every_card():
    with pytest.raises(Illegal) as refusal:
        finish(solve(masked(HARD)))
    assert refusal.value.reason == NEEDS_CARDS


@pytest.mark.parametrize("change", [{"stock": HARD.stock * 2}, {"columns": ((14,),) * 10}])
def test_a_position_that_no_pack_can_make_is_refused(change):
    with pytest.raises(ValueError, match="No pack"):
        finish(solve(HARD._replace(**change)))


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
    assert len(shares) > 10_000 / 200 and shares == sorted(shares) and 0 <= shares[0] < shares[-1] <= 1


def test_searches_can_take_turns():
    openings = [Deal(Variant(suits=2), number).opening() for number in (1, 2)]
    searches, verdicts = {at: solve(opening) for at, opening in enumerate(openings)}, {}
    while len(verdicts) < 2:
        for at in searches.keys() - verdicts:
            try:
                next(searches[at])
            except StopIteration as stop:
                verdicts[at] = stop.value
    assert [verdicts[0], verdicts[1]] == [finish(solve(opening)) for opening in openings]


def test_a_search_leaves_no_cycles_behind():
    gc.collect()
    finish(solve(HARD, 5_000))
    assert gc.collect() == 0
