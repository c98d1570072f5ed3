import pytest

from tests.browser.engines import wait_until
from tests.browser.pages import serving
from tests.browser.player import DESKTOP, Player


class Visitor(Player):
    def has(self, flag):
        return self.page.locator(f"html[{flag}]").count() == 1

    def reload_without_python(self):
        """For this one load Python never starts. Its file is still read, or the service worker would stay busy."""
        self.page.add_init_script(
            """if (!sessionStorage.slept) {
                sessionStorage.slept = true;
                WebAssembly.compileStreaming = (response) => new Promise(() => response.arrayBuffer());
            }"""
        )
        self.page.reload(wait_until="commit")

    def kept_offline(self):
        wait_until(self.page, "navigator.serviceWorker.controller?.state === 'activated'")
        return self


@pytest.fixture
def host(site_folder):
    """A server of the test's own, which it may break."""
    with serving(site_folder) as server:
        yield server


@pytest.fixture
def new_visitor(browser, host):
    contexts = []

    def new_visitor(context=None, url=host.url, **options):
        if not context:
            contexts.append(context := browser.new_context(**{**DESKTOP, **options}))
        return Visitor(context.new_page(), url)

    yield new_visitor
    for context in contexts:
        context.close()


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()
