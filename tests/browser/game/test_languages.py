"""The choice of a language, its first paint, and how each one looks on the smallest phone."""

import pytest
from playwright.sync_api import expect

from spider.builder.languages import catalogues
from spider.history.result import Result
from tests.backups import history
from tests.browser.engines import wait_until
from tests.browser.game.test_layout import resize
from tests.browser.player import Player, after, link
from tests.positions import EASY, line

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
}"""
FETCHED = """performance.getEntriesByType("resource")
    .flatMap(({ name }) => name.match(/(language-[a-zA-Z-]+|cyrillic)-/)?.[1] ?? [])"""
PRESS = """async (selector) => {
    for (let tries = 0; tries < 400; tries++) {
        const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll(selector);
        const shown = [...controls].find((control) => control.offsetWidth);
        if (shown) return shown.click();
        await new Promise((resolve) => setTimeout(resolve, 50));
    }
    throw new Error(`There is no ${selector} in ${document.querySelector("dialog[open]")?.id}`);
}"""
CUT_OFF = """() => {
    const within = document.querySelector("dialog[open]") ?? document.body;
    const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT), cut = [];
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
        const parent = text.parentElement, range = document.createRange();
        range.selectNode(text);
        const words = range.getBoundingClientRect();
        if (!text.data.trim() || !words.width || !parent.checkVisibility() || parent.closest("svg, .unseen")) continue;
        let isCut = words.left < 0 || words.right > innerWidth;
        for (let part = parent; part !== document.body; part = part.parentElement) {
            const style = getComputedStyle(part), box = part.getBoundingClientRect();
            if (style.clipPath !== "none" || part.id === "game-title") { isCut = false; break; }
            if (style.overflowX === "visible" && !part.matches("button, label, td, th, .figures > div")) continue;
            isCut ||= words.left < box.left - 1 || words.right > box.right + 1;
            if (part.matches("button")) isCut ||= words.top < box.top - 3 || words.bottom > box.bottom + 3;
        }
        for (const { 0: word, index } of range.getClientRects()[1] ? text.data.matchAll(/[A-Za-zÀ-я]+/g) : []) {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const pieces = [...range.getClientRects()];
            isCut ||= pieces.at(-1)?.top > pieces[0]?.top && !parent.closest(".code, .shared");
        }
        if (isCut) cut.push(text.data);
    }
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    for (const list of within.querySelectorAll("select")) {
        const { font, paddingLeft, paddingRight } = getComputedStyle(list), chosen = list.selectedOptions[0]?.text;
        pen.font = font;
        const room = list.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
        if (list.offsetWidth && chosen && pen.measureText(chosen).width > room + 1) cut.push(chosen);
    }
    return cut;
}"""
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


def press(player, *routes):
    """By route, since the names differ. "close" closes a dialog."""
    for route in routes:
        selector = {"close": "[data-close]", "help": "[data-open=help]", "keys": "[data-open=keys]"}
        player.page.evaluate(PRESS, selector.get(route, f'[data-action="{route}"]'))


def speak(player, tag):
    press(player, "settings.open")
    player.page.select_option("[name=language]", tag)
    expect(player.page.locator("html")).to_have_attribute("lang", tag)
    press(player, "close")


def test_the_browser_chooses_a_setting_overrides_and_the_first_paint_follows(arrive):
    prefers = "Object.defineProperty(navigator, 'languages', { value: ['tlh', 'de-AT', 'en'] });"
    player = arrive(link("spider2-7"), script=prefers + WATCH)
    page = player.page
    assert page.evaluate("[...seen]") == ["Neues Spiel"]
    assert page.evaluate(FETCHED) == ["language-de"]
    assert (page.get_attribute("html", "lang"), page.title()) == ("de", "Spider Solitär")
    assert page.get_attribute("[data-card]", "aria-label") == "Pik-9"
    assert page.locator("#help li", has_text="Tagesspiel").locator("b").text_content() == "Tagesspiel"
    manifest = page.request.get(page.evaluate("document.querySelector('[rel=manifest]').href")).json()
    assert (manifest["lang"], manifest["shortcuts"][0]["name"]) == ("de", "Tagesspiel")
    player.follow("#deal=daily-2099-01-30")
    expect(page.locator("#notice-text")).to_contain_text("Das Tagesspiel vom 30. Jänner 2099")

    page.route("**/language-en-*", lambda route: route.abort(), times=1)
    player.press("Optionen").page.select_option("[name=language]", "en")
    expect(player.dialog).to_contain_text("Diese Sprache ließ sich nicht laden.")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#settings-title")).to_have_text("Settings")
    assert page.get_attribute("[data-card]", "aria-label") == "9 of spades"
    player.press("Close").follow("#deal=daily-2099-01-30")
    expect(page.locator("#notice-text")).to_contain_text("The Daily Deal of January 30, 2099")

    player.reload()
    assert page.evaluate("[...seen]") == ["New game"]
    assert page.evaluate(FETCHED) == []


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
        player = Player(context.new_page(), site_url).open()
        player.press("Statistics", "Back up, import or erase").page.get_by_label("Backup code").fill(history())
        yield player.press("Import the code", "Close")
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


def screens(player):
    """Opens each in turn, and yields its name."""
    page = player.page
    player.follow(link("spider4-7"))
    page.evaluate("document.getElementById('chance-figure').hidden = false")
    yield "random deal, with the chance"
    page.evaluate("document.getElementById('chance-figure').hidden = true")
    player.follow(link("spider4-7", "D"))
    for name, routes in {
        "table": [],
        "timeline": ["timeline.open"],
        "coach": ["watch.close", "coach.open"],
        "finder": ["finder.open"],
        "paused": ["finder.close", "game.pause"],
        "chooser": ["close", "chooser.open"],
        "unfinished": ["unfinished.open"],
        "daily": ["close", "chooser.open", "daily.open"],
        "deals": ["close", "chooser.open", "deals.open"],
        "settings": ["close", "settings.open"],
        "keys": ["keys"],
        "statistics": ["close", "statistics.open"],
        "replay": ["past_games.watch"],
        "data": ["watch.close", "settings.open", "data.open"],
        "erase": ["data.ask_erase"],
        "help": ["close", "help"],
        "lessons": ["lessons.open"],
        "lesson": ["lessons.start"],
        "daily table": ["watch.close", "chooser.open", "daily.open", "daily.play"],
    }.items():
        press(player, *routes)
        yield name
    player.follow("#result=" + Result(after(EASY, line(EASY)), 60, "a").write())
    yield "friend"
    press(player, "close")
    player.follow(link(EASY, "D"))
    press(player, "hints.next")
    page.wait_for_selector('[data-action="hints.play"]')
    yield "hint"
    press(player, "coach.open", "review.open")
    yield "review"
    press(player, "watch.close")
    player.follow(link(EASY, line(EASY)))
    press(player, "won.open")
    yield "won"
    press(player, "close", "game.new")
    yield "new game"


@pytest.mark.parametrize("tag", ["en", *catalogues.paths()])
def test_no_label_is_cut_off_and_no_glyph_is_missing(small_phone, tag):
    player, page = small_phone, small_phone.page
    speak(player, tag)
    wait_until(page, "document.body.offsetWidth && document.fonts.status === 'loaded'")
    cut = [(screen, label) for screen in screens(player) for label in page.evaluate(CUT_OFF)]
    for size in (568, 320), (900, 600), (320, 568):
        resize(page, *size)
        cut += [(size, label) for label in page.evaluate(CUT_OFF)]
    assert cut == []
    if tag != "en":
        signs = {sign for sign in catalogues.paths()[tag].read_text("utf-8") if sign > "~" and not sign.isspace()}
        assert page.evaluate(WITHOUT_GLYPH, [*sorted(signs), "\U0010fffc"]) == ["\U0010fffc"]
