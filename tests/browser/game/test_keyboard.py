"""The game by keys and by the accessibility tree alone."""

import re

from playwright.sync_api import expect

from spider.rules.actions import DEAL
from spider.rules.cards import rank_name
from tests.browser.player import after, face_up, link
from tests.positions import EASY, SHORT, line

# Whether the page kept a key from the browser.
TAKEN = """(key) => !document.activeElement.dispatchEvent(
    new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }))"""


def test_a_game_is_won_with_only_keys_and_the_accessibility_tree(arrive):
    page = arrive(link(SHORT)).page
    press, status, game = page.keyboard.press, page.get_by_role("status"), after(SHORT, line(SHORT))
    session = page.context.new_cdp_session(page)

    def focused():
        element = session.send("Runtime.evaluate", {"expression": "document.activeElement"})["result"]["objectId"]
        tree = session.send("Accessibility.getPartialAXTree", {"objectId": element, "fetchRelatives": False})
        return tree["nodes"][0].get("name", {}).get("value", "")

    def go_to(column):
        at = int(re.match(r"Column (\d)", focused())[1])
        steps = (column - (at - 1) + 3) % 7 - 3
        for _ in range(abs(steps)):
            press("ArrowRight" if steps > 0 else "ArrowLeft")

    while not focused().startswith("Column 1"):
        press("Tab")
    for position, play in zip(game.positions, game.line[:-1], strict=False):
        if play == DEAL:
            press("d")
            assert status.text_content().startswith("Dealt")
            continue
        go_to(play.source)
        for _ in range(position.movable(play.source) - play.size):
            press("ArrowDown")
        press("Space")
        assert status.text_content().startswith(f"Holding {rank_name(position.columns[play.source][-play.size])}")
        go_to(play.target)
        press("Space")
        assert f"to column {play.target + 1}." in status.text_content()
        assert focused().startswith(f"Column {play.target + 1}:")
    go_to(game.line[-1].source)
    press("Enter")
    expect(page.get_by_role("dialog", name="You won")).to_be_visible()
    assert focused() == "You won!"


def test_azerty_digits_work_and_the_browser_keeps_its_own_keys(arrive):
    player = arrive(link(EASY))
    page = player.page
    assert all(page.evaluate(TAKEN, key) for key in ({"key": "&", "code": "Digit1"}, {"key": "é", "code": "Digit2"}))
    assert player.columns == face_up(after(EASY, "1-2:1").position)
    page.keyboard.press("ArrowRight")
    chords = [
        {"key": key, "code": code, "ctrlKey": True} for key, code in [("r", "KeyR"), ("+", "Equal"), ("1", "Digit1")]
    ]
    others = [{"key": "Tab"}, {"key": "F5"}, {"key": "ArrowLeft", "altKey": True}, {"key": "d", "metaKey": True}]
    assert not any(page.evaluate(TAKEN, key) for key in chords + others)

    player.choose(shortcuts=False)
    assert not page.evaluate(TAKEN, {"key": "d"})
    player.press("Settings", "Back up, import or erase").page.get_by_label("Backup code").press_sequentially("daily 12")
    expect(page.get_by_label("Backup code")).to_have_value("daily 12")
    assert player.deals_left == 5


def test_bare_clicks_move_cards_and_the_focus_stays_put(arrive):
    player = arrive(link(EASY))
    for column in (1, 4):
        player.page.get_by_role("button", name=f"Column {column}:").dispatch_event("click")
    player.page.get_by_role("img", name="Queen of spades").first.dispatch_event("click")
    assert player.columns == face_up(after(EASY, "1-4:1 3-5:1").position)

    for key in ("ArrowRight", "ArrowRight", "d", "?"):
        player.page.keyboard.press(key)
    expect(player.page.get_by_role("dialog", name="Keys")).to_be_visible()
    player.page.keyboard.press("Escape")
    expect(player.page.get_by_role("button", name="Column 2:")).to_be_focused()
    expect(player.page.locator("#cursor")).to_be_visible()
