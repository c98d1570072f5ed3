"""A second press never lands on something new."""

from playwright.sync_api import expect

from tests.browser.player import PHONE, after, centre, face_up, link
from tests.positions import EASY, line

APART_MS = 400


def test_by_mouse_and_by_finger(arrive):
    player = arrive(**PHONE)
    page = player.page

    def double_tap(x, y):
        page.wait_for_timeout(APART_MS)
        start = page.evaluate("Date.now()") / 1000
        player.fingers("Start", (x, y), time=start)
        player.fingers("End", time=start + 0.05)
        player.fingers("Start", (x + 3, y + 2), time=start + 0.1)
        player.fingers("End", time=start + 0.15)
        page.wait_for_timeout(APART_MS)

    for deal, twice in ("spider1-5", page.mouse.dblclick), ("spider1-6", double_tap):
        player.follow(link(deal))
        twice(*centre(page.locator("[data-stock]")))
        assert player.deals_left == 4
        twice(*centre(player.tool("Restart")))
        assert player.press("Undo the restart").deals_left == 4

        twice(*centre(player.press("Timeline").button("Close")))  # Menu is then in its place
        expect(player.tool("New game")).to_be_visible()
        expect(player.dialog).to_have_count(0)
        assert player.deals_left == 4

        twice(*centre(player.tool("Settings")))
        expect(player.dialog).to_be_visible()
        player.press("Close").play("D D")
        twice(*centre(player.tool("Undo")))
        assert player.deals_left == 4

        player.follow(link(EASY, "D U"))
        twice(*player.point(1, 1))
        assert player.columns == face_up(after(EASY, "1-2:1").position)


def test_holding_undo_repeats(arrive):
    player = arrive(link(EASY, line(EASY, stop=4)))
    player.page.mouse.move(*centre(player.tool("Undo")))
    player.page.mouse.down()
    expect(player.tool("Undo")).to_be_disabled()
    player.page.mouse.up()
    assert player.columns == face_up(after(EASY).position)
    expect(player.status).to_contain_text("Undone")
