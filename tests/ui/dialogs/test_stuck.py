"""Hints and the coach, as a player meets them."""

import re
from itertools import chain

import pytest

from spider.controller.jobs import Job
from spider.rules.notation import write_actions
from spider.solver import chance_of
from spider.solver.hints import suggest
from spider.solver.task import finish
from spider.text import formats
from tests.positions import EASY, LOST, SHORT, first, line, link
from tests.rules.games import after, face_up
from tests.solver.games import ordinary_games


def ask(player):
    player.press("I’m stuck")
    if "Ask the coach" in player.buttons():
        player.press("Ask the coach")
    return player.text("#stuck-answer")


def test_hints_go_on_to_the_next_best_and_mark_nothing(arrive):
    player = arrive(link("spider2-11"))
    best, second, *_ = finish(suggest(after("spider2-11")))
    for move in (best.play, second.play):
        assert f"from column {move.source + 1} to {move.target + 1}." in player.press("Hint").status
    assert player.press("Play it").columns == face_up(after("spider2-11", str(second.play)).position)
    assert "assisted" not in player.text("#caption")


def a_long_plan():
    """A deal and a hint for its opening that takes several moves to turn a card."""
    hints = ((f"spider4-{n}", hint) for n in range(1, 99) for hint in finish(suggest(after(f"spider4-{n}", "D")))[:1])
    return next((deal, hint) for deal, hint in hints if hint.aim.kind == "turn" and hint.aim.moves > 1)


def test_a_plan_says_its_aim_and_can_be_previewed_without_turning_a_card_or_played_whole(arrive):
    deal, hint = a_long_plan()
    end = after(deal, " ".join(map(str, ["D", *hint.plan]))).position
    player = arrive(link(deal)).play("D").press("Hint")
    start = player.columns
    assert player.notice.count(".") == 2
    assert f"Turn over a card in column {hint.aim.column + 1}." in player.press("Why?").notice
    player.press("Watch").wait(20_000)
    assert sorted(chain(*player.columns)) == sorted(chain(*start))
    assert player.columns[hint.aim.column] == [] != face_up(end)[hint.aim.column]
    assert "face down" in player.keys("t").status
    assert player.press("Close").columns == start
    assert player.press("Why?", "Watch").wait(20_000).press("Play from here").columns == face_up(end)
    assert "assisted" not in player.text("#caption")


def test_the_chance_of_winning_shows_only_when_asked_for_and_is_no_assistance(arrive):
    player = arrive(link(EASY))
    assert not player.scheduler.running(Job.CHANCE)
    player.choose(show_chance="on").scheduler.finish(Job.CHANCE)
    assert player.text("#chance") == formats.chance(finish(chance_of(after(EASY).position, "full")))
    won = player.choose(show_chance="off").play(line(EASY)).wait(700).dialog
    assert ("could see your chance" in won, "assisted" in won, player.text("#chance")) == (True, False, "")


def test_a_finished_game_says_how_many_hints_it_had(arrive):
    player = arrive(link(EASY)).press("Hint", "Hint").reload().play(line(EASY, stop=-1)).press("Hint", "Play it")
    assert "You used 2 hints." in player.wait(700).dialog


def test_without_the_solver_a_hint_says_why_and_works_later(arrive):
    player = arrive(link(EASY))
    player.scheduler.has_solver = False
    assert "couldn’t be downloaded" in player.press("Hint").notice
    assert "couldn’t be downloaded" in player.press("I’m stuck", "Ask the coach").dialog
    assert "Cancel" not in player.buttons()
    player.scheduler.has_solver = True
    assert "Play it" in player.press("Close", "Hint").buttons()


@pytest.mark.parametrize(
    ("deal", "moves"),
    [("spider2-12", "D 6-9:2"), ("spider2-4", "8-7 9-5:1 5-9:2 6-7:1 6-4:1 6-9:1 3-9:1 6-3:1 2-4:1 9-7:5 9-8:1")],
)
@pytest.mark.parametrize("presses", [1, 2, 3])
def test_playing_a_whole_plan_makes_the_moves_that_the_viewer_shows_and_never_deals(arrive, deal, moves, presses):
    player = arrive(link(deal)).play(moves).press(*["Hint"] * presses)
    start, is_plan = player.controller.mode.view, "Why?" in player.buttons()
    count = player.press("Why?").controller.viewer.last_step if is_plan else 1
    if is_plan:
        player.send("action", "watch.scrub", str(count))
    words = player.notice
    end = player.press("Play from here" if is_plan else "Play it").wait(60_000).controller.mode.view
    if is_plan or "Deal a new row" not in words:
        assert (end.moves - start.moves, end.position.stock) == (count, start.position.stock)
        assert (end.position.hidden != start.position.hidden) == bool(re.search("[Tt]urns? over", words))


