import random

from spider.rules.actions import UNDO
from spider.rules.deals import Deal
from spider.rules.game import Game
from spider.rules.notation import parse_actions, parse_deal
from spider.rules.variants import Variant
from spider.solver.hints import follow
from spider.solver.peeking.proven import numbers
from spider.solver.peeking.rescue import show_win, take_back
from spider.solver.peeking.search import solve
from spider.solver.task import finish
from tests.solver.games import SPIDERETTES, ending, game_at, reachable, table, wander, wins


def thrown_away():
    """Small endings that could be won until one play, after which it is proven that they cannot."""
    for seed in range(200):
        game = wander(game_at(ending(SPIDERETTES[4 + seed % 8], 2, seed)), 8, random.Random(seed))
        if reachable(game.position, 30):
            kinds = [finish(solve(position, 2_000)).kind for position in game.positions]
            if kinds[0] == "winnable" and kinds[-1] == "lost" and "unknown" not in kinds:
                yield game, kinds.index("lost") - 1


def test_take_back_finds_the_last_position_that_could_be_won():
    cases = list(thrown_away())
    assert len(cases) >= 3
    for game, last in cases:
        turning = finish(take_back(game))
        assert turning.cursor == last
        assert wins(game.positions[last], turning.plays)
        assert turning.saving != turning.losing == game.line[last] and turning.undos == game.cursor - last


def test_take_back_takes_nothing_back_where_the_win_is_only_hard_to_find():
    game = Game.replay(parse_deal("spiderette1-81"), parse_actions("4-7"))
    turning = finish(take_back(game))
    assert turning.undos == 0 and wins(game.position, turning.plays)


def test_a_win_to_show_is_shorter_than_the_first_one_found():
    opening = Deal(Variant(suits=2), 1).opening()
    shown = finish(show_win(opening))
    assert wins(opening, shown.plays) and len(shown.plays) < len(finish(solve(opening)).plays) - 10
    assert finish(show_win(table("2S / AS, KS, KH, AH, 3S, 5S, 7S"))) == ("lost", ())


def test_take_back_in_a_whole_game_that_the_hints_lost():
    variant = Variant("spiderette", 2)
    for number in numbers(variant):
        game = Game(Deal(variant, number))
        finish(follow(game))
        if not game.position.won:
            break
    cursor, plays, *_ = finish(take_back(game))
    assert cursor < game.cursor and wins(game.positions[cursor], plays) and plays[0] != game.line[cursor]


def test_take_back_stays_where_a_win_is_still_there_and_ignores_what_was_undone():
    game = wander(Game(Deal(Variant(), 1)), 4, random.Random(1))
    game.act(UNDO)
    cursor, plays, losing, undos = finish(take_back(game))
    assert (losing, undos) == (None, 0)
    assert cursor == game.cursor == 3 and wins(game.position, plays)


def test_take_back_finds_nothing_in_a_game_that_was_never_winnable():
    assert finish(take_back(game_at(table("2S / AS, KS, KH, AH, 3S, 5S, 7S")))) is None
