"""Each goal can be met, the tempting play fails it, and what the teacher says of the cards is so."""

from functools import cache

import pytest

from spider.controller.commands import (
    AskHint,
    Choose,
    Close,
    DealRow,
    MoveSequence,
    NewGame,
    OpenLesson,
    PlayHint,
    Restart,
    Undo,
)
from spider.controller.events import Taught, Tip
from spider.controller.exercises import exercise_mode
from spider.controller.exercises.lesson import NO_HINT_NEEDED, NO_SUCH_LESSON
from spider.learning.goals import Goal, Pursuit, by_first_gap
from spider.learning.lessons import LESSONS
from spider.rules.actions import DEAL, Move
from spider.rules.cards import code, fits, follows
from spider.rules.notation import parse_actions, parse_deal
from spider.rules.sequences import routes
from spider.text.lessons import scripts
from tests.controller.host import Browser, command_of


def at(name, moves=""):
    position = parse_deal(LESSONS[name].position).opening()
    for play in parse_actions(moves):
        position = position.play(play)
    return position


def shown(position, column):
    return " ".join(map(code, position.face_up(column - 1)))


def moves_of(position):
    return {str(play) for play in position.legal() if play != DEAL}


def ends(pursuit, position, plays):
    """Every position in which a pupil can meet the goal."""
    if pursuit.is_met(position):
        assert plays == 0  # else a play that gains nothing would pass
        return {position}
    return {end for way in pursuit.ways(position, plays) for end in ends(pursuit, position.play(way), plays - 1)}


@cache
def starts(name, stage):
    """Every position in which that goal can be set."""
    if not stage:
        return {at(name)}
    goal = LESSONS[name].goals[stage - 1]
    return {end for start in starts(name, stage - 1) for end in ends(Pursuit(goal, start), start, goal.plays)}


def outcomes(name):
    return starts(name, len(LESSONS[name].goals))


def within(position, plays, *, turning=True):
    """All that so many plays can lead to, with no bound but the rules."""
    found = edge = {position}
    for _ in range(plays):
        edge = {each.play(play) for each in edge for play in each.legal() if play == by_first_gap(play, each)}
        edge = {each for each in edge if turning or each.hidden == position.hidden} - found
        found = found | edge
    return found


def lesson(name, moves=""):
    return Browser().tab().must(OpenLesson(name)).play(moves)


@pytest.mark.parametrize("name", LESSONS)
def test_each_goal_can_be_met_however_the_last_was_and_the_tempting_play_fails_it(name):
    goals = LESSONS[name].goals
    assert parse_deal(LESSONS[name].position).id == LESSONS[name].position
    assert len(scripts()[name].asks) == len(goals)
    assert goals[0].tempting
    assert sum(goal.plays for goal in goals) <= 8
    for stage, goal in enumerate(goals):
        for start in starts(name, stage):
            pursuit = Pursuit(goal, start)
            assert ends(pursuit, start, goal.plays)
            for play in parse_actions(goal.tempting):
                assert not pursuit.can_meet(start.play(play), goal.plays - 1)


@pytest.mark.parametrize("name", LESSONS)
def test_the_search_calls_no_good_play_wrong(name):
    for stage, goal in enumerate(LESSONS[name].goals):
        for start in starts(name, stage) if goal.plays <= 3 else ():
            pursuit = Pursuit(goal, start)
            assert set(filter(pursuit.is_met, within(start, goal.plays))) == ends(pursuit, start, goal.plays)


@pytest.mark.parametrize("name", LESSONS)
def test_a_pupil_slips_takes_it_back_and_follows_the_hints_to_the_end(name):
    tab = lesson(name, LESSONS[name].goals[0].tempting.split()[-1])
    assert tab.mode.now.verdict == "tempted"
    assert tab.refusal(DealRow()) == exercise_mode.TAKE_BACK_FIRST
    for _ in range(sum(goal.plays for goal in LESSONS[name].goals)):
        assert not tab.history.lessons_done()
        tab.must(AskHint()).must(command_of(tab.last(Taught).way))
    assert tab.mode.is_done
    assert (tab.refusal(AskHint()), tab.refusal(DealRow())) == (NO_HINT_NEEDED, exercise_mode.IS_DONE)
    assert tab.reloaded().history.lessons_done() == {name}


def test_what_is_said_of_the_first_three():
    assert list(scripts()) == list(LESSONS)
    assert moves_of(at("first_move")) == {"4-6:1"}
    assert shown(at("first_move", "4-6"), 6) == "7S 6S"
    assert shown(at("runs", "5-10:1"), 5) == "8S 7S 6S"
    assert moves_of(at("deck")) == {"4-7:1"}
    assert moves_of(at("deck", "4-7")) == set()
    for name, stage in ("first_move", 1), ("deck", 2):  # they ask for any move
        [start], goal = starts(name, stage), LESSONS[name].goals[stage]
        assert set(map(str, Pursuit(goal, start).ways(start, 1))) == moves_of(start)
    assert "4-7:1" not in moves_of(at("deck", "D"))


def test_what_is_said_of_columns():
    assert [column for column in range(1, 11) if shown(at("empty_column"), column).endswith("6S")] == [2]
    assert {(shown(end, 4), end.blocking_gaps()) for end in outcomes("empty_column")} == {("9S 8S", (6,))}
    short = at("short_column")
    assert moves_of(short) == {"2-5:1", "8-5:1"}
    assert (short.hidden[1], short.hidden[7]) == (6, 1)


