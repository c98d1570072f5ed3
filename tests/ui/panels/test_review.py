"""Dealing at once, with cards to turn, is a mistake to any model."""

import re

import pytest

from spider.controller.commands import OpenReview, Resume
from spider.controller.jobs import Job
from spider.history.record import ASSISTED, CHANCE_SHOWN, UNCOUNTED
from spider.rules.notation import write_actions
from spider.solver import analyse, finish
from spider.solver.fair.contrast import table_after
from spider.solver.findings import Choice, Review
from spider.table.marks import Arrow, Misstep
from spider.text import formats
from spider.text.review import summary
from spider.ui.charts.review_graph import pins
from spider.ui.table.table_view import TableView
from tests.history.records import played
from tests.positions import link
from tests.rules.games import PERFECT
from tests.solver.games import ordinary_games

DEAL = "spider4-1"
FIRST = "1: Blunder · Before your first move"


def finished(player):
    player.scheduler.finish(Job.REVIEW)
    return player.wait(0)


def after_a_hasty_deal(arrive):
    return finished(arrive(link(DEAL)).play("D").press("Review"))


def stored(player, game_id):
    return player.controller.store.copies_of(game_id)[0]


def test_it_fills_in_and_stops_when_it_is_closed(arrive):
    player = arrive(link(DEAL)).play("D D").press("Review")
    assert (player.dialog, player.text("#review-now")) == ("", "The coach hasn’t reached this point yet.")
    task, done, *_ = player.scheduler.jobs.pop(Job.REVIEW)
    done(finish(task))
    assert len(player.texts("#review-cards li")) == 1
    assert not player.press("Close").scheduler.running(Job.REVIEW)
    assert stored(player, player.controller.games.record.id).accuracy is None
    finished(player.press("Review"))
    accuracy = stored(player, player.controller.games.record.id).final_accuracy
    assert player.status.startswith(f"Accuracy: {accuracy} out of 100.")


def test_the_graph_and_the_list_show_positions_and_the_game_is_as_it_was(arrive):
    player = arrive(link(DEAL))
    opening = player.columns
    dealt = player.play("D").columns
    finished(player.press("Review"))
    player.send("action", "review.pick", "0")
    assert player.columns == opening
    assert player.text("#review-now").startswith("Dealing here cut your chance of winning from")
    assert "Make your moves first, and then deal." in player.press("Details").text("#review-turns")
    player.activate(player.shown_buttons("#review-turns")[-1].attributes)
    assert player.columns == dealt
    assert player.press("Summary", FIRST).columns == opening
    assert (player.press("Close").columns, player.text("#review")) == (dealt, "")
    record = player.reload().controller.games.record
    assert (record.steps, ASSISTED in record.marks, CHANCE_SHOWN in record.marks) == (1, False, True)


def test_the_better_plan_turns_no_card(arrive):
    player = after_a_hasty_deal(arrive)
    opening, seen = player.controller.games.game.positions[0], []
    player.controller.listeners.append(lambda _: seen.append(player.controller.position))
    player.press("Watch the better plan").wait(20_000)
    assert seen[-1].columns != opening.columns
    assert {(position.hidden, position.stock) for position in seen} == {(opening.hidden, opening.stock)}
    assert "Turned" not in player.status
    assert player.press("Close").text("#watch-count") == "Review · Before your first move"
    assert ASSISTED not in player.controller.games.record.marks


def test_practice_says_what_it_is_and_marks_the_real_game_only_once_it_shows_a_new_card(arrive):
    player = after_a_hasty_deal(arrive)
    game = player.controller.games.record
    player.press(FIRST, "Play from here")
    assert (player.controller.games.record.steps, UNCOUNTED in player.controller.games.record.marks) == (0, True)
    assert player.notice.startswith("This is practice") and player.notice.endswith("counts as assisted.")
    assert "Accuracy" in player.play("D").press("Back to the review").text("#review-summary")
    assert ASSISTED not in player.controller.games.record.marks
    assert "can’t set a best score" in player.press("Play from here").play("D D").notice
    player.press("Back to the review", "Close")
    record = player.controller.games.record
    assert (record.id, record.steps, ASSISTED in record.marks) == (game.id, 1, True)
    assert sum(row.startswith("Practice") for row in player.press("Statistics").texts("#statistics-games li")) == 2


