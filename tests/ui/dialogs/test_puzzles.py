import json
from pathlib import Path

import pytest

from spider.controller.jobs import Job
from spider.history.belongings import MISTAKE
from spider.learning.puzzles import all_puzzles
from spider.rules.days import DAY_MS
from spider.rules.notation import parse_deal, write_actions
from spider.rules.written import position_deal
from spider.solver.fair.visible import masked
from spider.text.advice import step_name
from spider.text.puzzles import themes
from tests.positions import link

NOTES = json.loads((Path(__file__).parents[2] / "fixtures" / "exercise-1.json").read_text())


def on_table(player):
    return player.controller.mode.exercise.puzzle


def test_a_puzzle_is_solved_from_the_menu_and_the_dialog_counts_it(arrive):
    player = arrive()
    own, puzzle = player.columns, on_table(player.press("Puzzles", "Next puzzle"))
    assert (player.text("#caption"), player.text("#lesson-title")) == (f"Puzzle {puzzle.number}", "Level 1")
    assert player.text("#lesson-text").endswith("You earn a star if you solve it in 3 moves.")
    assert player.play(puzzle.solution).status.endswith(f"earned a star! Theme: {themes()[puzzle.theme].name}.")
    assert on_table(player.press("Next puzzle")) != puzzle
    assert player.press("Leave").columns == own
    player = player.reload().press("Puzzles")
    for row in "#puzzles-levels li", "#puzzles-themes li":
        assert len([text for text in player.texts(row) if "Solved: 1 of" in text and "Stars: 1" in text]) == 1


def test_next_puzzle_keeps_to_the_chosen_theme(arrive):
    player = arrive().press("Puzzles", "Swapping suits")
    assert on_table(player.play(on_table(player).solution).press("Next puzzle")).theme == "swap"


def test_hints_come_in_steps(arrive):
    player, puzzle = arrive("#puzzle=1"), all_puzzles()[0]
    assert player.press("Hint").text("#lesson-text").endswith(themes()[puzzle.theme].idea)
    assert f"from column {puzzle.moves()[0].source + 1}" in player.press("Hint").status
    assert player.press("Hint").text("#watch-count").startswith("The answer")
    assert step_name(player.controller.viewer.subject.steps[0], puzzle.opening()) in player.notice
    assert player.press("Close").play(puzzle.solution).text("#lesson-text").startswith("Solved, with the help")


@pytest.mark.parametrize("has_face_down", [True, False])
def test_the_goal_speaks_of_face_down_cards_only_if_there_are_any(arrive, has_face_down):
    puzzle = next(each for each in all_puzzles() if each.aim == "run" and any(each.opening().hidden) == has_face_down)
    assert ("Don’t turn over" in arrive(f"#puzzle={puzzle.number}").text("#lesson-text")) == has_face_down


def with_blunder(player, answer, days_ago=0, key="a.0.0"):
    table = position_deal(masked(parse_deal("spider1-1").opening())).id
    played = player.controller.games.now() - days_ago * DAY_MS
    player.controller.store.items.add(MISTAKE, f"{key},{played},deck,{table},{answer}")
    return player


@pytest.mark.parametrize(("days_ago", "when"), [(0, "today"), (1, "on Friday"), (7, "on 23 January")])
def test_an_own_puzzle_says_when_it_was_played(arrive, days_ago, when):
    player = with_blunder(arrive(), "D", days_ago).press("Puzzles", "Try a blunder again")
    assert player.text("#lesson-text").startswith(f"You missed a better plan here {when}")


def test_an_own_puzzles_first_hint_keeps_the_task_and_is_true_of_the_answer(arrive):
    move = next(parse_deal("spider1-1").opening().legal())
    player = with_blunder(arrive(), write_actions([move])).press("Puzzles", "Try a blunder again", "Hint")
    assert player.text("#lesson-text") == (
        f"Find the best way to turn over a card. The coach needs 1 move, and starts in column {move.source + 1}."
    )


