"""No words bypass the catalogue, and all of them follow a change of language."""

import pytest

from spider.history.sharing.result import Result
from spider.text import language
from tests.backups import history
from tests.controller.host import Browser
from tests.positions import EASY, line, link
from tests.rules.games import after
from tests.ui import pseudo
from tests.ui.player import Player


@pytest.fixture
def arrive(page_markup, art_folder):
    """The page's own words are in the pseudo-language from the start, and the game's are in English."""
    markup = pseudo.page_in_pseudo(page_markup)
    yield lambda fragment="": Player(markup, art_folder, Browser(day="2027-01-30"), fragment)
    language.catalogue = language.ENGLISH


def follow(player, *routes):
    for route in routes:
        player.send("action", *route.partition(" ")[::2])
    return player


@pytest.mark.parametrize(
    ("fragment", "routes"),
    [
        ("", []),
        (link(EASY, "D"), ["hints.next"]),
        (link(EASY, "D"), ["game.restart"]),
        (link(EASY, "D"), ["finder.open", "finder.pick 5"]),
        (link(EASY, "D"), ["timeline.open"]),
        (link(EASY, "D"), ["review.open"]),
        (link(EASY, line(EASY)), []),
        ("#daily", ["lessons.start"]),
    ],
)
def test_everything_on_the_page_follows_the_setting(arrive, fragment, routes):
    player = follow(arrive(fragment), *routes, "settings.open")
    assert pseudo.english_in(player)
    assert pseudo.english_in(pseudo.switch(player)) == set()


def test_a_warning_and_a_state_follow_too_unless_they_were_dismissed(arrive):
    player = arrive(link(EASY, "D"))
    player.browser.blocked = True
    follow(player, "game.restart")
    assert "not letting the game save" in player.text("#warning-text")
    pseudo.switch(player)
    assert "жж" in player.text("#warning-text") and "жж" in player.notice
    follow(player, "notices.dismiss", "notices.dismiss_warning").choose(language="en")
    assert (player.text("#warning-text"), player.notice) == ("", "")


def test_a_choice_from_elsewhere_waits_for_the_dialog_to_close(arrive):
    player = pseudo.switch(follow(arrive(), "statistics.open"))
    assert (player.languages.shown(), "Played" in player.dialog) == ("en", True)
    player.page.close_dialogs()
    assert player.wait(0).languages.shown() == pseudo.TAG


def test_no_words_bypass_the_catalogue(arrive):
    player = pseudo.switch(arrive())
    follow(player, "data.open").submit(code=history())
    found, taken = pseudo.english_in(player), set()
    starts = [
        link(EASY, "D"),
        "#result=" + Result(after(EASY, line(EASY)), 60, "a").write(),
        link(EASY, line(EASY)),
        "#deal=spiderette1-pKSQSJSTS9S8S7S6S5S4S3S2SXX-p-p-p-p-p-p-fSSS",
        "#deal=nonsense",
    ]
    for seed, start in enumerate(starts):
        player.page.close_dialogs()
        found |= pseudo.english_in(player.follow(start))
        for key in "ctms11":
            found |= pseudo.english_in(player.keys(key))
        seen, routes = pseudo.wander(player, 70, seed, but=["data.erase", "stuck.ask", "stuck.open"])
        found, taken = found | seen, taken | routes
    assert found == set()
    assert len(taken) > 50
