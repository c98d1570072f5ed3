"""Moving through one's own game."""

import random

from spider.controller.commands import (
    BackToDeal,
    ChooseBranch,
    Close,
    GoToBookmark,
    OpenTimeline,
    PlayFromHere,
    Refresh,
    Restart,
    StepTo,
    ToggleBookmark,
    Undo,
)
from spider.controller.viewer.timeline import NO_DEAL_YET
from tests.controller.host import command_of
from tests.positions import EASY, SHORT, line
from tests.rules.games import after


def test_looking_is_free_and_playing_on_costs_the_undos(browser, tab):
    tab.open(SHORT).play(line(SHORT, stop=9))
    score, stored = tab.record.score, dict(browser.items)
    tab.must(OpenTimeline(), StepTo(4))
    assert (tab.position, tab.viewer.subject.price_at(4).points) == (after(SHORT, line(SHORT, stop=4)).position, 5)
    assert (tab.must(Close()).record.score, browser.items) == (score, stored)
    tab.must(OpenTimeline(), StepTo(4), PlayFromHere())
    assert (tab.reloaded().position, tab.record.score) == (after(SHORT, line(SHORT, stop=4)).position, score - 5)


def test_back_to_before_the_last_deal(tab):
    assert tab.open(EASY).play("1-2:1").must(OpenTimeline()).refusal(BackToDeal()) is NO_DEAL_YET
    tab.must(Close()).play("D D 1-2:1 U").must(OpenTimeline(), BackToDeal())
    assert (tab.games.game.position, tab.record.undos) == (after(EASY, "1-2:1 D").position, 2)


def test_every_position_of_a_game_is_on_a_branch_and_is_reached_at_the_stated_price(tab):
    chance, seen = random.Random(1), {tab.open("spider2-7").position}
    for step in range(60):
        can_undo = tab.games.game.cursor and chance.random() < 0.4
        plays = list(tab.position.legal())
        tab.must(Restart() if step == 30 else Undo() if can_undo or not plays else command_of(chance.choice(plays)))
        seen.add(tab.position)
    tab, shown = tab.reloaded(), set()
    for number in range(branches := len(tab.must(OpenTimeline()).viewer.subject.branches)):
        shown |= {view.position for view in tab.must(ChooseBranch(number)).viewer.subject.track.views}
    assert branches > 5 and shown == seen
    for number in range(branches):
        tab.must(OpenTimeline(), ChooseBranch(number))
        wanted, way, score = tab.position, tab.viewer.subject.way_at(tab.viewer.step), tab.record.score
        tab.must(PlayFromHere())
        assert (tab.games.game.position, tab.record.score) == (wanted, score - way.undos - way.moves)


def test_a_bookmark_survives_a_restart_and_a_reload_and_can_be_removed(tab):
    tab.open(EASY).play("1-2:1 D D").must(OpenTimeline(), StepTo(2), ToggleBookmark(), Close(), Restart()).play("D")
    tab = tab.reloaded().must(OpenTimeline(), GoToBookmark(0))
    assert tab.position == after(EASY, "1-2:1 D").position
    assert tab.must(ToggleBookmark()).reloaded().must(OpenTimeline()).viewer.subject.bookmarks == []


def test_a_game_that_moved_on_in_another_tab_closes_its_timeline(tab):
    tab.open(EASY).play("D").must(OpenTimeline(), StepTo(0))
    tab.reloaded().play("D")
    assert tab.must(Refresh()).viewer is None
    assert tab.position.deals_left == 3
