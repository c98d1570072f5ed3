"""The Daily Deal across days, and friends' results."""

import pytest

from spider.history.record import WON
from spider.history.sharing.result import Result
from spider.rules.notation import parse_deal, write_actions
from spider.solver import finish, solve
from spider.solver.peeking import par
from tests.history.records import played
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
    assert "31 January 2027, Unfinished" in player.play("D").press("Daily Deal").buttons()
    assert player.press("Close", "My game").columns == ordinary
    assert player.follow("#daily").columns == face_up(after(SECOND, "D").position)


def test_a_streak_across_midnight_practice_and_a_missed_day(arrive):
    player = arrive()
    clock, score = player.browser.clock, after(FIRST, "D U " + line(FIRST)).score
    player.press("Daily Deal").play("D U " + line(FIRST, stop=-2)).wait(1000)
    clock.advance(days=0.6)
    assert player.wait(60_000).status == "A new Daily Deal is ready."
    won = player.play(line(FIRST, -2)).wait(700).dialog
    assert "Daily Deal of 30 January 2027." in won and "Your streak is 1 day." in won
    assert "Play today’s Daily Deal" in player.buttons()
    best = par.scores(after(FIRST).deal.day).best
    assert f"It’s possible to score {best}." in won

    assert "Your streak is 2 days." in player.press("Close", "Daily Deal").play(line(SECOND)).wait(700).dialog
    assert "practice" in player.press("Close", "Daily Deal", "Play it again for practice").status
    assert player.text("#caption") == "Daily Deal · practice · Par 1181"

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
    assert "Streak0Best streak2Medals3" in player.dialog
    assert "1 February 2027, Gold medal, Won later" in player.buttons()
    assert "3 February 2027" not in player.buttons()
    assert f"Score{score}" in player.press("Earlier month", "30 January 2027, Gold medal").dialog


def test_par_is_on_the_table_from_the_start_and_is_explained(arrive):
    player = arrive().press("Daily Deal")
    assert "Par is 1187, the computer’s score. Match it for silver, or reach 1197 for gold." in player.notice
    assert player.reload().text("#caption") == "Daily Deal · Par 1187"
    assert "Par is 1182, the computer’s usual score." in arrive("#daily", day="2040-03-01").notice


@pytest.mark.parametrize(
    ("score", "marks", "said"),
    [
        (1196, "", "You beat par (1187) by 9 points. You needed 1 more point for gold."),
        (1197, "", "You beat par (1187) by 10 points."),
        (1180, "", "You were 7 points short of par (1187). You needed 17 more points for gold."),
        (1180, "a", "You were 7 points short of par (1187)."),
    ],
)
def test_the_result_says_how_far_gold_was_if_points_could_have_won_it(arrive, score, marks, said):
    player = arrive()
    player.controller.store.file([played(state=WON, score=score, marks=marks)._replace(deal_id=FIRST)])
    assert player.press("Daily Deal", "See the result").text("#won-medal small") == said


def test_the_calendar_leads_back_only_to_a_game_that_was_begun(arrive):
    player = arrive().press("Daily Deal", "Calendar")
    assert "Back to my earlier game" not in player.buttons()
    mine = player.press("Close", "My game").play("D").columns
    assert player.press("Daily Deal", "Calendar", "Back to my earlier game").columns == mine


def test_the_result_counts_down_to_the_next_deal(arrive):
    player = arrive("#daily").play(line(FIRST)).wait(700)
    assert player.text("#won-next") == "The next Daily Deal comes in 12 h 0 min."
    assert player.wait(61_000).text("#won-next") == "The next Daily Deal comes in 11 h 59 min."
    player.browser.clock.advance(days=0.5)
    assert player.wait(61_000).press("Play today’s Daily Deal").columns == face_up(after(SECOND).position)


def test_the_first_visit_of_a_day_offers_the_deal_once(arrive):
    player = arrive().play("D").wait(1000)
    assert "Daily Deal" not in player.notice
    player.browser.clock.advance(days=1)
    assert player.reload().wait(1000).notice == "A new Daily Deal is ready."
    assert "Daily Deal" not in player.reload().wait(1000).notice
    player.browser.clock.advance(days=1)
    assert "Can you do better?" in player.reload(result_link(EASY, line(EASY))).wait(1000).notice


def test_restart_says_its_price_first(arrive):
    player = arrive("#daily").play("D D").press("Restart")
    assert "from 500 to 498" in player.notice
    assert player.press("Dismiss").score == 500
    assert (player.press("Restart", "Undo every move").score, player.columns) == (498, face_up(after(FIRST).position))


