import json
from pathlib import Path

from spider.history.belongings import MISTAKE, PUZZLE_RESULT, Item
from spider.history.sharing import backup
from spider.learning.own_mistakes import commonest_mistake, own_mistakes, own_puzzles
from spider.learning.progress import Progress, note_result
from spider.learning.puzzles import all_puzzles
from spider.rules.days import DAY_MS
from tests.controller.host import Browser

SAMPLE = json.loads((Path(__file__).parents[1] / "fixtures" / "puzzles-1.json").read_text())


def play(items, results, now=1000):
    """Takes the puzzles that the game picks, and returns them."""
    puzzles = []
    for count, result in enumerate(results.split()):
        puzzles.append(Progress(items).next_puzzle(now + count, 4))
        note_result(items, str(puzzles[-1].number), result, now + count)
    return puzzles


def test_three_solved_in_a_row_raise_the_level_and_two_missed_lower_it():
    puzzles = play(Browser().store().items, "star solved missed star star star missed missed missed missed star")
    assert [puzzle.level for puzzle in puzzles] == [1, 1, 1, 1, 1, 1, 2, 2, 1, 1, 1]
    assert len(set(puzzles)) == len(puzzles)
    assert {puzzle.suits for puzzle in puzzles} == {4}
    assert play(Browser().store().items, "star " * 20)[-1].level == 5


def test_missing_a_hard_puzzle_from_a_link_does_not_lower_the_level():
    items = Browser().store().items
    play(items, "star star star")
    for puzzle in [puzzle for puzzle in all_puzzles() if puzzle.level == 5][:3]:
        note_result(items, str(puzzle.number), "missed", 5000)
    assert Progress(items).level() == 2


def test_a_missed_puzzle_comes_back_until_it_is_solved_on_a_later_day():
    items = Browser().store().items
    [missed] = play(items, "missed")
    note_result(items, str(missed.number), "star", 60_000)
    assert Progress(items).next_puzzle(2 * DAY_MS, 4) != missed
    assert play(items, "missed", 4 * DAY_MS) == play(items, "solved", 8 * DAY_MS) == [missed]
    assert Progress(items).next_puzzle(99 * DAY_MS, 4) != missed


def test_a_level_or_a_theme_can_be_asked_for():
    progress = Progress(Browser().store().items)
    assert (progress.next_puzzle(0, 2, level=4).level, progress.next_puzzle(0, 2, theme="swap").theme) == (4, "swap")


def test_what_version_1_stored_opens_and_travels_in_a_backup():
    store, other, made = Browser(SAMPLE).store(), Browser().store(), []
    backup.make(store, made.append)
    backup.restore(other, made[0], 0)
    for items in store.items, other.items:
        progress, [blunder] = Progress(items), own_puzzles(items)
        assert [(progress.is_solved(key), progress.has_star(key)) for key in ("1", "2", "3", blunder.key)] == [
            (True, True), (True, False), (False, False), (True, False),
        ]  # fmt: skip
        assert commonest_mistake(items) == ("deck", 2, 3)
        start, answer = blunder.start_and_answer()
        assert (start.deals_left, list(map(str, answer))) == (5, ["4-6:1"])


def test_rows_that_cannot_be_read_are_passed_over():
    items = Browser().store().items
    items.merge(
        [Item(PUZZLE_RESULT, "1,soon,star"), Item(PUZZLE_RESULT, "99999,5,star"), Item(MISTAKE, "a.0.0,5,luck,,")]
    )
    assert (Progress(items).is_solved("1"), Progress(items).level(), own_mistakes(items)) == (False, 1, [])
