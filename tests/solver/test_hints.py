import random
import re

import pytest

from spider.rules.actions import DEAL, UNDO, Move
from spider.rules.cards import HEARTS, SPADES, SUIT_NAMES, suit
from spider.rules.deals import Deal
from spider.rules.game import Game
from spider.rules.notation import parse_actions, parse_deal
from spider.rules.variants import VARIANTS, Variant
from spider.rules.written import position_deal
from spider.solver.answers import Aim, Ending, Plan, Price
from spider.solver.fair.english import NUMBERS
from spider.solver.fair.explain import explained
from spider.solver.fair.visible import masked, progressed
from spider.solver.hints import follow, suggest
from spider.solver.task import finish
from tests.solver.games import SPIDERETTES, ending, game_at, lookalike, name, reachable, table, wander
from tests.solver.people import PEOPLE


def hints(game):
    return finish(suggest(game))


@pytest.mark.parametrize("variant", VARIANTS, ids=name)
def test_games_that_look_the_same_get_the_same_legal_hints(variant):
    chance = random.Random(variant.id)
    game = Game(Deal(variant, 11))
    for steps in (0, 3, 4):
        other = lookalike(wander(game, steps, chance), chance)
        assert other.position != game.position and masked(other.position) == masked(game.position)
        offered = hints(game)
        assert offered == hints(other)
        assert offered or not game.position.stock
        assert len({hint.play for hint in offered}) == len(offered)
        assert {hint.play for hint in offered} <= set(game.position.legal())


def test_what_was_seen_and_then_undone_changes_no_hint():
    game = Game(Deal(Variant(suits=2), 5))
    before = hints(game)
    for action in (before[0].play, DEAL, UNDO, UNDO):
        game.act(action)
    assert hints(game) == before


def test_earlier_questions_change_no_hint():
    game, chance = Game(Deal(Variant(suits=2), 6)), random.Random(6)
    answers = [hints(wander(game, 1, chance)) for _ in range(6)]
    assert [hints(Game.replay(game.deal, game.actions[:made])) for made in range(6, 0, -1)] == answers[::-1]


def test_any_plan_once_begun_is_followed_to_its_end():
    game, followed = Game.replay(Deal(Variant("spiderette", 2), 9), []), 0
    plays = finish(follow(Game(game.deal)))
    for made in range(0, min(len(plays), 40), 3):
        for hint in hints(Game.replay(game.deal, plays[:made]))[1:]:
            game = Game.replay(game.deal, [*plays[:made], hint.play])
            for at in range(1, len(hint.plan)):
                assert hints(game)[0].plan == hint.plan[at:]
                game.act(hint.plan[at])
                followed += 1
    assert followed > 20


def test_a_move_that_was_moved_straight_back_changes_no_hint():
    game = game_at(table("2S / 4H 9S 8S, 9H, KS, 3H / KH, AS, 7S / 4S, 5S"))
    before = hints(game)
    for move in Move(0, 1, 1), Move(1, 0, 1):
        game.act(move)
    assert hints(game) == before != []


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
        assert re.fullmatch(r"([A-Z0-9][A-Za-z0-9, ]+\. ?){1,4}", hint.reason)
        asked.act(play)
        assert (hint.step.kind == "deal") == hint.reason.startswith("Deal") == (play == DEAL)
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
            assert bool(hints(game_at(position))) == answers[-1]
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


def explain(text, plays, **changes):
    return finish(explained(table(text)._replace(**changes), Plan(tuple(parse_actions(plays)), 0.5)))


def test_a_hint_gives_its_reason():
    assert told(table("2S / 8S, 9S, KS, KH, AS, AH, JH")) == ["This move turns over a card in column 1."]
    assert told(table("KS QS JS TS 9S 8S 7S, 6S 5S 4S, 3S 2S AS, -, -, -, -"))[1] == "This move wins the game."
    hint = explain("KS QS JS TS 9S 8S 7S, 6S 5S 4S, 3S 2S AS, KH, -, -, -", "2-1:3 3-1:3", runs=())
    assert hint.reason == "Two moves finish a run of spades."
    assert (hint.aim, hint.price) == (Aim("run", 2, suit=SPADES), None)


def test_a_hint_counts_the_steps_to_its_aim():
    assert told(table("2S / 8S 7H, 9S, KH 8S, KS, AS, AH, JH")) == [
        "Two moves turn over a card in column 1.",
        "This move turns over a card in column 1.",
    ]


