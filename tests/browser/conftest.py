"""The built site, served under a sub-path, and Chromium to open it in."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.engines import install_chinese_font, thrifty_options
from tests.browser.pages import serving
from tests.browser.player import DESKTOP, Player


@pytest.fixture(scope="session")
def site_url(site_folder):
    with serving(site_folder) as server:
        yield server.url


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    install_chinese_font()
    chromium = playwright.chromium.launch(**thrifty_options(playwright))
    yield chromium
    chromium.close()


@pytest.fixture(scope="session")
def axe_source():
    """axe-core's script, for `page.evaluate`."""
    from spider.builder.tools import npm_packages

    return (npm_packages("checks") / "axe-core" / "axe.min.js").read_text()


@pytest.fixture
def arrive(browser, site_url):
    """`arrive(fragment, **context)` opens the game in a fresh profile, or `beside` a player in a second tab.

    `script` runs before the page's own, and `time` sets its clock. Motion costs time, so it is reduced unless
    `animated`. No page may end with an uncaught error.
    """
    players = []

    def open_game(fragment="", *, beside=None, script=None, time=None, animated=False, **options):
        if beside:
            context = beside.page.context
        else:
            motion = "no-preference" if animated else "reduce"
            context = browser.new_context(**{**DESKTOP, **options}, service_workers="block", reduced_motion=motion)
            context.grant_permissions(["clipboard-read", "clipboard-write"])
        if script:
            context.add_init_script(script)
        if time:
            context.clock.install(time=time)
        players.append(Player(context.new_page(), site_url))
        return players[-1].open(fragment)

    yield open_game
    for context in {player.page.context for player in players}:
        context.close()
    assert [error for player in players for error in player.errors] == []
