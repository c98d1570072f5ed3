import io
import json
import re

import pytest

from spider.cli import main
from spider.rules.cards import code
from spider.rules.errors import Malformed
from spider.rules.notation import parse_deal, parse_start
from spider.rules.saved_games import MOST_BYTES, is_saved_game, parse_saved_game
from tests.rules.saves import WINDOWS, kpat_save, windows_save

UNDONE, FRESH_WINDOWS = kpat_save("undone"), windows_save(WINDOWS[0]["stacks"])


@pytest.mark.parametrize(
    ("name", "on_screen", "deals_left"),
    [
        ("undone", "QJT 8765 J 3 A 76 7 A 3 76", 5),
        ("dealt", "QJA9 876KQJ JTQ 398765 AKQJ 76 7659 A976 33 73", 3),
        ("finished", "QJ9 76 JTQ 39 AKQJ 7 7659876 A76 33 73", 3),
    ],
)
def test_a_kpat_save_opens_at_the_table_that_kpat_showed(name, on_screen, deals_left):
    position = parse_saved_game(kpat_save(name)).opening()
    assert ["".join(code(card)[0] for card in position.face_up(column)) for column in range(10)] == on_screen.split()
    assert (position.variant.id, position.deals_left) == ("spider1-gaps", deals_left)


def test_a_kpat_game_at_its_start_is_its_numbered_deal():
    at_start = re.sub(rb"<state[^>]*>", b'<state current="true">', UNDONE, count=1)
    assert parse_start(at_start.decode())[0].id == "spider1-gaps-kpat-481401364"


@pytest.mark.parametrize("vector", WINDOWS, ids=lambda vector: str(vector["seed"]))
def test_a_fresh_windows_save_is_a_whole_deal(vector):
    assert parse_saved_game(windows_save(vector["stacks"])).id == vector["deal"]


def test_a_windows_save_with_finished_runs_and_another_suit():
    run = " ".join(f"{rank}C" for rank in "A23456789TJQK")
    stacks = {f"Stack{number}": "" for number in range(1, 11)}
    stacks |= {"Stack2": "AC KC QC JC TC 9C", "Stack10": "8C 7C 6C 5C 4C 3C 2C", "Deck": "", "Complete": f"{run} " * 7}
    save = windows_save(stacks, {"Stack2": 5, "Stack10": 7})
    assert parse_saved_game(save) == parse_deal("spider1-p-pASuKSQSJSTS9S-p-p-p-p-p-p-p-p8S7S6S5S4S3S2S-fSSSSSSS")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (UNDONE.replace(b'"spider"', b'"klondike"'), "a game of “Klondike”, not of Spider"),
        (UNDONE[:-300], "damaged or cut short"),
        (UNDONE.replace(b'"seven"', b'"eight"', 1), "damaged or cut short"),
        (UNDONE.ljust(MOST_BYTES + 1), "The limit is 5 MB"),
        (b"<?xml version='1.0'?><svg/>", "not a saved game from KPat"),
        (FRESH_WINDOWS[:-300], "damaged or cut short"),
        (FRESH_WINDOWS[:30], "damaged or cut short"),
        (windows_save({"Stack1": "AS", "Waste": "2S"}), "another Windows game"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause(content, cause):
    assert is_saved_game(content)
    with pytest.raises(Malformed, match=cause):
        parse_saved_game(content)


@pytest.mark.parametrize("content", [UNDONE.ljust(MOST_BYTES), FRESH_WINDOWS], ids=["kpat", "windows"])
def test_the_commands_read_a_save_from_standard_input(capsys, monkeypatch, content):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content)))
    assert main(["show", "-", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["stock"] == list(map(code, parse_saved_game(content).opening().stock))
