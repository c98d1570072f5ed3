"""The loading screen, and every way that loading can fail."""

import threading

import pytest
from playwright.sync_api import expect

from spider.builder.game import game_sources
from tests.browser.engines import wait_until
from tests.browser.hosting.inside import KEEP_PYODIDE
from tests.browser.pages import cut_off, damaged, missing

PARTS = ("runtime", "python", "pygame", "library", "game")
RESIST_FINGERPRINTING = """() => {
    OffscreenCanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) => {
        globalThis.wasRead = true;
        return { data: new Uint8ClampedArray(width * height * 4).map((_, at) => at * 97 % 256) };
    };
}"""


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


@pytest.mark.parametrize(("fault", "words"), [(missing, "could not be downloaded"), (cut_off, "Check your connection")])
def test_any_part_that_does_not_arrive_gets_a_message_and_retry(new_visitor, host, fault, words):
    for part in PARTS:
        visitor = new_visitor(service_workers="block")
        host.faults = {f"assets/{part}-": fault}
        visitor.page.goto(visitor.url)
        expect(visitor.page.locator("#loading-cause")).to_contain_text(words)
        expect(visitor.button("Retry")).to_be_visible()
    host.faults = {}
    assert visitor.press("Retry").ready().score == 500


@pytest.mark.parametrize("part", ["runtime", "python", "game"])
def test_retry_gets_past_a_damaged_file_that_the_browser_has_cached(visitor, host, part):
    host.faults[f"assets/{part}-"] = damaged
    visitor.page.goto(visitor.url)
    expect(visitor.page.locator("#loading-cause")).to_have_text("Part of the game arrived damaged.")
    host.faults.clear()
    assert visitor.press("Retry").ready().score == 500


def test_it_plays_on_a_host_that_mistypes_wasm_and_loses_the_court_cards(visitor, host):
    host.faults["assets/python-"] = lambda handler: handler.answer(handler.content, "application/octet-stream")
    host.faults["assets/courts-"] = missing
    visitor.open().deal()
    assert visitor.deals_left == 4 and not visitor.errors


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


def test_every_module_of_the_game_imports_with_the_cut_library(visitor):
    visitor.page.add_init_script(KEEP_PYODIDE)
    paths = (name.removesuffix(".py") for name in game_sources() if name.endswith(".py"))
    modules = [path.removesuffix("/__init__").replace("/", ".") for path in paths]
    imported = visitor.open().page.evaluate("(names) => names.map((name) => pyodide.pyimport(name).__name__)", modules)
    assert imported == modules and "spider.ui.dialogs.statistics" in modules


def test_stack_switching_is_off_and_calls_into_python_leak_no_stack(visitor):
    visitor.page.add_init_script(KEEP_PYODIDE)
    page = visitor.open().page
    assert page.evaluate("[WebAssembly.Suspending, WebAssembly.promising]") == [None, None]
    before = page.evaluate("pyodide._module.stackSave()")
    visitor.play("D U D U")
    assert page.evaluate("pyodide._module.stackSave()") == before and visitor.score == 498


def test_an_exception_in_a_frame_shows_its_cause_and_the_game_survives(visitor):
    visitor.page.add_init_script(KEEP_PYODIDE)
    page = visitor.open("#deal=spider1-7").play("D").page
    page.evaluate("delete pyodide.pyimport('spider.table.table').Table.draw")
    page.set_viewport_size({"width": 900, "height": 600})
    expect(visitor.dialog).to_contain_text("AttributeError: 'Table' object has no attribute 'draw'")
    assert page.get_attribute("#failure-link", "href") == "#deal=spider1-7&moves=D"
    assert "Traceback" in visitor.errors[0] and "stage.py" in visitor.errors[0]
    with page.expect_navigation():
        visitor.press("Reload")
    assert visitor.ready().deals_left == 4


def test_a_return_visit_shows_the_table_before_python_and_never_an_old_one(visitor):
    page = visitor.open().kept_offline().page
    visitor.deal()
    has_picture = "JSON.parse(localStorage['spider-solitaire:look'] ?? '{}').picture"
    wait_until(page, has_picture)
    visitor.reload_without_python()
    expect(page.locator("#loading-picture")).to_be_visible()
    assert page.evaluate("document.getElementById('loading-picture').naturalWidth") == 1100
    expect(page.get_by_text("Waking your table")).to_be_visible()

    wait_until(visitor.reload().page, has_picture)
    page.evaluate(RESIST_FINGERPRINTING)
    visitor.deal()
    wait_until(page, "globalThis.wasRead")
    page.wait_for_timeout(300)
    assert not page.evaluate(has_picture)
