"""The choice of a language, its first paint, and how each one looks on the smallest phone."""

import pytest
from playwright.sync_api import expect

from spider.builder.languages import catalogues
from spider.history.sharing.result import Result
from tests.backups import history
from tests.browser.layout import cut_off, resize
from tests.browser.player import TOOLS, Player, after, link
from tests.positions import EASY, SHORT, line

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
# Each step leads on from the one before. A step is the English name of a tool, or a route.
DIALOGS = (
    ("won.open",),
    ("Coach",),
    ("Pause",),
    ("chooser.open", "unfinished.open"),
    ("Statistics", "daily.open"),
    ("Settings", "deals.open"),
    ("Statistics", "data.open", "data.ask_erase"),
    ("How to play", "keys"),
    ("How to play", "lessons.open"),
)
WITHOUT_A_ROUTE = {"close": "[data-close]", "keys": "[data-open=keys]"}
LANGUAGES = ["en", *catalogues.paths()]
LONGEST_NUMBERED_ID = "spiderette4-relaxed-gaps-4294967295"
SPEAK = """async (tag) => {
    const list = Object.assign(document.querySelector("[name=language]"), { value: tag });
    list.dispatchEvent(new Event("input", { bubbles: true }));
    while (document.documentElement.lang !== tag) await new Promise((resolve) => setTimeout(resolve, 20));
    document.body.getBoundingClientRect();
    await document.fonts.ready;
}"""
KEY = """(init) => document.body.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, ...init }))"""


def press(player, *steps):
    """By route, since the names differ between languages. "close" closes a dialog."""
    for step in steps:
        if step in TOOLS:
            player.press(step)
        else:
            player.page.evaluate(PRESS, WITHOUT_A_ROUTE.get(step, f'[data-action="{step}"]'))
    return player.page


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
    player.press("Settings").page.select_option("[name=language]", "en")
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
        player = Player(context.new_page(), site_url).open().choose(winnable=False)  # or it would be proving deals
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


def cut_off_in_each_language(player):
    cut = []
    for tag in LANGUAGES:
        player.page.evaluate(SPEAK, tag)
        cut += [(tag, label) for label in cut_off(player.page)]
    return cut


def test_no_label_around_the_table_is_cut_off(small_phone):
    player, page = small_phone.follow(link("spider4-7")), small_phone.page
    cut = []
    page.evaluate("document.querySelector('[name=show_chance]').click()")
    for size in (568, 320), (900, 600), (320, 568):
        resize(page, *size)
        cut += cut_off_in_each_language(player)
    page.evaluate("document.querySelector('[name=show_chance]').click()")
    press(player.follow(link(EASY, "D")), "Timeline")
    cut += cut_off_in_each_language(player)
    press(player, "watch.close", "Daily Deal", "Coach", "finder.open")
    cut += cut_off_in_each_language(player)
    press(player, "finder.close", "How to play", "lessons.open", "lessons.start")
    cut += cut_off_in_each_language(player)
    press(player, "watch.close")
    press(player.follow(link(EASY, "D")), "Coach", "review.open")
    page.wait_for_selector("#review-summary .figures")
    cut += cut_off_in_each_language(player)
    press(player, "watch.close")
    assert cut == []


def screens_to_open_afresh(player):
    """Opens each in turn, and yields its name. Their words are written on opening, in the language of that moment."""
    player.follow("#result=" + Result(after(SHORT, line(SHORT)), 60, "a").write())
    expect(player.page.locator("#friend")).to_be_visible()
    yield "friend"
    press(player, "close")
    player.follow(link(SHORT, line(SHORT)))
    for steps in DIALOGS:
        for step in steps:
            press(player, step)
            yield step
        press(player, "close")
    press(player, "Statistics", "past_games.watch")
    expect(player.page.locator("#watchbar")).to_be_visible()
    yield "replay"
    press(player, "watch.close")
    press(player.follow(link(EASY, "D")), "Hint").wait_for_selector('[data-action="hints.play"]')
    yield "hint"
    press(player.type_moves("D"), "New game")
    yield "new game"
    press(player.follow(link(LONGEST_NUMBERED_ID)), "Settings", "deals.open")
    expect(player.page.locator("#deals-current")).to_contain_text(LONGEST_NUMBERED_ID)
    yield "longest ID"
    press(player, "close")


@pytest.mark.parametrize("tag", LANGUAGES)
def test_no_label_in_a_dialog_or_a_notice_is_cut_off(small_phone, tag):
    page = small_phone.page
    page.evaluate(SPEAK, tag)
    assert [(screen, label) for screen in screens_to_open_afresh(small_phone) for label in cut_off(page)] == []


@pytest.mark.parametrize("tag", catalogues.paths())
def test_no_glyph_is_missing(small_phone, tag):
    small_phone.page.evaluate(SPEAK, tag)
    signs = {sign for sign in catalogues.paths()[tag].read_text("utf-8") if sign > "~" and not sign.isspace()}
    in_no_font = "\U0010fffc"
    assert small_phone.page.evaluate(WITHOUT_GLYPH, [*sorted(signs), in_no_font]) == [in_no_font]
