"""One pass through the editor by touch, and one by keyboard. tests/ui has the behaviour."""

from playwright.sync_api import expect

from spider.rules.cards import code
from spider.rules.notation import parse_deal
from tests.browser import axe
from tests.rules.saves import TYPED, WINDOWS, windows_save

OPEN = "Copy a game from another app"
DROP = """bytes => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "game.SpiderSolitaireSave-ms"));
  return document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def face_up(text):
    position = parse_deal(text).opening()
    return [list(map(code, position.face_up(column))) for column in range(10)]


def test_by_touch_on_a_small_phone_and_by_dropping_a_file(arrive, axe_source):
    player = arrive(viewport={"width": 320, "height": 568}, has_touch=True, is_mobile=True).press("Menu", OPEN)
    for name in ("Four suits", "4", "hearts", "King of hearts", "Jack of hearts"):
        expect(player.button(name)).to_be_in_viewport(ratio=1)
        player.button(name).tap()
    for name in ("Not a run", "Next"):
        expect(player.button(name)).to_be_in_viewport(ratio=1)
    assert player.reload().columns[0] == ["KH", "QH", "JH"]
    player.page.evaluate(axe_source)
    assert axe.faults(player.page) == []
    player.touch(1, 2)
    player.button("2 of hearts").tap()
    assert player.columns[0] == ["KH", "2H", "JH"]
    assert not player.page.evaluate(DROP, list(windows_save(WINDOWS[0]["stacks"])))
    player.wait_for_columns(face_up(WINDOWS[0]["deal"]))


def test_by_keyboard(arrive):
    player = arrive().press("Menu", OPEN, "Four suits")
    keyboard = player.page.keyboard
    player.page.get_by_label("Or type the column").focus()
    for line in TYPED.splitlines():
        keyboard.type(f"{line}\n")
    expect(player.status).to_contain_text("3 deals left and 1 finished run.")
    for name in ("hearts", "No", "Play from here"):
        player.button(name).press("Enter")
    player.wait_for_columns(face_up(TYPED + "Finished: H"))
    expect(player.page.locator("#columns :focus")).to_have_count(1)
