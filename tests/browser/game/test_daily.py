"""What only a browser can show of the Daily Deal: its time zone, and the clipboard on the smallest screen."""

from playwright.sync_api import expect

from tests.positions import line


def test_the_streak_follows_the_browsers_time_zone_and_sharing_is_seen(arrive):
    small = {"viewport": {"width": 320, "height": 568}, "timezone_id": "America/Los_Angeles", "locale": "en-US"}
    player = arrive("#daily", time="2027-01-30T17:00:00Z", **small).type_moves(line("daily-2027-01-30"))
    expect(player.dialog).to_contain_text("Your streak is 1 day.")
    player.page.context.clock.set_system_time("2027-02-01T03:00:00Z")  # the next evening, but two UTC days later
    player.follow("#daily").type_moves(line("daily-2027-02-01"))
    expect(player.dialog).to_contain_text("Your streak is 2 days.")
    expect(player.press("Share").page.get_by_text("Copied.")).to_be_in_viewport(ratio=1)
    assert "🔥 2 days in a row" in player.page.evaluate("navigator.clipboard.readText()")
    expect(player.page.locator("#won-par")).to_be_hidden()  # rather than pushed off the screen
    player.press("Close").press("Daily Deal")
    buttons = player.page.locator("#daily-body .button")
    expect(buttons).to_have_text(["See the result", "Play it again for practice"])
    assert len({button.bounding_box()["width"] for button in buttons.all()}) == 1
