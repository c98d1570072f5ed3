"""The choice of a language, its first paint, and how each one looks on the smallest phone."""

from itertools import chain

import pytest
from playwright.sync_api import expect

from spider.builder.languages import catalogues
from tests.browser import screens
from tests.browser.layout import cut_off
from tests.browser.player import Player, link
from tests.positions import EASY

SMALL = {"viewport": {"width": 320, "height": 568}}
# Notes what the toolbar says at every frame in which it can be seen.
WATCH = """{
    window.seen = new Set();
    const look = () => {
        const label = document.querySelector('#toolbar [data-action="game.new"]');
        if (label && getComputedStyle(document.body).opacity !== "0") seen.add(label.textContent);
        requestAnimationFrame(look);
    };
    look();
    new MutationObserver(() => { window.readyAt ??= performance.now(); })
        .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
}"""
# Once play has begun, a tab fetches every language, so that it outlasts an update.
FETCHED_BEFORE_PLAY = """performance.getEntriesByType("resource")
    .filter(({ startTime }) => startTime < readyAt)
    .flatMap(({ name }) => name.match(/(language-[a-zA-Z-]+|cyrillic)-/)?.[1] ?? [])"""
WITHOUT_GLYPH = """(signs) => {
    const canvas = new OffscreenCanvas(16, 20), pen = canvas.getContext("2d", { willReadFrequently: true });
    pen.font = `16px ${getComputedStyle(document.documentElement).fontFamily}`;
    const drawn = (sign) => {
        pen.clearRect(0, 0, 16, 20);
        pen.fillText(sign, 0, 16);
        return pen.getImageData(0, 0, 16, 20).data.join();
    };
    const box = drawn("\\u{10fffd}");
    return signs.filter((sign) => drawn(sign) === box);
}"""
KEY = """(init) => document.body.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, ...init }))"""


def test_the_browser_chooses_a_setting_overrides_and_the_first_paint_follows(arrive):
    prefers = "Object.defineProperty(navigator, 'languages', { value: ['tlh', 'de-AT', 'en'] });"
    player = arrive(link("spider2-7"), script=prefers + WATCH)
    page = player.page
    assert page.evaluate("[...seen]") == ["Neues Spiel"]
    assert page.evaluate(FETCHED_BEFORE_PLAY) == ["language-de"]
    assert (page.get_attribute("html", "lang"), page.title()) == ("de", "Spider Solitär")
    assert page.get_attribute("[data-card]", "aria-label") == "Pik-9"
    assert page.locator("#help li", has_text="Tagesspiel").locator("b").text_content() == "Tagesspiel"
    manifest = page.request.get(page.evaluate("document.querySelector('[rel=manifest]').href")).json()
    assert (manifest["lang"], manifest["shortcuts"][0]["name"]) == ("de", "Tagesspiel")
    player.follow("#deal=daily-2099-01-30")
    expect(page.locator("#notice-text")).to_contain_text("Das Tagesspiel vom 30. Jänner 2099")

    page.route("**/language-en-*", lambda route: route.abort())
    player.reload()
    player.press("Settings").page.select_option("[name=language]", "en")
    expect(page.locator("#settings .refusal")).to_contain_text("Sprache")
    # Without a route the cache would be on again, and a font taken from it would count as fetched.
    page.route("**/language-en-*", lambda route: route.continue_())
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#settings-title")).to_have_text("Settings")
    assert page.get_attribute("[data-card]", "aria-label") == "9 of spades"
    player.press("Close").follow("#deal=daily-2099-01-30")
    expect(page.locator("#notice-text")).to_contain_text("The Daily Deal of January 30, 2099")

    player.reload()
    assert page.evaluate("[...seen]") == ["New game"]
    assert page.evaluate(FETCHED_BEFORE_PLAY) == []


def test_a_failure_to_load_is_told_in_the_language(browser, site_url):
    with browser.new_context(locale="de", service_workers="block") as context:
        page = context.new_page()
        page.route("**/assets/*", lambda route: route.abort())
        page.goto(site_url)
        expect(page.locator("#loading-cause")).to_contain_text("Ein Teil des Spiels ließ sich nicht laden.")
        expect(page.get_by_role("button", name="Erneut versuchen")).to_be_visible()


@pytest.fixture(scope="module")
def small_phone(browser, site_url):
    """One page serves every language."""
    with browser.new_context(**SMALL, service_workers="block", reduced_motion="reduce") as context:
        player = Player(context.new_page(), site_url).open().choose(winnable=False)  # or it would be proving deals
        screens.import_history(player)
        yield player
        assert player.errors == []


def test_shortcuts_suit_other_layouts_and_an_input_method_sets_none_off(small_phone):
    player = small_phone.follow(link(EASY))
    page = player.page
    for composing in {"key": "d", "isComposing": True}, {"key": "d", "keyCode": 229}, {"key": "Process"}:
        page.evaluate(KEY, {"code": "KeyD", **composing})
    page.evaluate(KEY, {"key": "Process", "code": "Digit1"})
    assert (player.deals_left, "Holding" in player.text("#status")) == (5, False)
    for typed, place, deals_left in ("в", "KeyD", 4), ("z", "KeyW", 5), ("w", "KeyZ", 5), ("к", "KeyR", 4):
        page.evaluate(KEY, {"key": typed, "code": place})
        assert player.deals_left == deals_left
    page.evaluate(KEY, {"key": "&", "code": "Digit1"})
    expect(player.status).to_contain_text("Holding")
    for place in "KeyM", "Digit7":
        page.evaluate(KEY, {"key": "?", "code": place, "shiftKey": True})
        player.press("Close")
    page.evaluate(KEY, {"key": "/", "code": "Period", "shiftKey": True})
    player.press("Close Find cards")


@pytest.mark.parametrize("tag", sorted(catalogues.paths().keys() - {"de"}))
def test_no_label_is_cut_off(small_phone, tag):
    """test_fit.py measures German at this size."""
    screens.speak(small_phone, tag)
    every_screen = chain(screens.table_screens(small_phone), screens.dialogs(small_phone))
    assert [(screen, label) for screen in every_screen for label in cut_off(small_phone.page)] == []


@pytest.mark.parametrize("tag", catalogues.paths())
def test_no_glyph_is_missing(small_phone, tag):
    screens.speak(small_phone, tag)
    signs = {sign for sign in catalogues.paths()[tag].read_text("utf-8") if sign > "~" and not sign.isspace()}
    in_no_font = "\U0010fffc"
    assert small_phone.page.evaluate(WITHOUT_GLYPH, [*sorted(signs), in_no_font]) == [in_no_font]