def test_what_is_said_of_suits():
    assert moves_of(at("in_suit")) == {"3-5:1", "8-5:1"}
    assert shown(at("in_suit", "8-5"), 8) == "9S"
    assert {shown(end, 8) for end in outcomes("in_suit")} == {"9S 8H 7H"}
    for name in "in_suit", "high_first":
        stuck = at(name, "3-5")
        assert shown(stuck, 5) == "8H 7S"
        assert not any(move.startswith("5-") for move in moves_of(stuck))
    assert {shown(end, 7) for end in outcomes("high_first")} == {"9S 8H 7S"}


def test_what_is_said_of_tidying():
    def mixed(position):
        pairs = (zip(up[1:], up, strict=False) for up in map(position.face_up, range(10)))
        return sum(fits(*pair) and not follows(*pair) for column in pairs for pair in column)

    start = at("tidy")
    assert all(each.hidden == start.hidden for each in within(start._replace(stock=()), 6))
    assert [mixed(tidy) for tidy in starts("tidy", 1)] == [0]
    assert shown(at("tidy", "D"), 2).startswith("9H 8S ")


def test_what_is_said_of_untangling():
    assert {(shown(end, 3), shown(end, 6)) for end in outcomes("one_gap")} == {("9H 8H", "9S 8S")}
    assert {(shown(end, 3), shown(end, 6)) for end in outcomes("two_gaps")} == {("5S 4S", "9H 8H 7H")}
    start = at("two_gaps")
    assert list(Pursuit(LESSONS["two_gaps"].goals[0], start).ways(start, 5)) == [Move(2, 3, 1)]
    for play in LESSONS["two_gaps"].goals[0].tempting.split():
        one_left = at("two_gaps", play)._replace(stock=())
        reached = within(one_left, 99, turning=False)
        assert not any(map(Pursuit(Goal(0, joined=3), one_left).is_met, reached))


def test_what_is_said_of_kings():
    assert 6 in routes(at("kings"), 5, 2)
    assert not routes(at("kings", "3-5"), 5, 2)
    assert {(shown(end, 5), shown(end, 7)) for end in outcomes("kings")} == {("KS", "7H 6D 5C")}


def tips(position):
    return [code(pile[-1]) for pile in position.columns if pile]


def test_what_is_said_of_four_suits():
    assert {(shown(end, 3), shown(end, 7)) for end in outcomes("swap_tails")} == {("9H 8H 7H", "9S 8S 7S 6D")}
    dug = at("which_column", "2-6")
    assert (dug.hidden[1], shown(dug, 2), [tip for tip in tips(dug) if tip[0] == "6"]) == (1, "KS", [])
    gone = at("run_waits", "7-2")
    assert (len(gone.runs), tips(gone)[2], dug.hidden[4] > dug.hidden[1]) == (1, "2H", True)
    assert not any(move.startswith("3-") for move in moves_of(gone))
    assert at("last_deal").deals_left == 1
    assert {shown(end, 1) for end in starts("last_deal", 1)} == {"KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H"}
    assert all("AH" in tips(end) for end in starts("last_deal", 2))
    for name in "last_deal", "four_suits":
        assert {code(end.runs[-1][0]) for end in outcomes(name)} == {"KH"}
    assert shown(at("four_suits", "4-2"), 2) == "9C 5D 4S"


@pytest.mark.parametrize(
    ("name", "moves", "slip"),
    [("runs", "D", "dealt"), ("runs", "3-4:4", "split"), ("kings", "1-5", "filled"),
     ("two_gaps", "3-5 5-4", "astray"), ("two_gaps", "1-5", "tempted"), ("two_gaps", "3-5 1-4", "filled")],
)  # fmt: skip
def test_any_wrong_play_has_its_reason(name, moves, slip):
    assert lesson(name, moves).mode.now.verdict == slip


def test_undo_and_restart_go_back_through_the_goals():
    tab = lesson("deck", "4-7 D")
    assert tab.must(Undo()).position == at("deck", "4-7")
    assert tab.mode.exercise.stage(tab.mode.moments).number == 1
    assert tab.must(PlayHint(), PlayHint()).mode.is_done
    assert tab.must(Restart()).position == at("deck")
    assert tab.refusal(Undo()).message == "There is nothing to undo."
    assert tab.refusal(MoveSequence(0, 1, 2)) == exercise_mode.NOT_IN_EXERCISE
    assert tab.refusal(OpenLesson("juggling")) == NO_SUCH_LESSON


def test_a_lesson_leaves_the_game_as_it_was_and_stores_only_that_it_was_done():
    browser = Browser()
    tab = browser.tab()
    tab.scheduler.wait(1000)  # for what any visit stores
    tab.open("spider2-7").play("D")
    position, stored = tab.position, dict(browser.items)
    tab.must(OpenLesson("four_suits"), *[PlayHint()] * 8).scheduler.wait(60_000)
    assert tab.mode.is_done
    assert tab.must(Close()).position == position
    assert [key for key, value in browser.items.items() if stored.get(key) != value] == [
        "spider-solitaire:items:lesson"
    ]


def test_the_first_tip_waits_until_the_suits_are_chosen():
    tab = Browser().tab()
    assert tab.last(Tip) is None
    assert tab.must(Choose("suits", "2"), NewGame()).last(Tip) == Tip("tip_move")
