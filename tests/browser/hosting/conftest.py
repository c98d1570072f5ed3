import pytest

from tests.browser.engines import wait_until
from tests.browser.pages import serving
from tests.browser.player import DESKTOP, Player


class Visitor(Player):
    def has(self, flag):
        return self.page.locator(f"html[{flag}]").count() == 1

    @property
    def hint(self):
        return self.page.locator("#notice [data-action='hints.play']")

    def reload_without_python(self):
        """For this one load Python never starts. Its file is still read, or the service worker would stay busy."""
        self.page.add_init_script(
            """if (!sessionStorage.slept) {
                sessionStorage.slept = true;
                WebAssembly.compileStreaming = (response) => new Promise(() => response.arrayBuffer());
            }"""
        )
        self.page.reload(wait_until="commit")

    def reload_asleep(self):
        """From now on Python starts only at `wake`."""
        self.page.add_init_script(
            """if (!globalThis.wake) {
                const { compileStreaming } = WebAssembly;
                const woken = new Promise((resolve) => { globalThis.wake = resolve; });
                WebAssembly.compileStreaming = (response) => compileStreaming(response).finally(() => woken);
            }"""
        )
        self.page.reload()
        return self

    def wake(self):
        self.page.evaluate("wake()")
        return self.ready()

    def kept_offline(self):
        wait_until(self.page, "navigator.serviceWorker.controller?.state === 'activated'")
        wait_until(self.page, "!document.getElementById('install-offline').hidden")
        return self

    def kept_files(self):
        return self.page.evaluate(
            """async () => {
                const cache = await caches.open(`spider-solitaire:site:${location.origin}${location.pathname}`);
                return (await cache.keys()).map((request) => request.url).sort();
            }"""
        )

    def clear_caches(self):
        """As a careless neighbour on the origin does."""
        self.page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name) }")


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
            contexts.append(context := browser.new_context(**{**DESKTOP, "reduced_motion": "reduce", **options}))
        return Visitor(context.new_page(), url)

    yield new_visitor
    for context in contexts:
        context.close()


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()
