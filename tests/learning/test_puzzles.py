"""The shipped file. Nothing here asks the coach's model, so a later model changes no puzzle and no test."""

import hashlib
import json
from collections import Counter
from pathlib import Path

import pytest

from spider.builder.packs import pack
from spider.builder.puzzles.adding import likeness, new_puzzles
from spider.builder.puzzles.labels import level_of, theme_of
from spider.builder.puzzles.players import rules_of_thumb
from spider.cli import main
from spider.learning.puzzles import LEVELS, PATH, THEMES, all_puzzles, pursuit_of
from spider.rules.game import Game
from spider.rules.notation import parse_actions, parse_deal
from spider.solver import finish
from spider.solver.fair.goals import shortest_way
from spider.solver.fair.paths import views_along
from spider.solver.fair.visible import masked

# How many puzzles have been shipped, and a hash of their positions and goals. Add a row for more; never change one.
SHIPPED = {1093: "73eb3b213bc33b7a"}


def meets(aim, start, end):
    gained = end.columns.count(()) - start.columns.count(())
    return {
        "run": len(end.runs) > len(start.runs),
        "empty": gained > 0,
        "turn": end.hidden != start.hidden and gained >= 0,
        "win": end.won and not any(start.hidden),
    }[aim]


def test_every_answer_meets_its_goal_by_the_plain_rules_with_its_last_move():
    for puzzle in all_puzzles():
        game = Game.replay(parse_deal(puzzle.position), parse_actions(puzzle.solution))
        *before, end = game.positions
        assert game.moves == len(game.actions) >= 3, puzzle
        assert meets(puzzle.aim, before[0], end), puzzle
        assert not any(meets(puzzle.aim, before[0], each) or each.hidden != before[0].hidden for each in before), puzzle


def test_a_number_never_changes():
    puzzles = all_puzzles()
    assert [puzzle.number for puzzle in puzzles] == list(range(1, max(SHIPPED) + 1))
    for count, pinned in SHIPPED.items():
        rows = "\n".join(f"{puzzle.position} {puzzle.aim}" for puzzle in puzzles[:count])
        assert hashlib.sha256(rows.encode()).hexdigest()[:16] == pinned


def test_there_are_many_of_every_sort_with_no_near_duplicates_and_they_are_small():
    puzzles = all_puzzles()
    assert len(set(map(likeness, puzzles))) == len(puzzles) >= 1000
    for field, sorts in {
        "level": LEVELS,
        "theme": THEMES,
        "suits": (1, 2, 4),
        "aim": ("run", "empty", "turn", "win"),
    }.items():
        counts = Counter(getattr(puzzle, field) for puzzle in puzzles)
        assert set(counts) == set(sorts)
        assert min(counts.values()) >= 10
    assert len(pack({"puzzles": Path(PATH).read_bytes()})) * 4 / 3 < 200_000  # the one file holds it as base64


def test_a_sample_has_no_shorter_answer_defeats_the_rules_of_thumb_and_has_its_labels():
    for puzzle in all_puzzles()[::25]:
        start, moves = puzzle.opening(), puzzle.moves()
        view = masked(start)
        wanted = pursuit_of(puzzle.aim, view, len(moves)).wanted(view)
        assert len(finish(shortest_way(view, wanted, len(moves)))) == len(moves)
        assert not any(meets(puzzle.aim, view, at) for line in rules_of_thumb(view) for at in views_along(view, line))
        assert (level_of(start, moves), theme_of(start, moves)) == (puzzle.level, puzzle.theme)


def test_adding_numbers_on_and_drops_what_is_there():
    first, second = all_puzzles()[:2]
    finds = [f"spider1-1 {each.aim} {each.position} {each.solution}" for each in (first, second, second)]
    assert new_puzzles([first], finds) == [second]


def test_the_command_prints_a_puzzle(capsys):
    first = all_puzzles()[0]
    assert main(["puzzle", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "position": first.position, "goal": first.aim, "solution": first.solution, "level": first.level,
        "theme": first.theme,
    }  # fmt: skip
    assert main(["puzzle", "1"]) == 0
    assert capsys.readouterr().out.endswith(f"Answer: {first.solution}\n")


@pytest.mark.parametrize("number", ["0", "-1", "99999"])
def test_the_command_names_the_numbers_that_there_are(capsys, number):
    assert main(["puzzle", number]) == 2
    assert f"from 1 to {len(all_puzzles()):,}" in capsys.readouterr().err