def test_the_warning_comes_once_and_the_mark_outlasts_a_restart_and_is_shared(arrive):
    player = arrive(link(EASY)).play("D")
    assert "marked as assisted" in player.press("I’m stuck").dialog
    assert ask(player.press("Close")) == "You can still win this game."
    player = player.press("Close", "Restart").reload()
    assert "assisted" in player.text("#caption")
    assert "assisted" not in player.press("I’m stuck").dialog and "Show the next move" in player.buttons()
    assert "marked as assisted" in player.press("Close").play(line(EASY)).wait(700).dialog
    assert "assisted" in player.press("Challenge a friend").submit(nickname="").device.clipboard
    assert "1 win was assisted" in player.press("Close", "Statistics").dialog


def test_a_search_that_has_begun_can_be_cancelled_and_then_gives_nothing_away(arrive):
    player = arrive(link("spider4-7")).press("I’m stuck")
    player.app.ui.follow("stuck.ask")
    player.scheduler.step(Job.STUCK)
    assert list(player.buttons()) == ["Cancel", "Close"]
    player.page.close_dialogs()
    player.device.handlers["dialog"]()
    assert not player.scheduler.running(Job.STUCK)
    assert "assisted" not in player.wait(0).text("#caption")


def test_a_lost_game_is_called_lost_and_going_back_says_its_price_first(arrive):
    player = arrive(link(*LOST))
    answer = ask(player)
    assert answer.startswith("You can’t win from here. You could still win just before deal number 4.")
    assert answer.endswith("Going back there costs 1 point.")
    assert (player.columns, player.score) == (face_up(after(*LOST).position), 500)
    assert (player.press("Go back (−1)").columns, player.score) == (face_up(after(*LOST).positions[-2]), 499)
    saving = player.notice
    assert saving.endswith("After that, you can still win.")
    assert player.press("Hint").notice == saving
    assert ask(player.press("Play it")) == "You can still win this game."


def test_a_win_that_is_watched_can_be_played_on_but_its_last_move_is_the_players(arrive):
    player = arrive(link(SHORT)).play(line(SHORT, stop=20))
    mine = player.columns
    ask(player)
    shown = player.press("Watch a win", "Next", "Next").columns
    assert player.press("Play from here").reload().columns == shown != mine
    player.press("I’m stuck", "Watch a win").send("action", "watch.scrub", "999")
    assert "The game is over at this point" in player.press("Play from here").notice
    assert player.reload().columns == shown
    player.press("Back", "Play from here", "Hint", "Play it")
    assert "marked as assisted" in player.wait(700).dialog
    assert "Played1Won1" in player.press("Close", "Statistics").dialog


def test_finish_for_me_is_an_ordinary_win_whose_result_waits_for_an_open_dialog(arrive):
    moves = first(SHORT, lambda position: not position.stock and not any(position.hidden)).split()
    player = arrive(link(SHORT)).play(" ".join(moves[:-1])).wait(500)
    assert "Finish for me" not in player.buttons()
    player.play(moves[-1]).wait(500).press("Finish for me", "How to play").wait(30_000)
    assert player.page.current_dialog() == "help"
    assert "You won" in player.press("Close").dialog
    assert player.score == 900 - int(player.text("#moves"))
    assert "assisted" not in player.dialog
    assert "Played1Won1" in player.press("Close", "Statistics").dialog


def test_a_lost_game_offers_its_review(arrive):
    _, lost = ordinary_games()
    player = arrive(link(lost.deal.id, write_actions(lost.actions)))
    assert "You can’t win from here." in ask(player)
    assert (player.press("Review").dialog, player.controller.viewer.subject.kind) == ("", "review")
