"""A screen reader's presses: Chromium's through the real interface, and imitations of Firefox's and VoiceOver's."""

import pytest
from playwright.sync_api import expect

from spider.rules.actions import DEAL
from spider.rules.cards import rank_name
from spider.rules.tap import tap_move
from tests.browser.engines import THRIFTY_CHROMIUM, chromium_options
from tests.browser.layout import resize
from tests.browser.player import DESKTOP, PHONE, Player, after, centre, face_up, link
from tests.browser.screen_reader import screen_reader
from tests.positions import EASY, LONG, SHORT, line

# Firefox sends the element a trusted click with a count of 1, no pointer type and no pointer events before it.
AS_FIREFOX = """() => {
    for (const name of ["pointerdown", "pointerup"]) {
        EventTarget.prototype.addEventListener.call(window, name, (event) => event.stopImmediatePropagation(), true);
    }
    Object.defineProperty(PointerEvent.prototype, "pointerType", { get: () => "" });
}"""
VOICEOVER_TOUCH = {"radiusX": 1 / 6, "radiusY": 1 / 6, "force": 0}


@pytest.fixture
def reader():
    with screen_reader() as reader:
        yield reader


@pytest.fixture
def player(reader, playwright, site_url):
    """In the whole Chromium, since the headless shell does not join the accessibility bus."""
    options = chromium_options(playwright, *THRIFTY_CHROMIUM, "--force-renderer-accessibility")
    with playwright.chromium.launch(**options, env=reader.environment) as browser:
        player = Player(browser.new_page(**DESKTOP, service_workers="block", reduced_motion="reduce"), site_url)
        yield player
        assert player.errors == []


def column_button(player, number):
    return player.page.get_by_role("button", name=f"Column {number}:")


def test_a_game_is_won_through_the_accessibility_interface(reader, player):
    game = after(SHORT, line(SHORT))
    player.open(link(SHORT))
    opening, source = game.positions[0], game.line[0].source
    reader.press(rank_name(opening.columns[source][-1]), within=f"Column {source + 1}:")
    player.wait_for_columns(face_up(after(SHORT, str(tap_move(opening, source, 1))).position))
    reader.press("Undo")
    player.wait_for_columns(face_up(opening))

    for position, play, result in zip(game.positions, game.line, game.positions[1:], strict=False):
        if play == DEAL:
            reader.press("Deal")
        else:
            # The first press picks up the whole run, and each further one leaves a card behind.
            for _ in range(position.movable(play.source) - play.size + 1):
                reader.press(f"Column {play.source + 1}:")
            reader.press(f"Column {play.target + 1}:")
        player.wait_for_columns(face_up(result))
    expect(player.dialog).to_contain_text("You won")
    reader.press("Play another")
    expect(player.page.locator("#moves")).to_have_text("0")


def test_firefoxs_press_works_even_after_a_drag_that_made_no_click(arrive):
    player = arrive(link(EASY), **PHONE)
    player.fingers("Start", player.point(1, 1))
    player.fingers("Move", player.point(3, 1))
    player.fingers("Cancel")
    player.page.evaluate(AS_FIREFOX)
    for number in 1, 4:
        player.page.mouse.click(*centre(column_button(player, number)))
    player.click(3)
    assert player.columns == face_up(after(EASY, "1-4:1 3-5:1").position)


def test_voiceovers_touch_presses_what_it_is_aimed_at(arrive):
    player = arrive(link(EASY), **PHONE)

    def press(element):
        player.fingers("Start", centre(element), **VOICEOVER_TOUCH)
        player.fingers("End")

    press(column_button(player, 1))
    press(column_button(player, 4))
    press(player.page.locator('[data-column="3"] [data-card]'))
    player.wait_for_columns(face_up(after(EASY, "1-4:1 3-5:1").position))

    resize(player.follow(link(*LONG)).page, 640, 360)
    long_column, before = column_button(player, 3), player.columns
    assert player.page.evaluate("([x, y]) => document.elementFromPoint(x, y).dataset.card", centre(long_column))
    press(long_column)
    expect(player.status).to_contain_text("Holding")
    assert player.columns == before
