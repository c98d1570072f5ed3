"""The few controls around the table, and the wake lock."""

from playwright.sync_api import expect

from tests.browser.engines import wait_until
from tests.browser.layout import resize
from tests.browser.player import link
from tests.positions import EASY

SIZES = [(320, 568), (390, 844), (844, 390), (820, 1180), (1440, 900)]
CONTROLS = """() => Object.fromEntries([...document.querySelectorAll("button:not(#deck)")]
    .filter((button) => button.checkVisibility({ visibilityProperty: true }))
    .map((button) => [button.textContent.trim(), button.getBoundingClientRect().toJSON()]))"""
# Chromium without a screen refuses the real lock.
WAKE_LOCK = """window.locks = [];
navigator.wakeLock.request = async () => {
    const lock = { released: false, release: async () => { lock.released = true; } };
    locks.push(lock);
    return lock;
};"""
HELD = "locks.filter((lock) => !lock.released).length"


def test_six_controls_are_on_show_and_redo_joins_them_without_moving_any(arrive):
    player = arrive(link("spider2-7")).press("Dismiss the welcome").play("D")
    player.page.get_by_role("button", name="2 suits").wait_for()
    for size in SIZES:
        resize(player.page, *size)
        before = player.page.evaluate(CONTROLS)
        suits = next(name for name in before if name.startswith("2 suits"))
        assert list(before) == [suits, "Menu", "New game", "Daily Deal", "Hint", "Undo"]
        areas = {name: box["width"] * box["height"] for name, box in before.items() if name != suits}
        assert (size, max(areas, key=areas.get)) == (size, "Undo")
        after_undo = player.press("Undo").page.evaluate(CONTROLS)
        assert after_undo.pop("Redo")
        assert after_undo == before
        player.press("Redo")


def test_one_wake_lock_is_held_in_play_and_asked_for_again_after_the_browser_ends_it(arrive):
    player = arrive(link(EASY), script=WAKE_LOCK).play("D D")
    page = player.page
    assert page.evaluate("locks.length") == page.evaluate(HELD) == 1
    page.evaluate("locks[0].release()")
    wait_until(player.play("D").page, f"{HELD} === 1")
    expect(player.press("Pause").dialog).to_contain_text("Paused")
    wait_until(page, f"{HELD} === 0")