def test_a_past_game_keeps_its_accuracy_and_practice_marks_it_when_resumed(arrive):
    player, past = arrive(link("spider1-2")), played(DEAL, "D", state="L")
    player.controller.store.file([past])
    player.controller.do(OpenReview(past))
    assert stored(finished(player), past.id).final_accuracy < 100
    player.press("Play from here").play("D").controller.do(Resume(past))
    assert (player.controller.games.record.id, ASSISTED in player.controller.games.record.marks) == (past.id, True)


def test_a_win_offers_it_and_stays_a_clean_win(arrive):
    player = arrive(link(PERFECT["deal"])).play(PERFECT["moves"]).wait(1000)
    win = player.controller.games.record
    finished(player.press("Review"))
    assert player.text("#watch-count").endswith("Before your first move")
    assert stored(player, win.id)._replace(accuracy=None, reviewed=0) == win
    assert stored(player, win.id).final_accuracy is not None


def test_undone_moves_are_left_out_and_each_attempt_has_its_own_review(arrive):
    player = arrive(link(DEAL))
    plan = write_actions(finish(analyse(player.controller.position)).plans[0].plays)
    finished(player.play(f"{plan} D D").press("Restart").play(f"{plan} U {plan.split()[-1]}").press("Review"))
    assert "The coach found no mistakes." in player.text("#review-summary")
    assert "Your move a new row from the deck" in finished(player.press("Try 1")).text("#review-cards")
    assert "took back are left out" in finished(player.press("Try 2")).press("Details").dialog
    assert stored(player, player.controller.games.record.id).final_accuracy == 100


def test_a_choice_is_not_judged_while_an_earlier_try_has_shown_the_player_a_card(arrive):
    player = arrive(link(DEAL))
    plan = write_actions(finish(analyse(player.controller.position)).plans[0].plays)
    finished(player.play(plan).press("Restart").play("D").press("Review"))
    assert "1 choice wasn’t judged, because Undo or Restart had shown you a card." in player.text("#review-summary")
    assert not player.controller.viewer.subject.review.mistakes
    assert "You knew a face-down card, so this choice isn’t judged." in player.press("Details").dialog


def test_the_better_plan_names_its_steps_and_each_result_gives_its_chance(arrive):
    player = after_a_hasty_deal(arrive)
    [mistake] = player.controller.viewer.subject.review.mistakes
    assert "Turn over a card" in player.press("Watch the better plan").notice
    assert f"could see: {formats.chance(mistake.after)}." in player.press("See your result").notice
    assert f"could see: {formats.chance(mistake.before)}." in player.press("See the better result").notice


def test_a_mistake_says_what_it_cost_and_the_pins_of_close_ones_stand_apart(arrive):
    player = finished(arrive(link(DEAL)).play("D D D").press("Review"))
    review = player.controller.viewer.subject.review
    before, after = formats.chance(review.choices[0].before), formats.chance(review.choices[0].after)
    assert f"Your chance fell from {before} to {after}." in player.text("#review-cards")
    for steps, places in ([0, 1, 2], [0, 9, 18]), ([50, 199, 200], [25, 91, 100]):
        assert [float(x) for x in re.findall(r' x="(.+?)%"', pins(review, steps, 200))] == places


