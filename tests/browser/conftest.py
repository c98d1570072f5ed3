"""The built site, served under a sub-path, and Chromium to open it in."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.engines import chromium_options
from tests.browser.pages import serving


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
    chromium = playwright.chromium.launch(**chromium_options(playwright))
    yield chromium
    chromium.close()


@pytest.fixture(scope="session")
def axe_source():
    """axe-core's script, for `page.evaluate`."""
    from spider.builder.tools import npm_packages

    return (npm_packages("checks") / "axe-core" / "axe.min.js").read_text()
