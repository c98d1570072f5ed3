"""The one viewer, and what lies on top of what."""

import pytest

from spider.controller.jobs import Job
from spider.rules.notation import parse_deal, write_actions
from tests.positions import EASY, SHORT, line, link
from tests.rules.games import after, face_up

CONTROLS = ["Play from here", "Next", "Watch", "Back", "Close"]


def test_the_timeline_says_the_price_first_and_arrow_keys_step_it(arrive):
    player = arrive(link(SHORT)).play(line(SHORT, stop=5) + " U D").press("Timeline")
    assert (player.score, player.notice) == (494, "This is where your game stands. Looking around is free.")
    assert len(player.page.document.css("#watch-marks .deal")) == 1
    assert player.keys("ArrowLeft", "ArrowLeft", zone="watch-play").notice == "Playing from here costs 2 points."
    assert (player.columns, player.score) == (face_up(after(SHORT, line(SHORT, stop=3)).position), 492)
    assert "only looking" in player.tap(1).notice
    player.press("Earlier tries", "Another way, after move 4", "Bookmark")
    assert (player.notice, player.text("#watch-count")) == ("Playing from here costs 2 points.", "Timeline · 5 of 5")
    assert player.press("Play from here").columns == face_up(after(SHORT, line(SHORT, stop=5)).position)
    assert (player.score, player.status, player.notice) == (492, "Your move.", "")
    assert player.keys("b").status == "The bookmark is removed."


def test_the_price_of_undoing_a_deal_counts_and_names_the_runs_that_come_back(arrive):
    game = after(EASY, line(EASY, stop=-1))
    before_deal = game.positions[max(at for at, play in enumerate(game.line) if play == "D")]
    runs = len(game.position.runs) - len(before_deal.runs)
    player = arrive(link(EASY)).play(line(EASY, stop=-1)).press("Timeline")
    [label] = (name for name in player.buttons() if name.startswith("Before the last deal"))
    lost = game.score - player.press(label).score
    assert runs > 1 and label == f"Before the last deal (−{lost}, {runs} runs come back)"


def test_the_list_of_earlier_tries_says_when_it_is_cut_short(arrive, monkeypatch):
    monkeypatch.setattr("spider.controller.viewer.timeline.MOST_BRANCHES", 2)
    moves = [write_actions([play]) for play in parse_deal(EASY).opening().legal()]
    player = arrive(link(EASY)).play(f"{moves[0]} U {moves[1]}").press("Timeline", "Earlier tries")
    assert "only the latest" not in player.dialog
    player.press("Close", "Close").play(f"U {moves[2]}").press("Timeline", "Earlier tries")
    assert "only the latest" in player.dialog


@pytest.mark.parametrize("routes", [["timeline.open"], ["review.open"], ["stuck.open", "stuck.ask", "stuck.watch"]])
def test_every_way_of_looking_has_the_same_controls_and_closes_find_cards(arrive, routes):
    player = arrive(link(EASY)).play("D").keys("/")
    for route in routes:
        player.send("action", route, "")
    assert list(player.buttons("#watchbar")) == CONTROLS
    assert len(player.page.document.css("input[type=range]")) == 1
    assert player.text("#finder") == player.keys("/").text("#finder") == ""


def test_escape_closes_one_thing_at_a_time_and_back_is_caught_until_nothing_is_open(arrive):
    player = arrive(link("spider4-1")).play("D")
    mine = player.controller.games.record.id
    player.send("action", "review.open", "")
    player.scheduler.finish(Job.REVIEW)
    player.send("action", "review.pick", "0")
    player.press("Play from here").keys("/")
    start = "Review · Before your first move"
    assert (bool(player.text("#finder")), player.page.catches_back) == (True, True)
    assert (player.keys("Escape").text("#finder"), player.notice[:16]) == ("", "This is practice")
    assert (player.keys("Escape").text("#watch-count"), player.page.catches_back) == (
        start,
        True,
    )
    assert player.press("Watch the better plan").keys("Escape").text("#watch-count") == start
    assert (player.keys("Escape").text("#watchbar"), player.page.catches_back) == ("", False)
    assert player.controller.games.record.id == mine


def test_escape_leaves_a_lesson(arrive):
    player = arrive(link(EASY))
    player.send("action", "lessons.start", "")
    assert player.page.catches_back
    assert player.keys("Escape").columns == face_up(after(EASY).position)