def test_a_hint_names_its_price():
    hint = explain("8H 7H, 8S, 9S, 2S / 4H, 5S, KS, KH", "1-2:1 1-3:1 4-5:1")
    assert (hint.aim, hint.price) == (Aim("empty", 3, column=0), Price("split", suit=HEARTS))
    assert hint.reason.startswith("Three moves empty column 1 and turn over a card in column 4.")
    assert hint.reason.endswith("First, empty column 1. The plan splits the hearts.")
    assert explain("2S / KH, -, AS, AH, 3S, 5S, 7S", "1-2:1").price == Price("gap", column=1)


def test_a_gap_is_filled_before_a_deal_unless_the_option_allows_it():
    for gaps, expected in (
        (False, "This move gets the table ready for a deal. First, put a card"),
        (True, "Deal the next row of cards."),
    ):
        position = table("KS QS, KS, KH, KH, AS, AH, -", Variant("spiderette", 2, gaps=gaps))
        hint = hints(game_at(position._replace(stock=position.variant.pack()[1:8])))[0]
        assert hint.play == (Move(0, 6, 1) if not gaps else DEAL) and hint.reason.startswith(expected)


def test_hints_stop_at_a_card_that_awaits_its_name():
    known = Game(Deal(Variant(suits=2), 7))
    game = Game(position_deal(masked(known.position)))
    assert hints(game) == hints(known)
    assert tuple(finish(follow(game))) == hints(known)[0].plan and hints(game) == []


def check_announced(position, hint):
    """Plays the plan with the real cards, and compares what happens with the hint's fields and its English."""
    *before, last = hint.plan
    near = position
    for play in before:
        near = near.play(play)
    assert not progressed(position, near)
    end, moves = near.play(last), len(hint.plan) - hint.plan.count(DEAL)
    turned = {column for column, down in enumerate(end.hidden) if down < position.hidden[column]}
    run = suit(end.runs[-1][0]) if end.runs != position.runs else None
    assert hint.aim.moves == moves and hint.ending.deals == (last == DEAL)
    assert hint.reason.startswith(("Deal", "This move", *NUMBERS[2:], *map(str, range(13, 999)))[moves] + " ")
    assert hint.reason.endswith(("Then deal.", "Deal the next row of cards.")) == (last == DEAL)
    if last != DEAL:
        assert (set(hint.ending.turns), hint.ending.run) == (turned, run)
        assert {int(column) - 1 for column in re.findall(r"a card in column (\d+)", hint.reason)} == turned
        assert run is None or end.won or f"a run of {SUIT_NAMES[run]}" in hint.reason
        assert (hint.aim.kind == "win") == end.won
    if hint.aim.kind == "empty":
        assert position.columns[hint.aim.column] and not end.columns[hint.aim.column]


def test_every_hint_announces_all_that_its_plan_does_in_untidy_games():
    chance, kinds = random.Random(10), set()
    for person in PEOPLE:
        for deal_id in "spider1-8", "spider2-4", "spiderette2-relaxed-gaps-5":
            whole = person(parse_deal(deal_id), chance)
            for made in chance.sample(range(len(whole.actions)), 8):
                game = Game.replay(whole.deal, whole.actions[:made])
                for hint in hints(game):
                    check_announced(game.position, hint)
                    kinds.add((hint.aim.kind, bool(hint.ending.turns)))
    assert kinds >= {("turn", True), ("run", True), ("run", False), ("deal", False)}


def test_a_plan_to_empty_a_column_announces_the_card_that_it_goes_on_to_turn():
    moves = parse_actions("8-7 9-5:1 5-9:2 6-7:1 6-4:1 6-9:1 3-9:1 6-3:1 2-4:1 9-7:5 9-8:1")
    game = Game.replay(parse_deal("spider2-4"), moves)
    offered = hints(game)
    assert any(hint.aim.kind == "empty" and hint.ending.turns for hint in offered)
    for hint in offered:
        check_announced(game.position, hint)


def test_a_finished_run_can_turn_two_cards():
    hint = explain("2H / KS QS JS TS 9S 8S 7S, 3H / 6S 5S 4S 3S 2S AS, KH, -, -, -, -", "2-1:6", runs=())
    assert hint.ending == Ending(turns=(1, 0), run=SPADES)
    assert hint.reason.startswith(
        "This move finishes a run of spades, turns over a card in column 2 and turns over a card in column 1."
    )
