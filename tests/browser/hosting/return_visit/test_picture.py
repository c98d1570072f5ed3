"""The picture of the table that a return visit shows while Python wakes, and presses on it."""

import pytest
from playwright.sync_api import expect

from tests.browser.engines import wait_until
from tests.browser.hosting.inside import HAS_PICTURE
from tests.browser.player import PERFECT, after, face_up, link

DEAL = PERFECT["deal"]
RESIST_FINGERPRINTING = """() => {
    OffscreenCanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) => {
        globalThis.wasRead = true;
        return { data: new Uint8ClampedArray(width * height * 4).map((_, at) => at * 97 % 256) };
    };
}"""


@pytest.fixture
def visitor(new_visitor):
    visitor = new_visitor().open(link(DEAL)).kept_offline()
    yield visitor
    assert not visitor.errors


def come_back(visitor):
    expect(visitor.page.locator("#canvas[data-courts]")).to_be_attached()
    visitor.page.evaluate("new Promise(requestAnimationFrame)")
    visitor.page.wait_for_timeout(300)  # the table comes to rest, which outdates the last picture
    wait_until(visitor.page, HAS_PICTURE)
    expect(visitor.reload_asleep().page.locator("#loading-picture")).to_be_visible()


def tap(page, point):
    """Playwright's own needs an emulated touch screen, which it drops as a page leaves, and so resizes it."""
    session = page.context.new_cdp_session(page)
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": point[0], "y": point[1]}]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def shows(visitor, moves):
    game = after(DEAL, moves)
    return (visitor.columns, visitor.score) == (face_up(game.position), game.score)


def test_the_last_press_on_the_picture_is_marked_at_once_and_carried_out(visitor):
    page, ring = visitor.page, visitor.page.locator("#loading-press")
    card, target = visitor.point(1, 1), visitor.point(2, 1)
    x, y, width, height = page.locator("#deck").bounding_box().values()
    deck = x + width / 2, y + height / 2

    come_back(visitor)
    assert page.evaluate("document.getElementById('loading-picture').naturalWidth") == 1100
    expect(page.get_by_text("Loading your game")).to_be_visible()
    expect(visitor.button("New game")).to_be_disabled()
    expect(page.locator("#menu [data-action='game.restart']")).to_be_disabled()
    tap(page, card)
    expect(ring).to_be_visible()
    tap(page, deck)
    assert shows(visitor.wake(), "D") and not ring.is_visible()

    come_back(visitor)
    page.mouse.click(*deck)
    assert shows(visitor.press("Undo").wake(), "D U")

    # The game wakes in the middle of this drag.
    come_back(visitor)
    page.mouse.move(*card)
    page.mouse.down()
    page.mouse.move(card[0] + 30, card[1] + 30)
    assert shows(visitor.wake(), "D U")
    page.mouse.move(*target)
    page.mouse.up()
    assert shows(visitor, "D U 1-2:1")


def test_a_press_on_an_outdated_picture_does_nothing_and_no_old_or_noisy_one_is_kept(visitor, new_visitor):
    page, card = visitor.page, visitor.point(1, 1)
    come_back(visitor)
    tap(page, card)
    new_visitor(page.context).open().play("1-2:1").page.close()
    assert shows(visitor.wake(), "1-2:1")

    wait_until(page, HAS_PICTURE)
    page.evaluate(RESIST_FINGERPRINTING)
    visitor.deal()
    wait_until(page, "globalThis.wasRead")
    page.wait_for_timeout(300)
    assert not page.evaluate(HAS_PICTURE)
