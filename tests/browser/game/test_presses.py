"""A second press never lands on something new."""

from playwright.sync_api import expect

from tests.browser.player import PHONE, after, face_up, link
from tests.positions import EASY, line

APART_MS = 400


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_by_mouse_and_by_finger(arrive):
    player = arrive(**PHONE)
    page = player.page
    session = page.context.new_cdp_session(page)

    def double_tap(x, y):
        page.wait_for_timeout(APART_MS)
        start = page.evaluate("Date.now()") / 1000
        # With times of their own, so that a busy machine cannot pull them apart.
        for at, points in enumerate([[{"x": x, "y": y}], [], [{"x": x + 3, "y": y + 2}], []]):
            kind = "touchStart" if points else "touchEnd"
            session.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": start + at / 20}
            )
        page.wait_for_timeout(APART_MS)

    for deal, twice in ("spider1-5", page.mouse.dblclick), ("spider1-6", double_tap):
        player.follow(link(deal))
        twice(*middle(page.locator("[data-stock]")))
        assert player.deals_left == 4
        twice(*middle(player.button("Restart")))
        assert player.press("Go back").deals_left == 4

        new_game = middle(player.button("New game"))
        player.press("Timeline")
        twice(*new_game)  # where Close now is
        expect(player.button("New game")).to_be_visible()
        assert player.deals_left == 4

        twice(*middle(player.button("Settings")))
        expect(player.dialog).to_be_visible()
        player.press("Close").play("D D")
        twice(*middle(player.button("Undo")))
        assert player.deals_left == 4

        player.follow(link(EASY, "D U"))
        twice(*player.point(1, 1))
        assert player.columns == face_up(after(EASY, "1-2:1").position)


def test_holding_undo_repeats(arrive):
    player = arrive(link(EASY, line(EASY, stop=4)))
    player.page.mouse.move(*middle(player.button("Undo")))
    player.page.mouse.down()
    expect(player.button("Undo")).to_be_disabled()
    player.page.mouse.up()
    assert player.columns == face_up(after(EASY).position)
    expect(player.status).to_contain_text("Undone")
