from random import Random

import pytest

from spider.controller.commands import (
    AskHint,
    Close,
    DealRow,
    OpenOwnPuzzle,
    OpenPuzzle,
    OpenReview,
    PlayFromHere,
    Restart,
    StepTo,
    Undo,
)
from spider.controller.events import Taught
from spider.controller.exercises import opening, shipped_puzzle
from spider.controller.jobs import Job
from spider.history.belongings import MISTAKE, PUZZLE_RESULT
from spider.learning.puzzles import NO_SUCH_PUZZLE, all_puzzles
from spider.rules.actions import DEAL
from spider.rules.cards import UNKNOWN, face
from spider.rules.notation import parse_deal
from spider.rules.written import position_deal
from spider.solver.fair.visible import masked
from tests.controller.host import Browser, command_of


def results(tab):
    return [text.rpartition(",")[2] for text in tab.store.items.texts(PUZZLE_RESULT)]


def judged(tab):
    tab.scheduler.finish(Job.EXERCISE)
    return tab.mode.now.verdict


def first_moves(puzzle):
    start = puzzle.opening()
    return [(move, start.play(move)) for move in start.legal() if move != DEAL]


@pytest.mark.parametrize("aim", ["run", "empty", "turn", "win"])
def test_the_answer_is_never_called_a_failure_and_earns_a_star_and_the_game_is_left_alone(tab, aim):
    puzzle = next(puzzle for puzzle in all_puzzles() if puzzle.aim == aim)
    record = tab.open("spider2-7").play("D").record
    assert tab.must(OpenPuzzle(puzzle.number)).refusal(DealRow()) == shipped_puzzle.NO_DEAL
    verdicts = [judged(tab.must(command_of(move))) for move in puzzle.moves()]
    assert (set(verdicts[:-1]), verdicts[-1]) == ({"open"}, "done")
    assert results(tab.must(Undo(), command_of(puzzle.moves()[-1]))) == ["star"]
    assert (tab.must(Close()).record.id, tab.record.log) == (record.id, record.log)


def test_a_longer_way_counts_without_a_star(tab):
    puzzle, there, back = next(
        (puzzle, move, back)
        for puzzle in all_puzzles()
        for move, after in first_moves(puzzle)
        if (back := move._replace(source=move.target, target=move.source)) in after.legal()
        and after.play(back) == puzzle.opening()
    )
    tab.must(OpenPuzzle(puzzle.number)).play(f"{there} {back} {puzzle.solution}")
    assert results(tab) == ["solved"]
    assert results(tab.must(Restart()).play(puzzle.solution)) == ["solved", "star"]


def test_a_try_fails_when_a_card_turns_before_the_goal_is_met(tab):
    puzzle, move = next(
        (puzzle, move)
        for puzzle in all_puzzles()
        for move, after in first_moves(puzzle)
        if after.hidden != puzzle.opening().hidden
    )
    assert tab.must(OpenPuzzle(puzzle.number), command_of(move)).mode.now.verdict == "turned"
    assert (tab.must(Undo()).mode.now.verdict, results(tab)) == ("open", ["missed"])


def test_a_try_is_not_called_hopeless_before_the_search_has_proved_it(tab):
    dice, verdicts = Random(1), set()
    for puzzle in all_puzzles()[:20]:
        tab.must(OpenPuzzle(puzzle.number))
        while tab.mode.view.moves < 6 and judged(tab) == "open" and (moves := set(tab.position.legal()) - {DEAL}):
            assert tab.must(command_of(dice.choice(sorted(moves)))).mode.now.verdict != "hopeless"
        verdicts.add(judged(tab))
    assert verdicts >= {"open", "hopeless"}


def test_hints_give_the_idea_then_a_move_then_the_answer(tab):
    puzzle = all_puzzles()[0]
    mode = tab.must(OpenPuzzle(1), AskHint()).mode
    assert (mode.exercise.has_idea, tab.last(Taught).way, results(tab)) == (True, None, [])
    assert (tab.must(AskHint()).last(Taught).way, results(tab)) == (puzzle.moves()[0], ["missed"])
    answer = tab.must(AskHint()).viewer.subject
    assert tuple(play for step in answer.steps for play in step.plays) == answer.track.actions == puzzle.moves()
    assert tab.must(Close()).mode is mode
    tab.must(AskHint(), StepTo(99), PlayFromHere(), command_of(puzzle.moves()[-1]))
    assert results(tab) == ["missed", "solved"]


def test_what_is_not_there_is_refused(tab):
    assert tab.refusal(OpenPuzzle(0)) == tab.refusal(OpenPuzzle(len(all_puzzles()) + 1)) == NO_SUCH_PUZZLE
    assert tab.refusal(OpenOwnPuzzle()) == opening.NO_OWN_PUZZLE


def reviewed(tab):
    tab.must(OpenReview(tab.record)).scheduler.finish(Job.REVIEW)
    return tab


def test_a_reviewed_blunder_becomes_a_private_puzzle_that_shows_no_new_card():
    # Dealing the whole deck at once is a blunder to any model.
    tab = reviewed(Browser().tab().open("spider2-7").play("D D D D D"))
    kept = tab.store.items.texts(MISTAKE)
    assert reviewed(tab).store.items.texts(MISTAKE) == kept
    tab = tab.reloaded().must(OpenOwnPuzzle())
    start, answer = tab.position, tab.mode.exercise.answer
    unseen = [card for pile, down in zip(start.columns, start.hidden, strict=True) for card in pile[:down]]
    assert {face(card) for card in (*unseen, *start.stock)} == {UNKNOWN}
    assert (judged(tab.play("D")), tab.position) == ("worse", start)
    assert judged(tab.must(Undo(), *map(command_of, answer))) == "done"
    assert (tab.position.hidden, tab.position.stock) == (start.hidden, start.stock)
    assert results(tab) == ["missed", "solved"]


def test_a_damaged_blunder_does_not_hide_one_whose_answer_is_to_deal(tab):
    table = position_deal(masked(parse_deal("spider2-7").opening())).id
    for text in "a.0.0,9,deck,spider2-pXX,D", f"b.0.0,8,deck,{table},,", f"c.0.0,7,deck,{table},D":
        tab.store.items.add(MISTAKE, text)
    assert tab.must(OpenOwnPuzzle()).mode.exercise.mistake.key == "c.0.0"
    assert judged(tab.must(AskHint(), AskHint(), AskHint(), PlayFromHere(), DealRow())) == "done"
