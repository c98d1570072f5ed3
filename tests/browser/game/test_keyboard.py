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
    assert focused() == "You won"


def test_each_action_has_one_announcement_and_keys_read_the_table(arrive):
    player = arrive(link(EASY))
    player.page.keyboard.press("ArrowRight")
    for keys, said in [
        (["t"], "Top cards. 1: 6. 2: 7. 3: Queen. 4: 7. 5: King. 6: 7. 7: King. 8: Queen. 9: King. 10: King."),
        (["Enter"], "6 to column 2. Turned 5 in column 1."),
        (["ArrowRight", "c"], "Column 2: 5 face down, 7 to 6."),
        (["Enter"], "No place to go. The 7 needs an 8 or an empty column."),
        (["ArrowDown"], "6."),
        (["u"], "Undone: 6 back to column 1."),
        (["r"], "Redone: 6 to column 2. Turned 5 in column 1."),
        (["Control+z", "8", "0"], "Queen to column 10. Turned 3 in column 8."),
        (["s"], "Score 495. 3 moves. 0 of 8 runs finished. 5 deals left."),
        (["m"], re.compile(r"^6, column 1 to 2 or 4 or 6\. Queen, column 3 to 5 or 7 or 9\. .*Deal\.$")),
        (["d"], "Dealt 5, 6, Jack, 6, Queen, 6, Queen, Jack, Queen, Queen. 4 deals left."),
    ]:
        for key in keys:
            player.page.keyboard.press(key)
        expect(player.status).to_have_text(said)
    expect(player.page.get_by_role("button", name="Column 2:")).to_be_focused()
    expect(player.page.locator("#cursor")).to_be_visible()
    player.page.keyboard.press("?")
    expect(player.page.get_by_role("dialog", name="Keys")).to_be_visible()
    player.page.keyboard.press("Escape")
    expect(player.page.get_by_role("button", name="Column 2:")).to_be_focused()


def test_a_screen_readers_presses_operate_the_twin(arrive):
    player = arrive(link(EASY))
    for column in (1, 4):
        player.page.get_by_role("button", name=f"Column {column}:").dispatch_event("click")
    player.page.get_by_role("img", name="Queen of spades").first.dispatch_event("click")
    assert player.columns == face_up(after(EASY, "1-4:1 3-5:1").position)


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
    player.press("Settings", "Choose a deal").page.get_by_label("Deal number").press_sequentially("daily 12")
    expect(page.get_by_label("Deal number")).to_have_value("daily 12")
    assert player.deals_left == 5
