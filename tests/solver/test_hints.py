import random
import re

import pytest

from spider.rules.actions import DEAL, UNDO, Move
from spider.rules.deals import Deal
from spider.rules.game import Game
from spider.rules.variants import VARIANTS, Variant
from spider.solver import hints
from spider.solver.hints import follow, suggest
from spider.solver.sight import masked, progressed
from spider.solver.task import finish
from tests.solver.games import SPIDERETTES, ending, game_at, lookalike, name, reachable, table, wander


def fresh_hints(game):
    hints._remembered.clear()
    return finish(suggest(game))


@pytest.mark.parametrize("variant", VARIANTS, ids=name)
def test_games_that_look_the_same_get_the_same_legal_hints(variant):
    chance = random.Random(variant.id)
    game = Game(Deal(variant, 11))
    for steps in (0, 3, 4):
        other = lookalike(wander(game, steps, chance), chance)
        assert other.position != game.position and masked(other.position) == masked(game.position)
        offered = fresh_hints(game)
        assert offered == fresh_hints(other)
        assert offered or not game.position.stock
        assert len({hint.play for hint in offered}) == len(offered)
        assert {hint.play for hint in offered} <= set(game.position.legal())


def test_what_was_seen_and_then_undone_changes_no_hint():
    game = Game(Deal(Variant(suits=2), 5))
    before = fresh_hints(game)
    for action in (before[0].play, DEAL, UNDO, UNDO):
        game.act(action)
    assert fresh_hints(game) == before


def test_earlier_questions_change_no_hint():
    game, chance = Game(Deal(Variant(suits=2), 6)), random.Random(6)
    for _ in range(15):
        wander(game, 1, chance)
        assert finish(suggest(game)) == fresh_hints(game)


@pytest.mark.parametrize("variant", [*SPIDERETTES, Variant()], ids=name)
def test_hints_never_loop_even_after_the_player_strays(variant):
    chance, game = random.Random(variant.id), Game(Deal(variant, 3))
    for _ in range(4):
        wander(game, 3, chance)
        finish_by = game.cursor + 12
        been = {masked(game.position)}
        while game.cursor < finish_by and (offered := finish(suggest(game))):
            game.act(offered[0].play)
            assert masked(game.position) not in been
            been.add(masked(game.position))


@pytest.mark.parametrize(
    "variant", [*SPIDERETTES, Variant(suits=2, relaxed=True), Variant(suits=4, gaps=True)], ids=name
)
def test_following_hints_ends_and_repeats_no_position(variant):
    game = Game(Deal(variant, 2))
    plays = finish(follow(game))
    assert plays == game.actions and not game.position.stock
    assert len(set(map(masked, game.positions))) == len(game.positions)


@pytest.mark.parametrize(
    "variant", [Variant(), Variant("spiderette", 2, gaps=True), Variant("spiderette", 4)], ids=name
)
def test_following_to_the_end_is_asking_for_each_hint(variant):
    followed, asked = (wander(Game(Deal(variant, 4)), 4, random.Random(4)) for _ in range(2))
    for play in finish(follow(followed)):
        hint = finish(suggest(asked))[0]
        assert hint.play == play
        assert re.fullmatch(r"[a-z][a-z0-9, ]{5,50}", hint.reason)
        before = asked.position
        asked.act(play)
        if hint.reason == "turns a card":
            assert sum(asked.position.hidden) < sum(before.hidden)
        if hint.reason == "frees a column":
            assert not asked.position.columns[play.source]
        assert hint.reason.startswith("deals") == (play == DEAL)
    assert finish(suggest(asked)) == []


def test_hints_win_most_one_suit_deals():
    games = [Game(Deal(Variant(), number)) for number in range(1, 7)]
    for game in games:
        finish(follow(game))
    assert sum(game.position.won for game in games) >= 5


def test_there_is_a_hint_exactly_when_progress_can_be_made():
    answers = []
    for seed in range(150):
        position = ending(SPIDERETTES[seed % 12], 4, seed)
        if everywhere := reachable(position, 60):
            answers.append(any(progressed(position, other) for other in everywhere))
            assert bool(fresh_hints(game_at(position))) == answers[-1]
    assert answers.count(True) > 10 and answers.count(False) > 10


def test_hints_find_progress_that_is_many_fiddly_moves_away():
    position = table(
        "KH, KD QS JC TC 9C 8C 7C 6C 5C 4D 3C 2C AC, KC, 4C 3C 2C 9C 8C 7C 6C,"
        "JH 2D AD 2H AH QC JS TH 9H 8H 7H 6H 5H 4H 3H 2H AH, KS QH JH TD 9D 8D 7S 6S 5S 4S 3H 2S AS TS 9S,"
        "TH 9H 8H 7H 6H 5H 4H, 3S 3S 3S 3S / 6D 5D 4C 3D KC QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS, 8S,"
        "3S 3S 3S 3S / KS QD JC KH",
        Variant(suits=4),
    )
    assert len(told(position)) > 15


def told(position):
    game, reasons = game_at(position), []
    while not progressed(position, game.position):
        hint = finish(suggest(game))[0]
        game.act(hint.play)
        reasons.append(hint.reason)
    return reasons


def test_a_hint_gives_its_reason():
    assert told(table("2S / 8S, 9S, KS, KH, AS, AH, JH")) == ["turns a card"]
    assert told(table("KS QS JS TS 9S 8S 7S, 6S 5S 4S, 3S 2S AS, -, -, -, -")) == [
        "frees a column",
        "finishes a run of spades",
    ]


def test_a_hint_counts_the_steps_to_its_aim():
    assert told(table("2S / 8S 7H, 9S, KH 8S, KS, AS, AH, JH")) == [f"step {n} of 2 to turn a card" for n in (1, 2)]


def test_a_gap_is_filled_before_a_deal_unless_the_option_allows_it():
    for gaps, expected in (False, "fills the gap so that you can deal"), (True, "deals, as nothing else helps"):
        position = table("KS QS, KS, KH, KH, AS, AH, -", Variant("spiderette", 2, gaps=gaps))
        hint = fresh_hints(game_at(position._replace(stock=position.variant.pack()[1:8])))[0]
        assert hint == (Move(0, 6, 1) if not gaps else DEAL, expected)
