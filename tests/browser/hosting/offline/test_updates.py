"""Two builds, swapped under an open page."""

import json

import pytest
from playwright.sync_api import expect

from spider.builder import parts
from tests.browser.engines import wait_until
from tests.browser.hosting.inside import HAS_SNAPSHOT, INSTALL
from tests.browser.pages import missing

MARK = b"""
_start = start

def start():
    page.set_flag("html", "data-next", True)
    _start()
"""


@pytest.fixture(scope="module")
def next_site(built):
    """A release that changes only the game."""
    sources = parts.game_sources()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(parts, "game_sources", lambda: {**sources, "main.py": sources["main.py"] + MARK})
        return built("next")


def kept_files(site):
    listed = (site / "service-worker.js").read_text().partition("\n")[0]
    return [entry["url"] for entry in json.loads(listed.removeprefix("self.FILES = ").removesuffix(";"))]


def test_an_update_fetches_only_the_game_waits_for_the_player_and_keeps_the_game(visitor, host, next_site):
    page = visitor.open("#deal=spider1-7").kept_offline().play("D").page
    columns = visitor.columns
    wait_until(page, HAS_SNAPSHOT)  # which the new version must not start from
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.folder, host.requests = next_site, []

    visitor.lift(1, 1, 2)
    assert page.evaluate(INSTALL) == "installed"
    assert visitor.has("data-dragging") and not page.is_visible("#update")
    page.keyboard.press("Escape")
    page.mouse.up()
    expect(page.locator("#update")).to_be_visible()
    fetched = {name.partition("-")[0] for name in host.requests if name != "service-worker.js"}
    assert fetched == {"assets/game", "index.html"} and not visitor.has("data-next")

    host.stop()
    with page.expect_navigation():
        visitor.press("Update")
    assert visitor.ready().has("data-next") and visitor.columns == columns
    assert visitor.play("U").deals_left == 5
    assert len(visitor.kept_files()) == len(kept_files(next_site))


def test_a_tab_keeps_working_once_its_files_are_gone_from_the_site_and_the_device(visitor, host):
    """That is what another tab's taking an update does to every part that the update changes."""
    page = visitor.open("#deal=spider1-7").kept_offline().page
    visitor.clear_caches()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.faults["assets/"] = missing
    expect(visitor.press("Hint").hint).to_be_visible()
    visitor.press("Settings").page.select_option("[name=language]", "de")
    expect(page.locator("html")).to_have_attribute("lang", "de")


def test_a_first_install_that_lacks_any_one_file_fails_whole(visitor, host, site_folder):
    blank = {"blank": lambda handler: handler.answer(b"<title>Blank</title>")}
    host.faults = blank
    visitor.page.goto(host.url + "blank")
    # In the worker's own order, since it keeps what an earlier try has fetched.
    for name in kept_files(site_folder):
        host.faults = {name: missing}
        assert visitor.page.evaluate(INSTALL) == "redundant", name
    host.faults = {}
    assert visitor.page.evaluate(INSTALL) == "installed"


def test_a_broken_update_leaves_the_old_version_whole_and_one_put_off_comes_at_the_next_start(visitor, host, next_site):
    page = visitor.open().kept_offline().play("D").page
    old, host.folder = host.folder, next_site
    for part, pattern in ("assets/game-", "assets/game-*"), ("index.html", "index.html"):
        stale = next(old.glob(pattern)).read_bytes()
        for fault in missing, lambda handler, stale=stale: handler.answer(stale):
            host.faults = {part: fault}
            assert page.evaluate(INSTALL) == "redundant"
            assert not page.is_visible("#update")
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert not visitor.reload().has("data-next") and visitor.deals_left == 4
    host.faults = {}
    page.evaluate("navigator.serviceWorker.ready.then((registration) => registration.update())")
    expect(page.locator("#update")).to_be_visible()
    expect(visitor.press("Later").page.locator("#update")).to_be_hidden()
    assert not visitor.has("data-next")
    # Were the old version to wake first, it would only offer the new one again.
    visitor.reload_without_python()
    assert visitor.ready().has("data-next") and visitor.deals_left == 4


def test_cleared_caches_and_a_new_version_together_still_start(visitor, host, next_site):
    page = visitor.open().kept_offline().page
    visitor.clear_caches()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.folder = next_site
    assert visitor.reload().has("data-next")


def test_a_cached_page_whose_files_a_deploy_removed_recovers_with_retry(new_visitor, host, next_site):
    visitor = new_visitor(service_workers="block")
    host.faults["assets/game-"] = missing
    visitor.page.goto(visitor.url)
    expect(visitor.button("Retry")).to_be_visible()
    host.folder, host.faults = next_site, {}
    later = new_visitor(visitor.page.context)
    later.page.goto(later.url)
    assert later.press("Retry").ready().has("data-next")
