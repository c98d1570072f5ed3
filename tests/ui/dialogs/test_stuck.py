"""Hints and the coach, as a player meets them."""

from itertools import chain

from spider.solver import chance_of
from spider.solver.hints import suggest
from spider.solver.task import finish
from spider.text import formats
from tests.positions import EASY, LOST, SHORT, first, line, link
from tests.rules.games import after, face_up


def ask(player, question):
    return player.press("Coach", question).text("#coach-answer")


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
    assert f"{len(hint.plan)} moves turn over a card in column {hint.aim.column + 1}." in player.notice
    player.press("Preview").wait(20_000)
    assert sorted(chain(*player.columns)) == sorted(chain(*start))
    assert player.columns[hint.aim.column] == [] != face_up(end)[hint.aim.column]
    assert "face down" in player.keys("t").status
    assert player.press("Close").columns == start
    assert player.press("Play all").wait(9000).columns == face_up(end)
    assert "assisted" not in player.text("#caption")


def test_the_chance_of_winning_shows_only_when_asked_for_and_is_no_assistance(arrive):
    player = arrive(link(EASY))
    assert not player.scheduler.running("chance")
    player.choose(show_chance="on").scheduler.finish("chance")
    assert player.text("#chance") == formats.chance(finish(chance_of(after(EASY).position, "full")))
    won = player.choose(show_chance="off").play(line(EASY)).wait(700).dialog
    assert ("was on show" in won, "assisted" in won, player.text("#chance")) == (True, False, "")


def test_a_finished_game_says_how_many_hints_it_had(arrive):
    player = arrive(link(EASY)).press("Hint", "Hint").reload().play(line(EASY, stop=-1)).press("Hint", "Play it")
    assert "You asked for 2 hints." in player.wait(700).dialog


def test_without_the_solver_a_hint_says_why_and_works_later(arrive):
    player = arrive(link(EASY))
    player.scheduler.has_solver = False
    assert "could not be loaded" in player.press("Hint").notice
    assert "could not be loaded" in player.press("Coach", "Can I still win?").dialog
    assert "Cancel" not in player.buttons()
    player.scheduler.has_solver = True
    assert "Play it" in player.press("Close", "Hint").buttons()


def test_can_i_still_win_warns_first_and_its_mark_outlasts_a_restart_and_is_shared(arrive):
    player = arrive(link(EASY)).play("D")
    assert "marks this deal as assisted" in player.press("Coach").dialog
    assert ask(player.press("Close"), "Can I still win?").startswith("Yes.")
    player = player.press("Close", "Restart").reload()
    assert "assisted" in player.text("#caption")
    assert "Marked as assisted" in player.play(line(EASY)).wait(700).dialog
    assert "assisted" in player.press("Share").device.clipboard
    assert "1 assisted win" in player.press("Close", "Statistics").dialog


def test_a_search_that_has_begun_can_be_cancelled_and_then_gives_nothing_away(arrive):
    player = arrive(link("spider4-7")).press("Coach")
    for stop in ("action", "coach.cancel", ""), ("dialog",):
        player.app.routes.follow("coach.judge")
        player.scheduler.step("coach")
        assert "Cancel" in player.buttons()
        if stop == ("dialog",):
            player.page.close_dialogs()
        player.device.handlers[stop[0]](*stop[1:])
        assert not player.scheduler.running("coach")
        assert "Stopped" in player.page.find("#coach-answer").text()
    assert "assisted" not in player.wait(0).text("#caption")


def test_a_lost_game_is_called_lost_and_take_me_back_says_its_price_first(arrive):
    player = arrive(link(*LOST))
    assert ask(player, "Can I still win?").startswith("No.")
    assert "Going back there costs 1 point. You dealt a new row. Moving " in ask(player.press("Close"), "Take me back")
    assert (player.columns, player.score) == (face_up(after(*LOST).position), 500)
    assert player.press("Only go back").columns == face_up(after(*LOST).positions[-2])
    saving = player.notice
    assert saving.endswith("instead keeps the win.")
    assert player.press("Hint").notice == saving
    assert ask(player.press("Play it"), "Can I still win?").startswith("Yes.")
    assert player.score == 498


def test_show_me_can_be_taken_over_and_warns_before_it_counts_as_a_loss(arrive):
    player = arrive(link(SHORT)).play(line(SHORT, stop=20))
    mine = player.columns
    shown = player.press("Coach", "Show me", "Next", "Next").columns
    assert player.press("Take over").reload().columns == shown != mine
    player.press("Coach", "Show me").send("action", "watch.scrub", "999")
    assert "counts as a loss" in player.press("Take over").notice
    assert player.reload().columns == shown
    assert "counts as lost" in player.press("Count it as lost").notice
    assert "does not count as your win" in player.wait(700).dialog
    assert "Played1Won0" in player.press("Close", "Statistics").dialog


def test_the_last_move_of_show_me_can_be_the_players_own(arrive):
    player = arrive(link(EASY)).press("Coach", "Show me")
    player.send("action", "watch.scrub", "999")
    player.press("Take over", "Make the last move myself", "Hint", "Play it")
    assert "Marked as assisted" in player.wait(700).dialog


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
