"""The Daily Deal across days and time zones, with a faked clock."""

import re

import pytest
from playwright.sync_api import expect

from spider.solver import par
from spider.solver.task import finish
from tests.browser.player import after, face_up, link
from tests.positions import HIDE_TAB, line

FIRST, SECOND, THIRD = "daily-2027-01-30", "daily-2027-01-31", "daily-2027-02-01"


@pytest.mark.parametrize(
    ("zone", "next_deal"), [("America/Los_Angeles", r"Sunday.* 4:00\sPM"), ("Pacific/Kiritimati", r"Monday.* 2:00\sPM")]
)
def test_everyone_gets_the_deal_of_the_utc_date_and_no_later_one(arrive, zone, next_deal):
    player = arrive(time="2027-01-31T01:00:00Z", timezone_id=zone, locale="en-US").play("D")
    ordinary = player.columns
    assert player.press("Daily Deal").columns == face_up(after(SECOND).position)
    expect(player.press("Daily Deal").dialog).to_contain_text(re.compile(next_deal))
    expect(player.button("Later month")).to_be_disabled()
    player.press("Close").follow(link(THIRD))
    expect(player.status).to_contain_text("is in the future")
    assert player.play("D").press("My game").columns == ordinary
    assert player.follow("#daily").columns == face_up(after(SECOND, "D").position)


def test_a_streak_across_midnight_practice_and_a_missed_day(arrive):
    player = arrive(time="2027-01-30T23:00:00Z", timezone_id="Asia/Tokyo")
    clock, score = player.page.clock, after(FIRST, "D U " + line(FIRST)).score
    player.press("Daily Deal").type_moves("D U " + line(FIRST, stop=-2))
    clock.fast_forward("01:30:00")
    expect(player.status).to_have_text("A new Daily Deal is ready.")
    player.type_moves(line(FIRST, -2))
    expect(player.dialog).to_contain_text("Daily Deal of 30 January 2027. Your streak is 1 day.")
    marks = finish(par.marks(after(FIRST).deal.day))
    expect(player.dialog).to_contain_text(f"seeing all cards{marks.best}you: {marks.best - score} below")

    player.press("Close", "Daily Deal").type_moves(line(SECOND))
    expect(player.dialog).to_contain_text("Your streak is 2 days.")
    player.press("Close", "Daily Deal", "Practise")
    expect(player.status).to_contain_text("practice")
    expect(player.page.locator("#caption")).to_have_text("Daily Deal · practice")

    player.page.evaluate(HIDE_TAB, True)
    clock.set_system_time("2027-02-02T12:00:00Z")
    player.page.evaluate(HIDE_TAB, False)
    assert player.press("Daily Deal").columns == face_up(after("daily-2027-02-02").position)
    player.press("Daily Deal", "1 February 2027").type_moves(line(THIRD))
    expect(player.dialog).to_contain_text("does not mend a streak")

    clock.set_system_time("2020-01-01T00:00:00Z")
    expect(player.reload().press("Daily Deal").status).to_contain_text("no Daily Deal before")
    clock.set_system_time("2027-02-02T13:00:00Z")
    player.reload().press("Daily Deal", "Calendar")
    expect(player.dialog).to_contain_text("Streak0Best streak2Days won2")
    expect(player.button("1 February 2027, won later")).to_be_visible()
    expect(player.button("3 February 2027")).to_be_disabled()
    expect(player.press("Earlier month", "30 January 2027, won").dialog).to_contain_text(f"Score{score}")


def test_a_shared_result_invites_a_friend_and_is_checked_by_replay(arrive):
    noon, theirs = "2027-01-30T12:00:00Z", "D U D U " + line(FIRST)
    sender = arrive("#daily", time=noon).type_moves(theirs)
    expect(sender.dialog).to_contain_text("You won")
    expect(sender.press("Share").dialog).to_contain_text("Copied")
    *text, url = sender.page.evaluate("navigator.clipboard.readText()").split("\n")
    score = after(FIRST, theirs).score
    assert text[0] == "Spider Solitaire: Daily Deal of 30 January 2027"
    assert text[1].startswith(f"{score} points")
    assert len(url) < 500

    friend = arrive(url.removeprefix(sender.url), time=noon)
    expect(friend.dialog).to_contain_text(f"Your friend won it with {score} points")
    friend.press("Play this deal").reload().type_moves(line(FIRST))
    expect(friend.dialog.get_by_role("row", name="Score").first).to_have_text(f"Score{score + 2}{score}")
    friend.press("Watch your friend", "Next")
    assert friend.columns == face_up(after(FIRST, "D").position)


def test_par_after_the_shipped_table_is_worked_out_on_the_device(arrive):
    deal = "daily-2032-03-01"
    assert par.shipped(after(deal).deal.day) is None
    player = arrive("#daily", time="2032-03-01T12:00:00Z").type_moves(line(deal))
    expect(player.dialog).to_contain_text(re.compile(r"seeing all cards1\d\d\dyou"), timeout=120_000)
