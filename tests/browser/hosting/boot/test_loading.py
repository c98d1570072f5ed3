"""The loading screen, and every way that loading can fail."""

import threading

import pytest
from playwright.sync_api import expect

from spider.builder.game import game_sources
from spider.builder.packs import module_name
from tests.browser.engines import wait_until
from tests.browser.hosting.inside import KEEP_PYODIDE
from tests.browser.pages import cut_off, damaged, missing

PARTS = ("runtime", "python", "pygame", "library", "game", "data")


@pytest.fixture
def visitor(new_visitor):
    return new_visitor(service_workers="block")


@pytest.fixture
def rest_of_python(host):
    """Half of the largest file arrives, and the rest once this is set."""
    event = threading.Event()

    def in_halves(handler):
        content = handler.content
        handler.answer(content[: len(content) // 2], "application/wasm", len(content))
        event.wait()
        handler.wfile.write(content[len(content) // 2 :])

    host.faults["assets/python-"] = in_halves
    yield event
    event.set()


def test_progress_is_true_the_help_opens_meanwhile_and_a_stall_is_noticed(visitor, rest_of_python):
    page = visitor.page
    page.clock.install()
    page.goto(visitor.url, wait_until="domcontentloaded")
    parts = page.evaluate("JSON.parse(document.getElementById('build').textContent).parts")
    share = 1 - parts["python"]["weight"] / 2 / sum(parts[name]["weight"] for name in PARTS)
    wait_until(page, f"Math.abs(document.getElementById('loading-progress').value - {share}) < 0.001")
    visitor.press("How to play")
    expect(visitor.dialog).to_contain_text("King")
    visitor.press("Close")

    page.clock.fast_forward(15_000)
    expect(page.locator("#loading-cause")).to_contain_text("Nothing has arrived for a while")
    expect(visitor.button("Retry")).to_be_visible()
    rest_of_python.set()
    expect(visitor.ready().page.locator("#loading")).to_be_hidden()


def test_any_part_that_does_not_arrive_gets_a_message_and_retry(visitor, host):
    host.caching = "no-store"
    for fault, words in (missing, "could not be downloaded"), (cut_off, "Check your connection"):
        for part in PARTS:
            host.faults = {f"assets/{part}-": fault}
            visitor.page.goto(visitor.url)
            expect(visitor.page.locator("#loading-cause")).to_contain_text(words)
            expect(visitor.button("Retry")).to_be_visible()
    host.faults = {}
    assert visitor.press("Retry").ready().score == 500


def test_retry_and_a_plain_reload_get_past_a_damaged_file_that_the_browser_has_cached(visitor, host):
    retry, reload = lambda: visitor.press("Retry").ready(), visitor.reload
    for part, load_again in ("runtime", retry), ("python", reload), ("game", retry):
        visitor.page.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
        host.faults[f"assets/{part}-"] = damaged
        visitor.page.goto(visitor.url)
        expect(visitor.page.locator("#loading-cause")).to_have_text("Part of the game arrived damaged.")
        host.faults.clear()
        assert load_again().score == 500


@pytest.mark.parametrize(
    ("lack", "words"),
    [
        ("delete globalThis.WebAssembly", "needs WebAssembly"),
        ("delete WebAssembly.Tag", "too old"),
        ("delete globalThis.DecompressionStream", "too old"),
        ("CSS.supports = (condition) => !condition.includes(':has(')", "too old"),
        ("WebAssembly.Module = function (bytes) { if (bytes.length > 4096) throw new RangeError() }", "too old"),
        ("WebAssembly.validate = (bytes) => !bytes.includes(0x7b)", "processor"),
        ("", "needs JavaScript"),
    ],
)
def test_a_browser_that_cannot_run_the_game_is_told_why(new_visitor, host, lack, words):
    page = new_visitor(java_script_enabled=bool(lack)).page
    page.add_init_script(lack or ";")
    page.goto(host.url)
    assert words in page.inner_text("#loading") and page.inner_text("#loading").count("needs") == 1
    assert not page.is_visible("#loading-progress")
    assert not [name for name in host.requests if name.startswith("assets/python-")]


def test_every_module_imports_no_stack_leaks_and_an_exception_in_a_frame_spares_the_game(visitor):
    visitor.page.add_init_script(KEEP_PYODIDE)
    page = visitor.open("#deal=spider1-7").page
    assert page.evaluate("[WebAssembly.Suspending, WebAssembly.promising]") == [None, None]
    before = page.evaluate("pyodide._module.stackSave()")
    visitor.play("D U D")
    assert page.evaluate("pyodide._module.stackSave()") == before and visitor.score == 499

    shipped = page.evaluate("pyodide.FS.stat('/modules/precompiled').size")
    # Only the few modules that draw are imported later than the build looks.
    assert 1 <= page.evaluate("pyodide.pyimport('precompiled').all_compiled().length") / shipped < 1.05

    modules = [module_name(path) for path in game_sources() if path.endswith(".py")]
    page.evaluate("pyodide.pyimport('bridge').shell.loadPart('solver')")
    imported = page.evaluate("(names) => names.map((name) => pyodide.pyimport(name).__name__)", modules)
    assert imported == modules and "spider.ui.dialogs.statistics" in modules

    page.evaluate("delete pyodide.pyimport('spider.table.table').Table.draw")
    page.set_viewport_size({"width": 900, "height": 600})
    expect(visitor.dialog).to_contain_text("AttributeError: 'Table' object has no attribute 'draw'")
    for _ in range(3):
        page.keyboard.press("Escape")
        expect(visitor.button("Reload")).to_be_visible()
    assert page.get_attribute("#failure-link", "href") == "#deal=spider1-7&moves=D"
    assert "Traceback" in visitor.errors[0] and "table_view.py" in visitor.errors[0]
    with page.expect_navigation():
        visitor.press("Reload")
    assert visitor.ready().deals_left == 4
