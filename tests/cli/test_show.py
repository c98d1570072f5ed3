import io
import json

import pytest

from spider.cli import main
from tests.rules.games import ENDING, PERFECT, unseen_play0


def show(capsys, *arguments):
    status = main(["show", *arguments])
    return status, *capsys.readouterr()


def test_json_lists_the_deepest_card_first_and_the_next_card_of_the_stock_first(capsys):
    status, out, _ = show(capsys, PERFECT["deal"], "--json")
    shown = json.loads(out)
    assert status == 0
    assert shown["columns"][0] == {"down": ["AS", "2S", "6S", "7S", "5S"], "up": ["6S"]}
    assert shown["stock"][:2] == ["5S", "6S"]
    assert (len(shown["stock"]), shown["runs"], shown["score"], shown["won"]) == (50, 0, 500, False)
    assert {"1-2:1", "D"} <= set(shown["legal"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_moves_from_standard_input(capsys, monkeypatch, encoding):
    typed = PERFECT["moves"].replace(" ", "\r\n").replace("-", "–")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode(encoding))))
    shown = json.loads(show(capsys, PERFECT["deal"], "-", "--json")[1])
    assert (shown["won"], shown["score"], shown["legal"]) == (True, 1254, [])


def test_text_for_people_keeps_hidden_cards_hidden(capsys):
    lines = show(capsys, "spiderette1-7")[1].splitlines()
    assert lines[1] == "Score 500, moves 0, runs 0 of 4, deals left 4"
    assert "".join(lines).count("##") == 21


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["spider1-1", "D D D D D D"], 1, "Move 6 (D) is not legal. There are no cards left"),
        (["spiderette1-1", "1-9"], 1, "only 7 columns"),
        (["spider1-1", "D 3>7"], 2, "Move 2"),
        (["spider5-1"], 2, "1, 2 or 4 suits"),
    ],
)
def test_refusals(capsys, arguments, status, cause):
    found, out, error = show(capsys, *arguments)
    assert (found, out) == (status, "")
    assert cause in error


def test_the_position_is_accepted_as_a_deal(capsys):
    shown = json.loads(show(capsys, "spider2-gaps-7", "D 8-10:1 7-5:1", "--json")[1])
    again = json.loads(show(capsys, shown["position"], "--json")[1])
    keys = ["position", "columns", "stock", "runs", "legal"]
    assert [again[key] for key in keys] == [shown[key] for key in keys]


def test_play0_text_from_standard_input_waits_for_a_turned_card_to_be_named(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(ENDING.encode("utf-16"))))
    shown = json.loads(show(capsys, "-", "1-3:5", "--json")[1])
    assert (shown["columns"][0], shown["runs"], shown["legal"]) == ({"down": [], "up": ["XX"]}, 7, [])
    assert shown["position"] in show(capsys, ENDING, "1-3:5")[1]
    assert show(capsys, ENDING, "1-3:5 2-4")[::2] == (
        1,
        "spider: Move 2 (2-4) is not legal. Name the unknown card in column 1 first.\n",
    )
    assert json.loads(show(capsys, shown["position"].replace("XX", "8H"), "1-3 2-3", "--json")[1])["won"]


@pytest.mark.parametrize("command", ["show", "hint", "solve", "review"])
def test_text_that_fits_several_suit_counts_needs_suits(capsys, command):
    text = unseen_play0("2S 3S 4S 5S 6S 7S 8S AS AS KH")
    assert main([command, text]) == 2
    assert "the number of suits isn’t clear. Use --suits 2 or --suits 4." in capsys.readouterr().err
    assert main([command, text, "--suits", "1"]) == 2
    assert "do not fit --suits 1" in capsys.readouterr().err
    assert main([command, text, "--suits", "4"]) == 0


def test_suits_chooses_the_game_and_may_not_contradict_it(capsys):
    text = unseen_play0("2S 3S 4S 5S 6S 7S 8S AS AS KH")
    assert show(capsys, text, "--suits", "4")[1].startswith("spider4-p")
    assert show(capsys, "spider2-7", "--suits", "2") == show(capsys, "spider2-7")
    status, _, err = show(capsys, "spider2-7", "--suits", "4")
    assert status == 2 and "2 suits, which does not fit --suits 4" in err