def test_refusals_and_leaving_halfway(arrive):
    player = arrive(link(DEAL))
    assert "nothing to review yet" in player.press("Review").notice
    damaged = played(DEAL, "D")._replace(log="AA")
    player.controller.do(OpenReview(damaged))
    assert "damaged" in player.notice
    player.scheduler.has_solver = False
    finished(player.play("D").press("Review"))
    assert "couldn’t be downloaded" in player.notice
    player.scheduler.has_solver = True
    player.press("Close")
    assert (player.text("#review"), stored(player, player.controller.games.record.id).accuracy) == ("", None)


def test_a_game_reviewed_halfway_counts_once_and_has_no_final_accuracy(arrive):
    moves = PERFECT["moves"].split()
    player = arrive(link(PERFECT["deal"])).play(" ".join(moves[:3]))
    finished(player.press("Review")).press("Close").play(" ".join(moves[3:]))
    [win] = player.reload().controller.store.records()
    assert (win.is_win, win.final_accuracy, ASSISTED in win.marks) == (True, None, False)


@pytest.mark.parametrize(
    ("costs", "luck", "says"),
    [
        ([0.04], -0.3, "The coach found only small slips. Overall, your cards were worse than average."),
        ([0.1], 0.1, "The coach found 1 mistake. Overall, your cards were about average."),
        ([0.2, 0.06, 0.3], 0.1, "The coach found 2 blunders and 1 mistake. Overall, your cards were better than"),
    ],
)
def test_the_summary_counts_things(costs, luck, says):
    review = Review(tuple(Choice(step, ("D",), 0.5, 0.5 - cost, luck=luck) for step, cost in enumerate(costs)))
    assert summary(review, won=False).startswith(says)


def test_a_mistake_opens_where_the_lines_part_and_the_player_can_flip_between_the_two_tables(arrive, monkeypatch):
    _, lost = ordinary_games()
    player, marks = arrive(link(lost.deal.id, write_actions(lost.line))), []
    subject = finished(player.press("Review")).controller.viewer.subject
    monkeypatch.setattr(TableView, "mark", lambda _, shown: marks.append(shown))
    step, played, better, *_ = subject.review.costliest[0].contrast
    player.send("action", "review.pick", str(step))
    assert marks[-1] == [Arrow(better[0]), Misstep(played[0])] and better[0] != played[0] == lost.line[step]
    player.send("action", "review.watch", str(step))
    for label, plays in ("See your result", played), ("See the better result", better):
        assert player.press(label).controller.position.columns == table_after(lost.positions[step], plays).columns
        assert player.controller.position.hidden == lost.positions[step].hidden


def test_a_win_shows_its_wasted_moves(arrive):
    won, _ = ordinary_games()
    spelled = won.deal._replace(day=None, spelled=won.deal.faces())
    player = finished(arrive(link(spelled.id)).play(write_actions(won.line)).wait(1000).press("Review"))
    detour = player.controller.viewer.subject.detours[0]
    assert "You could have saved" in player.text("#review-summary")
    assert f"would have done the same as your {len(detour.played)}." in player.text("#review-cards")
    player.send("action", "review.watch", str(detour.step))
    assert player.controller.viewer.last_step == len(detour.better)


def test_a_game_with_no_graded_choice_gets_no_accuracy(arrive):
    player = arrive(link(DEAL))
    plan = finish(analyse(player.controller.position)).plans[0].plays
    finished(player.play(f"D U {write_actions(plan)}").press("Review"))
    assert "Accuracy" not in player.text("#review-summary")
    assert "1 choice wasn’t judged, because Undo or Restart had shown you a card." in player.text("#review-summary")
    assert stored(player, player.controller.games.record.id).accuracy is None


def test_the_cards_come_in_the_order_of_the_game_and_say_which_deal_they_follow(arrive):
    player = finished(arrive(link(DEAL)).play("D D D").press("Review"))
    titles = [title.split(" · ")[1] for title in player.texts("#review-cards b")]
    assert titles == ["Before your first move", "After deal 1", "After deal 2"][: len(titles)] and titles[1:]
