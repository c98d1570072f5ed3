"""Pointers that wobble, double, get cancelled or come in pairs, and screens of every density."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.engines import wait_until
from tests.browser.player import PHONE, after, centre, face_up, link
from tests.positions import EASY, LONG

OPENING, MOVED = face_up(after(EASY).position), face_up(after(EASY, "1-2:1").position)
SHARP = """() => {
    const canvas = document.getElementById("canvas"), { width, height } = canvas.getBoundingClientRect();
    const off = Math.hypot(canvas.width - width * devicePixelRatio, canvas.height - height * devicePixelRatio);
    const card = document.querySelector('[data-column="10"] [data-card]').getBoundingClientRect();
    const top = canvas.getBoundingClientRect(), at = [card.x + card.width / 2 - top.x, card.y + 4 - top.y];
    const [red, green, blue] = canvas.getContext("2d").getImageData(...at.map((n) => n * devicePixelRatio), 1, 1).data;
    return off <= 1 && Math.min(red, green, blue) > 240;
}"""


def test_a_finger_drags_once_and_a_cancel_or_second_finger_moves_nothing(arrive):
    player = arrive(link(EASY), **PHONE)
    touch, start, over = player.fingers, player.point(1, 1), player.point(2, 1)
    dragging = player.page.locator("html[data-dragging]")
    touch("Start", start)
    touch("Move", over)
    expect(dragging).to_have_count(1)
    touch("Cancel")
    expect(dragging).to_have_count(0)
    assert (player.columns, player.score) == (OPENING, 500)

    touch("Start", start)
    touch("Move", over)
    touch("Start", over, player.point(6, 1))
    touch("End")
    expect(player.page.locator("#moves")).to_have_text("1")
    assert player.columns == MOVED

    x, y = player.press("Undo").point(1, 1)
    touch("Start", (x, y))
    touch("Move", (x + 5, y + 6))
    touch("End")
    expect(player.page.locator("#moves")).to_have_text("2")
    assert player.columns == MOVED


def test_a_tap_just_after_a_flick_is_not_lost(arrive):
    player = arrive(link(EASY), **PHONE)

    def flick_and_tap(button):
        (x, y), (to_x, _), point = player.point(1, 1), player.point(6), centre(button)
        start = time.time()
        player.fingers("Start", (x, y), time=start)
        for step in range(1, 7):
            player.fingers("Move", (x + (to_x - x) * step / 6, y), time=start + step * 0.012)
        player.fingers("End", time=start + 0.08)
        assert player.columns == face_up(after(EASY, "1-6:1").position)
        player.fingers("Start", point, time=start + 0.15)
        player.fingers("End", time=start + 0.2)

    flick_and_tap(player.tool("Undo"))
    expect(player.status).to_contain_text("Undone")
    flick_and_tap(player.page.locator("[data-stock]"))
    expect(player.status).to_contain_text("Dealt")


def test_two_fingers_zoom_the_table(arrive):
    player = arrive(link(EASY), **PHONE)
    x, y = centre(player.page.locator('[data-column="5"]'))
    player.fingers("Start", (x - 20, y), (x + 20, y))
    for spread in range(30, 150, 15):
        player.fingers("Move", (x - spread, y), (x + spread, y))
    player.fingers("End")
    wait_until(player.page, "visualViewport.scale > 1.5")
    assert player.columns == OPENING


def test_a_pen_drags(arrive):
    player = arrive(link(EASY))
    for kind, column in ("Pressed", 1), ("Moved", 2), ("Released", 2):
        x, y = player.point(column, 1)
        event = {"type": f"mouse{kind}", "x": x, "y": y, "button": "left", "pointerType": "pen", "clickCount": 1}
        player.devtools.send("Input.dispatchMouseEvent", {**event, "buttons": int(kind != "Released")})
    assert player.columns == MOVED


def test_anything_else_ends_a_drag_first(arrive):
    player = arrive(link(EASY), animated=True)
    page, dragging = player.page, player.page.locator("html[data-dragging]")
    for interrupt, columns in [
        (lambda: page.evaluate("dispatchEvent(new Event('blur'))"), OPENING),
        (lambda: page.set_viewport_size({"width": 1000, "height": 700}), OPENING),
        (lambda: page.keyboard.press("Escape"), OPENING),
        (lambda: page.keyboard.press("d"), face_up(after(EASY, "D").position)),
        (lambda: player.follow(link("spider1-5")), face_up(after("spider1-5").position)),
    ]:
        player.lift(1, 1, 2)
        expect(dragging).to_have_count(1)
        interrupt()
        expect(dragging).to_have_count(0)
        page.mouse.up()
        assert (player.columns, player.score) == (columns, 500)


def test_a_long_column_stays_on_screen_and_a_hold_fans_it_out(arrive):
    player = arrive(link(*LONG), **{**PHONE, "viewport": {"width": 640, "height": 360}})
    _, y, _, height = player.box(3, 1)
    assert y + height <= 360
    cramped, score = player.box(3, 12)[3], player.score
    touch = player.fingers
    touch("Start", player.point(3, 12))
    wait_until(player.page, f"document.querySelector('[data-size=\"12\"]').offsetHeight > {2 * cramped}")
    touch("End")
    player.touch(8)
    assert (player.box(3, 12)[3], player.score) == (cramped, score)


@pytest.mark.parametrize("ratio", [1, 1.25, 2, 3])
def test_cards_are_sharp_and_in_place_before_and_after_rotation(arrive, ratio):
    player = arrive(link(EASY), viewport={"width": 390, "height": 844}, device_scale_factor=ratio)
    wait_until(player.page, SHARP)
    player.page.set_viewport_size({"width": 844, "height": 390})
    wait_until(player.page, SHARP)
    assert player.box(10)[0] > 500