def test_share_gives_a_few_lines_that_spoil_nothing(arrive):
    player = arrive("#daily").play(line(FIRST)).wait(700)
    assert "Copied" in player.press("Share").dialog
    assert player.device.clipboard.replace("\ufe0f", "").replace("\u20e3", "").split("\n") == [
        "🕷 Spider Daily Deal #61",
        "🥇 Score 1202 · Par 1187 (+15)",
        "🔥 1 day in a row",
        "Runs, deal by deal: ⬜⬜⬜⬜44",
        player.device.address + "#daily",
    ]
    player.browser.clock.advance(days=3)
    text = player.press("Share").device.clipboard
    assert text.endswith(f"#deal={FIRST}")


@pytest.mark.parametrize(("marks", "medal"), [("", "Gold medal"), ("a", "Bronze medal")])
def test_a_month_of_past_wins_has_its_medals_its_trophy_and_its_chart(arrive, marks, medal):
    player = arrive()
    wins = [
        played(state=WON, score=1215, marks=marks)._replace(deal_id=f"daily-2026-12-{day:02}") for day in range(1, 32)
    ]
    player.controller.store.file(wins[1:])
    assert not player.press("Daily Deal", "Calendar", "Earlier month").text("#daily-trophy")
    player.controller.store.file(wins[:1])
    assert player.press("Later month", "Earlier month").text("#daily-trophy")
    assert "oldest first: +15, +33" in player.page.find("#daily-chart svg").attrs["aria-label"]
    player.press(f"1 December 2026, {medal}, Won later")
    assert medal in player.dialog and "You have the trophy for December 2026." in player.dialog


def test_the_days_game_in_two_suits_is_marked_and_shared_but_earns_no_medal(arrive):
    deal = parse_deal("daily2-2027-01-30")
    player = arrive().press("Daily Deal", "Calendar", "2 suits")
    assert (player.columns, player.text("#caption")) == (face_up(deal.opening()), "Daily, 30 January")
    assert "Only the one-suit Daily Deal earns a medal and adds to your streak." in player.notice
    player.play(write_actions(finish(solve(deal.opening())).plays)).wait(700)
    assert "Your first two-suit win!" in player.dialog and "medal" not in player.dialog
    text = player.press("Share").device.clipboard
    assert "#61 · 2 suits" in text and text.endswith("#daily2")
    assert arrive("#daily2").columns == face_up(deal.opening())
    assert "Streak0Best streak0Medals0" in player.press("Close", "Daily Deal", "Calendar").dialog
    assert {"30 January 2027, 2 suits: won", "2 suits: won", "4 suits"} <= player.buttons().keys()


def test_a_nickname_is_remembered_and_stays_text(arrive):
    name = "<img src=x> & {score}"
    sender = arrive("#daily").play(line(FIRST)).wait(700).press("Challenge a friend").submit(nickname=f" {name} ")
    assert sender.reload().controller.history.nickname() == name
    ending = sender.device.clipboard.split("\n")[-1].removeprefix(sender.device.address)
    friend = arrive(ending)
    assert f"{name} won this game" in friend.dialog
    assert friend.text("#caption").endswith(f"<img src=…: {sender.score}")
    friend.press("Play this game").play("D U " + line(FIRST)).wait(700)
    assert f"{name} is ahead by 1 point." in friend.dialog and f"Watch {name}" in friend.buttons()
    assert not friend.page.document.css("#won img")


def test_a_shared_result_invites_a_friend_and_is_checked_by_replay(arrive):
    theirs = "D U D U " + line(FIRST)
    sender = arrive("#daily").play(theirs).wait(700)
    assert "Copied" in sender.press("Challenge a friend").submit(nickname="").dialog
    *text, url = sender.device.clipboard.split("\n")
    score = after(FIRST, theirs).score
    assert text[0] == "Spider Solitaire: Daily Deal of 30 January 2027"
    assert text[1].startswith(f"{score} points")
    assert len(url) < 500
    ending = url.removeprefix(sender.device.address)
    assert "Your friend" not in sender.follow(ending).dialog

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
    code = sender.press("Challenge a friend").submit(nickname="").device.clipboard.split("\n")[-1]
    assert code.startswith("#result=")
    friend = arrive()
    friend.send("action", "deals.open", "")
    assert "Your friend won this game with 1254 points" in friend.submit(deal=code).dialog


def test_the_first_win_asks_the_browser_to_keep_the_storage(arrive):
    player = arrive(link(EASY)).play(line(EASY, stop=-1)).wait(700)
    assert not player.device.asked_to_keep
    assert player.play(line(EASY, -1)).wait(700).press("Close", "See the result").device.asked_to_keep == 1
