"""A first visit on a slow line, where the table is there before the rest of the game."""

import threading

from playwright.sync_api import expect

from tests.browser.engines import wait_until
from tests.browser.hosting.inside import KEEP_PYODIDE, PAPER
from tests.browser.pages import missing
from tests.browser.player import PERFECT, after, face_up, link

LATER = ("assets/rest-", "assets/solver-", "assets/courts-")
NOTE_WAITS = """{
    const { open } = XMLHttpRequest.prototype;
    XMLHttpRequest.prototype.open = function (...how) { globalThis.waitedFor = how[1]; open.apply(this, how); };
}"""


def test_the_first_moves_need_no_later_part_and_a_dialog_waits_for_it(new_visitor, host):
    visitor, arrive = new_visitor(service_workers="block"), threading.Event()
    host.faults = dict.fromkeys(LATER, lambda handler: arrive.wait(120) and handler.answer(handler.content))
    page = visitor.page
    page.add_init_script(NOTE_WAITS)
    try:
        visitor.open().press("New game").follow(link(PERFECT["deal"])).play("1-2:1 D U").type_moves("D")
        assert visitor.columns == face_up(after(PERFECT["deal"], "1-2:1 D").position)
        wait_until(page, f"{PAPER} > 0.05")
        visitor.press("Restart", "Hint", "Statistics")
        page.wait_for_timeout(600)  # by when the game has begun on its chores
        assert not visitor.dialog.count() and not page.evaluate("globalThis.waitedFor")
    finally:
        arrive.set()
    expect(visitor.dialog).to_contain_text("Statistics")
    assert not visitor.errors


def test_a_part_that_failed_is_asked_for_again_and_an_import_can_wait_for_it(new_visitor, host):
    visitor = new_visitor(service_workers="block")
    host.faults = dict.fromkeys(LATER, missing)
    host.faults["assets/python-"] = lambda handler: handler.answer(handler.content, "application/octet-stream")
    page = visitor.page
    page.add_init_script(KEEP_PYODIDE + NOTE_WAITS)
    assert visitor.open().play("D").deals_left == 4
    expect(visitor.press("Statistics").page.locator("#notice")).to_contain_text("could not be downloaded")

    del host.faults["assets/rest-"]
    page.evaluate("pyodide.pyimport('spider.ui.dialogs.statistics').__name__")
    assert "assets/rest-" in page.evaluate("waitedFor")
    expect(visitor.press("Hint").page.locator("#notice")).to_contain_text("could not be loaded")

    host.faults = {}
    expect(visitor.press("Hint").page.locator("#notice [data-action='hints.play']")).to_be_visible()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#canvas[data-courts]")).to_be_attached()
    assert not visitor.errors
