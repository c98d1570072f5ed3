"""The time played over restarts."""

import random

import pytest

from spider.controller.games.recorded_game import RecordedGame, earlier_attempts
from spider.history.merge import merge
from spider.history.record import parse_record
from spider.rules.actions import DEAL, UNDO
from spider.rules.notation import parse_deal
from tests.history.records import NOON


def begun():
    return RecordedGame.begin(parse_deal("spider1-5"), NOON)


def play(game, seconds, *actions):
    game.played_ms += 1000 * seconds
    game.act(actions, NOON)


def test_repeating_the_moves_after_a_restart_takes_no_time_away():
    game = begun()
    play(game, 42, DEAL)
    game.restart(NOON)
    play(game, 3, DEAL)
    assert (game.record.seconds, game.record.seconds_in_all) == (3, 45)


@pytest.mark.parametrize("seed", range(20))
def test_time_played_is_the_time_that_passed_through_restarts_returns_and_reloads(seed):
    chance, game, passed, copies = random.Random(seed), begun(), 0, []
    for _ in range(25):
        attempts, roll = earlier_attempts(game.record), chance.random()
        if roll < 0.25:
            game.restart(NOON)
        elif roll < 0.45 and attempts:
            game.return_to(chance.choice(attempts).number, NOON)
        else:
            seconds = chance.randrange(30)
            play(game, seconds, *chance.choice([(DEAL, UNDO), (DEAL, DEAL, UNDO, UNDO)]))
            passed += seconds
        copies.append(parse_record(game.record.write()))
        game = RecordedGame(copies[-1])
        [merged] = merge(copies)
        assert game.record.seconds_in_all == merged.seconds_in_all == merged.without_replay().seconds_in_all == passed


@pytest.mark.parametrize(("seconds", "in_all"), [(3, 45), (50, 50)], ids=["played again", "gone back to"])
def test_an_older_record_does_not_say_where_its_clock_started(seconds, in_all):
    record = parse_record(f"2,AAAAAAAAAAA,spider1-5,P,1,2,{seconds},500,0,0,3,r,__..__,e=42")
    assert record.seconds_in_all == in_all
