import io
import json

import pytest

from spider.cli import main
from spider.rules.game import Game
from spider.rules.notation import parse_actions, parse_deal
from spider.rules.written import position_deal
from spider.solver.fair.visible import masked, progressed

LOST = (  # moves are left, but none leads anywhere
    "spiderette4-pAH9S8STD4D-pASJCTH9D8H7D6D5D3S2HJD-p7C3Du6C9H8C7H6H5H4S3H2DAD2CACTS-pQCJS5SuJ"
    "H4HTC-p9CKCQSu4C3CKSQH-p2SQDuKD-p5C6SKHu8D7S"
)


@pytest.fixture
def spider(capsys):
    def run(*arguments):
        status = main(arguments)
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def answer(spider):
    def run(*arguments):
        status, out, err = spider(*arguments, "--json")
        assert (status, err) == (0, "")
        return json.loads(out)

    return run


def played(deal, moves):
    return Game.replay(parse_deal(deal), parse_actions(moves))


def test_a_hint_is_a_legal_move_with_a_reason(spider, answer):
    hint = answer("hint", "spider2-7", "D")
    assert hint["move"] in map(str, played("spider2-7", "D").position.legal()) and hint["reason"]
    assert spider("hint", "spider2-7", "D") == (0, f"{hint['move']} {hint['reason']}\n", "")


def test_a_hint_has_a_chance_and_a_plan_that_ends_in_progress(answer):
    hint = answer("hint", "spider2-7", "D")
    before, *on_the_way, after = played("spider2-7", f"D {hint['plan']}").positions[1:]
    assert hint["plan"].split()[0] == hint["move"] and 0 < hint["chance"] < 1
    assert progressed(before, after) and not any(progressed(before, position) for position in on_the_way)


def test_a_hints_steps_spell_out_its_plan(answer):
    hint = answer("hint", "spider2-12", "D 6-9:2")
    assert " ".join(step["moves"] for step in hint["steps"]) == hint["plan"]
    assert all(step.keys() == {"moves", "says"} and step["says"].endswith(".") for step in hint["steps"])


def test_unknown_cards_get_hints_but_no_verdict(spider, answer):
    written = position_deal(masked(parse_deal("spider2-7").opening())).id
    hint = answer("hint", written)
    assert hint == answer("hint", "spider2-7")
    assert answer("hint", written, "--to-end")["moves"] == hint["plan"]
    assert answer("hint", written, hint["plan"])["reason"] == "a face-up card is unknown"
    assert answer("solve", written)["verdict"] == "unknown" and "needs to know" in spider("solve", written)[1]


def test_shortest_uses_its_time_for_a_shorter_win(answer):
    first, short = (answer("solve", "spider1-1", "--seconds=1", *flag)["moves"] for flag in ([], ["--shortest"]))
    assert played("spider1-1", short).position.won and len(short.split()) < len(first.split())


def test_hints_to_the_end_go_on_from_the_moves_given(answer):
    end = answer("hint", "spider1-1", "D", "--to-end")
    game = played("spider1-1", f"D {end['moves']}")
    assert end == {"moves": end["moves"], "won": True, "score": game.score} and game.position.won


def test_a_won_game_has_no_hint_and_needs_no_moves(spider, answer):
    moves = answer("solve", "spider1-1")["moves"]
    assert answer("hint", "spider1-1", moves) == {
        "move": None,
        "reason": "the game is won",
        "chance": 1,
        "plan": "",
        "steps": [],
    }
    assert answer("hint", "spider1-1", moves, "--to-end")["moves"] == ""
    assert answer("solve", "spider1-1", moves) == {"verdict": "winnable", "moves": ""}
    assert spider("solve", "spider1-1", moves) == (0, "The game is won.\n", "")


def test_a_lost_game(spider, answer):
    end = answer("hint", LOST, "--to-end")
    assert (end["won"], end["moves"]) == (False, "")
    stuck = {"move": None, "reason": "nothing can make progress", "chance": 0, "plan": "", "steps": []}
    assert answer("hint", LOST, end["moves"]) == stuck
    assert answer("solve", LOST, end["moves"]) == {"verdict": "lost", "moves": ""}
    assert spider("solve", LOST, end["moves"])[1].startswith("Lost")


def test_solve_wins_from_the_moves_on_standard_input(answer, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"D\r\nD U\r\n")))
    found = answer("solve", "spider2-relaxed-9", "-", "--seconds", "600")
    assert found["verdict"] == "winnable" and played("spider2-relaxed-9", f"D {found['moves']}").position.won


def test_solve_is_not_sure_when_time_runs_out(spider, answer):
    assert answer("solve", "spider4-1", "--seconds", "0") == {"verdict": "unknown", "moves": ""}
    assert spider("solve", "spider4-1", "--seconds", "0")[1].startswith("Not sure")


@pytest.mark.parametrize("command", ["hint", "solve"])
@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["spider1-1", "D 1-1"], 1, "Move 2"),
        (["spider1-1", "U"], 1, "nothing to undo"),
        (["spider3-1"], 2, "1, 2 or 4 suits"),
        (["spider1-0"], 2, "not a game number"),
        (["spider1-1", "1-11"], 2, "names no column"),
        ([""], 2, "empty"),
    ],
)
def test_bad_games_are_refused(spider, command, arguments, status, cause):
    got, out, err = spider(command, *arguments, "--json")
    assert (got, out) == (status, "") and cause in err


@pytest.mark.parametrize("seconds", ["-1", "nan", "inf", "soon", "", "86401"])
def test_bad_seconds_are_refused(spider, seconds):
    status, out, err = spider("solve", "spider1-1", f"--seconds={seconds}")
    assert (status, out) == (2, "") and "--seconds needs a number" in err
