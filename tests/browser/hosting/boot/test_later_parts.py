"""The solver, the court cards, the puzzles and the languages, which come after the table is there."""

import threading

from playwright.sync_api import expect

from tests.browser.engines import wait_until
from tests.browser.hosting.inside import PAPER
from tests.browser.pages import damaged, missing
from tests.browser.player import PERFECT, after, face_up, link

LATER = ("assets/solver-", "assets/courts-", "assets/puzzles-", "assets/language-")


def test_a_game_can_be_won_without_the_later_parts(new_visitor, host):
    visitor = new_visitor(service_workers="block")
    host.faults = dict.fromkeys(LATER, missing)
    expect(visitor.open().press("Statistics").dialog).to_contain_text("Statistics")
    visitor.press("Close").follow(link(PERFECT["deal"]))
    wait_until(visitor.page, f"{PAPER} > 0.05")
    visitor.type_moves(PERFECT["moves"])
    expect(visitor.page.locator("#won")).to_be_visible()
    assert not visitor.errors


def test_a_hint_waits_for_a_slow_solver_and_play_does_not(new_visitor, host):
    visitor, arrive = new_visitor(service_workers="block"), threading.Event()
    host.faults = dict.fromkeys(LATER, lambda handler: arrive.wait(120) and handler.answer(handler.content))
    try:
        visitor.open(link(PERFECT["deal"])).play("1-2:1 D U")
        assert visitor.columns == face_up(after(PERFECT["deal"], "1-2:1").position)
        visitor.press("Hint")
    finally:
        arrive.set()
    expect(visitor.hint).to_be_visible()
    assert not visitor.errors


def test_a_part_that_was_missing_or_damaged_is_fetched_again_past_the_browsers_cache(new_visitor, host):
    visitor = new_visitor(service_workers="block")
    host.faults = {"assets/solver-": damaged, "assets/courts-": missing, "assets/language-de": damaged}
    host.faults["assets/python-"] = lambda handler: handler.answer(handler.content, "application/octet-stream")
    page = visitor.page
    assert visitor.open().play("D").deals_left == 4
    expect(visitor.press("Hint").page.locator("#notice")).to_contain_text("Check your connection")

    host.faults = {}
    expect(visitor.press("Hint").hint).to_be_visible()
    visitor.press("Settings").page.select_option("[name=language]", "de")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#canvas[data-courts]")).to_be_attached()
    assert not visitor.errors
