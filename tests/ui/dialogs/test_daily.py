"""The Daily Deal across days, and friends' results."""

import re

from spider.history.sharing.result import Result
from spider.solver.peeking import par
from tests.positions import EASY, line, link
from tests.rules.games import after, face_up

FIRST, SECOND, THIRD = "daily-2027-01-30", "daily-2027-01-31", "daily-2027-02-01"


def result_link(deal, moves):
    return "#result=" + Result(after(deal, moves), 60, "").write()


def test_everyone_gets_the_deal_of_the_day_and_no_later_one(arrive):
    player = arrive(day="2027-01-31").play("D")
    ordinary = player.columns
    assert player.press("Daily Deal").columns == face_up(after(SECOND).position)
    assert player.press("Daily Deal").buttons()["Later month"].attrs["aria-disabled"] == "true"
    assert "is in the future" in player.press("Close").follow(link(THIRD)).status
    assert "31 January 2027, unfinished" in player.play("D").press("Daily Deal").buttons()
    assert player.press("Close", "My game").columns == ordinary
    assert player.follow("#daily").columns == face_up(after(SECOND, "D").position)


def test_a_streak_across_midnight_practice_and_a_missed_day(arrive):
    player = arrive()
    clock, score = player.browser.clock, after(FIRST, "D U " + line(FIRST)).score
    player.press("Daily Deal").play("D U " + line(FIRST, stop=-2)).wait(1000)
    clock.advance(days=0.6)
    assert player.wait(60_000).status == "A new Daily Deal is ready."
    won = player.play(line(FIRST, -2)).wait(700).dialog
    assert "Daily Deal of 30 January 2027. Your streak is 1 day." in won
    best = par.shipped(after(FIRST).deal.day).best
    assert f"every card, it scores {best}." in won

    assert "Your streak is 2 days." in player.press("Close", "Daily Deal").play(line(SECOND)).wait(700).dialog
    assert "practice" in player.press("Close", "Daily Deal", "Play it again for practice").status
    assert player.text("#caption") == "Daily Deal · practice"

    player.send("visible", False)
    clock.set("2027-02-02")
    player.send("visible", True)
    assert player.press("Daily Deal").columns == face_up(after("daily-2027-02-02").position)
    player.press("Daily Deal", "1 February 2027").play(line(THIRD))
    assert "doesn’t add to your streak" in player.wait(700).dialog

    clock.set("2020-01-01")
    assert "no Daily Deal before" in player.reload().press("Daily Deal").status
    clock.set("2027-02-02", 13)
    player = player.reload().press("Daily Deal", "Calendar")
    assert "Streak0Best streak2Days won2" in player.dialog
    assert "1 February 2027, won later" in player.buttons()
    assert "3 February 2027" not in player.buttons()
    assert f"Score{score}" in player.press("Earlier month", "30 January 2027, won").dialog


def test_par_after_the_shipped_table_is_worked_out_on_the_device(arrive):
    deal = "daily-2032-03-01"
    assert par.shipped(after(deal).deal.day) is None
    player = arrive("#daily", day="2032-03-01").play(line(deal)).wait(700)
    assert re.search(r"every card, it scores 1\d\d\d", player.dialog)


def test_a_shared_result_invites_a_friend_and_is_checked_by_replay(arrive):
    theirs = "D U D U " + line(FIRST)
    sender = arrive("#daily").play(theirs).wait(700)
    assert "Copied" in sender.press("Share").dialog
    *text, url = sender.device.clipboard.split("\n")
    score = after(FIRST, theirs).score
    assert text[0] == "Spider Solitaire: Daily Deal of 30 January 2027"
    assert text[1].startswith(f"{score} points")
    assert len(url) < 500
    ending = url.removeprefix(sender.device.address)
    assert "friend" not in sender.follow(ending).dialog

    friend = arrive(ending)
    assert f"Your friend won this game with {score} points" in friend.dialog
    friend = friend.press("Play this game").reload().play(line(FIRST)).wait(700)
    assert "You are ahead by 2 points." in friend.dialog
    assert friend.texts("#won .friends th + td")[-2:] == [str(score + 2), str(score)]
    assert friend.press("Watch your friend", "Next").columns == face_up(after(FIRST, "D").position)


def test_after_watching_a_friend_the_way_on_is_to_play_and_a_second_friend_joins_the_first(arrive):
    player = arrive(result_link(EASY, "D U " + line(EASY))).press("Watch their game first", "Next", "Close")
    assert "Can you do better?" in player.notice
    assert "assisted" in player.play("D").text("#caption")
    player.follow(result_link(EASY, line(EASY))).press("Play this game").play("U " + line(EASY))
    assert "Friend 2 is ahead by 1 point." in player.wait(700).dialog
    assert "Watch friend 1" in player.buttons()


def test_a_challenge_outlasts_a_tap_outside_it_and_a_reload_and_the_players_game_waits(arrive):
    player = arrive().play("D")
    mine = player.columns
    player.follow(result_link(EASY, line(EASY))).page.close_dialogs()
    for page in player.wait(60_000), player.reload():
        assert "Your friend won this game with 1254 points" in page.notice
        assert "Watch their game first" in page.press("See the challenge").buttons()
    assert page.press("Close", "My game").columns == mine


def test_the_calendar_keeps_the_streak_while_yesterdays_game_can(arrive):
    player = arrive().press("Daily Deal").play(line(FIRST)).wait(700).press("Close")
    player.browser.clock.advance(days=1)
    player.press("Daily Deal").play(line(SECOND, stop=3)).browser.clock.advance(days=1)
    assert "Streak1" in player.press("Daily Deal", "Calendar").dialog
    assert "Your streak is 2 days" in player.press("Finish yesterday’s game").play(line(SECOND, 3)).wait(700).dialog


def test_a_file_on_disk_shares_a_code_that_can_be_pasted(arrive):
    sender = arrive(link(EASY)).play(line(EASY)).wait(700)
    sender.device.address = ""
    code = sender.press("Share").device.clipboard.split("\n")[-1]
    assert code.startswith("#result=")
    friend = arrive()
    friend.send("action", "deals.open", "")
    assert "Your friend won this game with 1254 points" in friend.submit(deal=code).dialog


def test_the_first_win_asks_the_browser_to_keep_the_storage(arrive):
    player = arrive(link(EASY)).play(line(EASY, stop=-1)).wait(700)
    assert not player.device.asked_to_keep
    assert player.play(line(EASY, -1)).wait(700).press("Close", "See the result").device.asked_to_keep == 1