def test_a_deal_is_no_move_in_an_own_puzzle_and_can_be_undone(arrive):
    player = with_blunder(arrive(), "D").press("Puzzles", "Try a blunder again", "Hint")
    asked = "Make any moves that help, and then deal. The coach would deal at once."
    assert player.text("#lesson-text") == asked
    assert player.play("D").text("#moves") == "0"
    assert player.buttons()["Undo"].attrs.get("aria-disabled") != "true"
    assert player.press("Undo").text("#lesson-text") == asked


def test_a_reload_reopens_the_puzzle_until_it_is_left(arrive):
    player = arrive().play("D")
    mine, start = player.columns, player.follow("#puzzle=12").columns
    player = player.reload().reload()
    assert (player.text("#caption"), player.columns) == ("Puzzle 12", start)
    player = player.press("Hint", "Hint", "Hint").reload()
    assert player.text("#caption") == "Puzzle 12"
    assert player.press("Leave").reload().columns == mine


def test_a_link_comes_before_the_puzzle_that_was_open(arrive):
    player = arrive("#puzzle=12").reload("#daily")
    assert player.controller.is_playing and player.reload().controller.is_playing


def test_a_reload_reopens_the_same_blunder_though_another_is_now_due(arrive):
    player = with_blunder(arrive(), "D", 1).press("Puzzles", "Try a blunder again")
    assert with_blunder(player, "D", key="b.0.0").reload().controller.mode.exercise.mistake.key == "a.0.0"


@pytest.mark.parametrize("caption", NOTES)
def test_the_first_notes_of_an_open_exercise_are_read_and_written_again(arrive, caption):
    player = with_blunder(arrive(), "D")
    [(key, value)] = NOTES[caption].items()
    player.browser.set(key, value)
    assert player.reload().text("#caption").startswith(caption)
    assert player.browser.get(key) == value


@pytest.mark.parametrize("note", ["1,", "1,quiz 3", "1,lesson gone", "1,puzzle x", "1,own gone", "2,puzzle 3"])
def test_a_note_of_no_known_exercise_leaves_the_game_on_the_table(arrive, note):
    player = with_blunder(arrive().play("D"), "D")
    player.browser.set("spider-solitaire:exercise", note)
    assert player.reload().columns == player.columns


def test_a_link_is_shared_and_opens_the_same_puzzle(arrive):
    player = arrive("#Puzzle=012").press("Puzzles", "Share this puzzle")
    assert player.device.clipboard.endswith("#puzzle=12")


@pytest.mark.parametrize("number", ["0", "", "two", "-1", "9" * 5000], ids=range(5))
def test_a_link_to_no_puzzle_says_which_there_are(arrive, number):
    player = arrive(f"#puzzle={number}")
    assert player.notice.startswith("There is no such puzzle. The puzzles are numbered from 1 to")
    assert player.controller.is_playing


def test_a_failed_download_is_explained(arrive):
    player = arrive()
    player.device.load_part = lambda name, done: done(False)
    assert player.follow("#puzzle=3").notice.startswith("The puzzles couldn’t be downloaded.")


def test_reviews_lead_to_private_puzzles_and_to_the_commonest_mistake(arrive):
    player = arrive()
    for number in 7, 8, 9:
        assert "most common mistake" not in player.press("Statistics").dialog
        player.follow(link(f"spider2-{number}")).play("D D").press("Review").scheduler.finish(Job.REVIEW)
        player.press("Close")
    assert "Your most common mistake" in player.press("Statistics").dialog
    assert player.press("Take the lesson").text("#caption").startswith("Lesson")
    assert player.press("Statistics", "Practise with puzzles").text("#caption").startswith("Puzzle")
    assert player.press("Puzzles", "Try a blunder again").text("#lesson-text").startswith("You missed a better")
    player.press("Hint", "Hint", "Hint", "Close").play(write_actions(player.controller.mode.exercise.answer))
    player.scheduler.finish(Job.EXERCISE)
    assert player.text("#lesson-text").startswith("Solved!")
    assert "unknown" not in player.status
    assert "Solved: 1 of" in player.press("More puzzles").text("#puzzles-own")
