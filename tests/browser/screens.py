"""Opens every screen in turn, in any language, and yields the name of each."""

from playwright.sync_api import expect

from spider.history.sharing.result import Result
from spider.rules.notation import write_actions
from tests.backups import history
from tests.browser.engines import wait_until
from tests.browser.player import after, link
from tests.positions import EASY, LOST, SHORT, STUCK, line
from tests.rules.games import WINS

LONG_GAME = after("spider4-7", WINS["spider4-7"])
LONGEST = max(range(len(LONG_GAME.line)), key=lambda step: max(map(len, LONG_GAME.positions[step].columns)))
WITH_A_LONG_COLUMN = link("spider4-7", write_actions(LONG_GAME.line[:LONGEST]))
LONGEST_NUMBERED_ID = "spiderette4-relaxed-gaps-4294967295"
UNKNOWN_CARD = "spiderette1-pKSQSJSTS9S8S7S6S5S4S3S2SXX-p-p-p-p-p-p-fSSS"

_PRESS = """async (selector) => {
    for (let tries = 0; tries < 400; tries++) {
        const dialog = document.querySelector("dialog[open]");
        const controls = [...(dialog ?? document).querySelectorAll(selector)];
        const control = controls.find((each) => each.offsetWidth || (!dialog && each.closest("#menu")));
        if (control) {
            control.click();
            return new Promise((resolve) => setTimeout(resolve));
        }
        await new Promise((resolve) => setTimeout(resolve, 50));
    }
    throw new Error(`There is no ${selector} in ${document.querySelector("dialog[open]")?.id}`);
}"""
_CHOOSE = """([name, value]) => {
    const control = document.querySelector(`[name=${name}]:is(select, [type=checkbox], [value="${value}"])`);
    Object.assign(control, control.type === "checkbox" ? { checked: value === "on" } : { value });
    control.dispatchEvent(new Event("input", { bubbles: true }));
}"""
CLOSE = ".sheet-head [data-close]"


def press(player, *steps):
    """A step is a route, or else a selector. Names would differ between languages."""
    for step in steps:
        is_route = step.replace(".", "").replace("_", "").isalpha() and "." in step
        player.page.evaluate(_PRESS, f'[data-action="{step}"]' if is_route else step)
    return player.page


def choose(player, name, value):
    """Changes a setting without opening Settings."""
    player.page.evaluate(_CHOOSE, [name, value])


def speak(player, tag):
    choose(player, "language", tag)
    wait_until(player.page, f"document.documentElement.lang === '{tag}'")
    player.page.evaluate("document.body.getBoundingClientRect() && document.fonts.ready.then(() => true)")


def import_history(player):
    press(player, "settings.open", "data.open").fill("#data-code", history())
    press(player, '[data-submit="data.paste"] button', CLOSE)


def table_screens(player):
    """Those with no dialog."""
    page = player.page
    player.follow(link(*STUCK))
    page.wait_for_selector('#notice [data-action="stuck.open"]')
    yield "dead end"
    press(player.follow(WITH_A_LONG_COLUMN).type_moves("U"), "game.redo", "hints.next")
    page.wait_for_selector('[data-action="hints.play"]')
    yield "hint"
    press(player, "timeline.open", '[data-action="watch.step"]')
    yield "timeline"
    press(player, "watch.close")
    press(player.follow(link("spider4-1", "D D D D")), "finder.open", "#finder-counts td")
    press(player, "hints.next").wait_for_selector('[data-action="hints.play"]')
    yield "hint beside the finder"
    press(player, "notices.dismiss")
    yield "finder"
    press(player, "finder.close", "lessons.open", "lessons.start")
    yield "lesson"
    press(player, "watch.close")
    press(player.follow(link("spider4-1", "D D")), "review.open").wait_for_selector("#review-summary .figures")
    yield "review"
    press(player, "#review-pins span")
    yield "mistake"
    press(player, "watch.close")
    choose(player, "show_chance", "on")
    player.follow(link(LONGEST_NUMBERED_ID)).type_moves("D U")
    yield "four figures and a long caption"
    choose(player, "show_chance", "off")


def dialogs(player):
    """The player needs `import_history` first."""
    page = player.page
    player.follow(link(LONGEST_NUMBERED_ID))
    press(player, "chooser.open").evaluate("document.getElementById('chooser-more').open = true")
    yield "chooser"
    press(player, "deals.open")
    yield "deals"
    press(player, CLOSE)
    player.follow(link(EASY)).type_moves("D U 1-2:1 U")
    for name, steps in {
        "menu": ["[data-open=menu]"],
        "help": ["[data-open=help]"],
        "keys": ["[data-open=keys]"],
        "lessons": [CLOSE, "lessons.open"],
        "puzzles": [CLOSE, "puzzles.open"],
        "paused": [CLOSE, "game.pause"],
        "stuck": [CLOSE, "stuck.open"],
        "unfinished": [CLOSE, "unfinished.open"],
        "settings": [CLOSE, "settings.open"],
        "data": ["data.open"],
        "erase": ["data.ask_erase"],
        "statistics": [CLOSE, "statistics.open", "#statistics-games summary"],
        "daily": ["daily.open"],
        "earlier tries": [CLOSE, "timeline.open", "tries.open"],
    }.items():
        press(player, *steps)
        yield name
    press(player, CLOSE, "watch.close")
    press(player.follow(link(*LOST)), "stuck.open")
    if page.locator("#stuck-ask").is_visible():
        press(player, "stuck.ask")
    page.wait_for_selector("#stuck-offers button")
    yield "way out"
    press(player, CLOSE)
    press(player.follow(link("spider4-1", "D D")), "review.open").wait_for_selector("#review-summary .figures")
    press(player, "review.list")
    yield "review in detail"
    press(player, CLOSE, "watch.close")
    press(player.follow(link(UNKNOWN_CARD)), "naming.open")
    yield "naming"
    press(player, CLOSE)
    player.follow("#result=" + Result(after(SHORT, line(SHORT)), 60, "a").write())
    expect(page.locator("#friend")).to_be_visible()
    yield "friend"
    press(player, CLOSE)
    press(player.follow(link(SHORT, line(SHORT))), "won.open")
    yield "won"
    press(player, CLOSE)
