"""Hints, the coach and proven deals, as a player meets them."""

import re

from playwright.sync_api import expect

from spider.history.saves import PREFIX
from spider.solver.hints import suggest
from spider.solver.task import finish
from tests.browser.engines import wait_until
from tests.browser.player import after, face_up, link
from tests.positions import DEAD_END, EASY, LOST, SHORT, first, line

SEARCH_MS = 120_000


def ask(player, question):
    player.press("Coach").dialog.get_by_role("button", name=question).click()
    return player.page.locator("#coach-answer")


def test_hints_match_native_python_go_on_to_the_next_best_and_mark_nothing(arrive):
    player = arrive(link("spider2-11"))
    best, second, *_ = finish(suggest(after("spider2-11")))
    for move, reason in (best, second):
        player.press("Hint")
        expect(player.status).to_contain_text(f"from column {move.source + 1} to {move.target + 1}: {reason}")
    assert player.press("Play it").columns == face_up(after("spider2-11", str(second.play)).position)
    expect(player.page.locator("#caption")).not_to_contain_text("assisted")


def test_can_i_still_win_warns_first_and_its_mark_outlasts_a_restart_and_is_shared(arrive):
    player = arrive(link(EASY)).play("D")
    expect(player.press("Coach").dialog).to_contain_text("marks this deal as assisted")
    expect(ask(player.press("Close"), "Can I still win?")).to_contain_text("Yes.", timeout=SEARCH_MS)
    player.press("Close", "Restart").reload()
    expect(player.page.locator("#caption")).to_contain_text("assisted")
    expect(player.type_moves(line(EASY)).dialog).to_contain_text("Marked as assisted")
    expect(player.press("Share").dialog).to_contain_text("Copied")
    assert "assisted" in player.page.evaluate("navigator.clipboard.readText()")
    expect(player.press("Close", "Statistics").dialog).to_contain_text("1 assisted win")


def test_a_search_can_be_cancelled_and_then_gives_nothing_away(arrive):
    player = arrive(link("spider4-7"))
    player.press("Coach").page.evaluate(
        "['coach.judge', 'coach.cancel'].forEach((name) => document.querySelector(`[data-action='${name}']`).click())"
    )
    expect(player.dialog).to_contain_text("Stopped")
    expect(player.page.locator("#caption")).not_to_contain_text("assisted")


def test_a_lost_game_is_called_lost_and_take_me_back_finds_a_win(arrive):
    player = arrive(link(*LOST))
    expect(ask(player, "Can I still win?")).to_contain_text("No.")
    ask(player.press("Close"), "Take me back")
    expect(player.status).to_contain_text(
        re.compile("Back 1 step\\. Here you chose to deal\\. To win, move"), timeout=SEARCH_MS
    )
    assert player.columns == face_up(after(*LOST).positions[-2])
    expect(ask(player, "Can I still win?")).to_contain_text("Yes.", timeout=SEARCH_MS)


def test_show_me_can_be_taken_over_and_is_no_win_if_it_plays_to_the_end(arrive):
    player = arrive(link(SHORT)).type_moves(line(SHORT, stop=20))
    ask(player, "Show me")
    expect(player.dialog).to_be_hidden(timeout=SEARCH_MS)
    shown = player.press("Next", "Next").columns
    assert player.press("Take over").reload().columns == shown != face_up(after(SHORT, line(SHORT, stop=20)).position)
    ask(player, "Show me")
    player.page.get_by_role("slider").press("End")
    expect(player.press("Take over").dialog).to_contain_text("does not count as your win")
    expect(player.press("Close", "Statistics").dialog).to_contain_text("Played1Won0")


def test_finish_for_me_is_an_ordinary_win(arrive):
    moves = first(SHORT, lambda position: not position.stock and not any(position.hidden)).split()
    player = arrive(link(SHORT)).type_moves(" ".join(moves[:-1]))
    expect(player.button("Finish for me")).to_be_hidden()
    player.type_moves(moves[-1]).press("Finish for me")
    expect(player.dialog).to_contain_text("You won")
    assert player.score == 900 - int(player.text("#moves"))
    expect(player.dialog).not_to_contain_text("assisted")
    expect(player.press("Close", "Statistics").dialog).to_contain_text("Played1Won1")


def test_a_proven_dead_end_is_announced(arrive):
    assert not after(*DEAD_END).position.stuck
    expect(arrive(link(*DEAD_END)).status).to_contain_text("no line of play makes progress")


def test_the_next_deal_is_proven_ahead_of_time(arrive):
    player = arrive()
    proven = wait_until(player.page, f"localStorage['{PREFIX}proven']", seconds=120).split()[0].removeprefix("1,")
    assert player.press("New game").columns == face_up(after(proven).position)
    expect(player.page.locator("#caption")).to_contain_text("Winnable deal")
