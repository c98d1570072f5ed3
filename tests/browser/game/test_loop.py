"""Frames only while something changes, a clock only while it is seen, and a soft landing for a crash."""

import re

from playwright.sync_api import expect

from tests.browser.engines import wait_until
from tests.browser.player import after, face_up, link
from tests.positions import EASY, HIDE_TAB

COUNT_FRAMES = """{
    const ask = requestAnimationFrame;
    Object.assign(window, { asked: 0, drawn: 0 });
    window.requestAnimationFrame = (draw) => (asked++, ask((time) => (draw(time), drawn++)));
}"""
STILL = "asked === drawn && document.querySelector('[data-courts]') !== null"


def test_an_idle_table_asks_for_no_frame_while_its_clock_ticks(arrive):
    player = arrive(link(EASY), script=COUNT_FRAMES, animated=True).play("1-2:1")
    wait_until(player.page, STILL)
    asked, time = player.page.evaluate("asked"), player.page.locator("#time")
    assert asked > 0
    for _ in range(2):
        expect(time).not_to_have_text(player.text("#time"))
    assert player.page.evaluate("asked") == asked


def test_an_exception_shows_a_panel_with_a_link_and_the_save_survives(arrive):
    player = arrive(link(EASY), script=COUNT_FRAMES, animated=True).play("1-2:1")
    wait_until(player.page, STILL)
    player.page.evaluate("() => { CanvasRenderingContext2D.prototype.putImageData = () => { throw Error('lost'); }; }")
    player.deal()
    expect(player.dialog.get_by_role("link")).to_have_attribute("href", link(EASY, "1-2:1 D"))
    with player.page.expect_navigation():
        player.press("Reload")
    assert player.ready().columns == face_up(after(EASY, "1-2:1 D").position)
    assert "lost" in player.errors.pop()


def test_the_day_is_that_of_utc_and_the_clock_stops_in_a_hidden_tab_or_a_pause(arrive):
    player = arrive("#daily", time="2027-01-31T01:00:00Z", timezone_id="America/Los_Angeles", locale="en-US")
    page = player.page
    assert player.columns == face_up(after("daily-2027-01-31").position)
    expect(player.press("Daily Deal").dialog).to_contain_text(re.compile(r"Sunday.* 4:00\sPM"))
    expect(player.button("January 31, 2027")).to_be_enabled()
    player.press("Close")
    page.clock.pause_at("2027-01-31T01:30:00Z")
    player.play("D")
    page.clock.run_for(3100)
    page.evaluate(HIDE_TAB, True)
    page.clock.run_for(20_000)
    page.evaluate(HIDE_TAB, False)
    page.keyboard.press("p")
    expect(player.dialog).to_contain_text("Paused")
    page.clock.run_for(20_000)
    assert player.text("#time") == "0:03"
    page.clock.resume()
    expect(player.press("Resume").page.locator("#time")).not_to_have_text("0:03")
