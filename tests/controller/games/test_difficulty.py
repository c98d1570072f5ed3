import json
from itertools import count
from pathlib import Path

import pytest

from spider.controller.commands import Choose, NewGame, PlayAgain
from spider.controller.games.dealer import AHEAD
from spider.controller.jobs import Job
from spider.controller.watchers import proving
from spider.history.storage.saves import PREFIX
from spider.rules.deals import Deal
from spider.solver.peeking.proven import numbers
from spider.text.games import caption
from tests.controller.host import Browser

SAMPLE = json.loads((Path(__file__).parents[2] / "fixtures/graded-1.json").read_text())


def choosing(tab, **choices):
    return tab.must(*(Choose(*choice) for choice in choices.items()))


def new_number(tab):
    return tab.must(NewGame()).games.game.deal.number


def work_ahead(tab):
    tab.scheduler.wait(1000)
    tab.scheduler.finish(Job.PROVE)


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_a_first_visit_gets_shipped_deals_of_the_grade_without_the_solver(tab, grade):
    choosing(tab, suits="4", difficulty=grade).scheduler.has_solver = False
    dealt = {new_number(tab) for _ in range(5)}
    work_ahead(tab)
    assert len(dealt) == 5
    assert dealt <= set(numbers(tab.settings.variant, grade))
    again = tab.must(PlayAgain(tab.record)).reloaded()
    assert caption(again.games.game.deal, again.record.marks, 0) == grade


@pytest.mark.parametrize(
    ("choice", "marks"), [({"relaxed": "on"}, "p"), ({"game": "spiderette"}, "p"), ({"winnable": "off"}, "")]
)
def test_only_proven_spider_without_options_is_graded(tab, choice, marks):
    assert choosing(tab, difficulty="hard", **choice).must(NewGame()).record.marks == marks


def test_fresh_deals_are_graded_ahead_and_each_is_dealt_once(tab, monkeypatch):
    variant = choosing(tab, difficulty="hard").settings.variant
    easy, hard = numbers(variant, "easy")[0], numbers(variant, "hard")[:AHEAD]
    coming = iter([easy, *hard])
    monkeypatch.setattr(proving, "random_deal", lambda variant: Deal(variant, next(coming)))
    monkeypatch.setattr("spider.solver.peeking.grading.wins", lambda opening: wins_for(opening, Deal(variant, easy)))
    work_ahead(tab)
    assert [new_number(tab) for _ in hard] == list(hard)
    assert tab.games.dealer.ready(variant, "hard") == tab.games.dealer.ready(variant) == []
    assert new_number(choosing(tab, difficulty="easy")) == easy


def wins_for(opening, easy):
    yield 0.0
    return 20 if opening == easy.opening() else 1


def test_it_rests_when_a_grade_does_not_turn_up_and_goes_on_at_the_next_game(tab, monkeypatch):
    tried = count()
    monkeypatch.setattr(proving, "grade", lambda opening: (yield next(tried)))
    work_ahead(choosing(tab, difficulty="easy"))
    assert next(tried) == proving.MOST_TRIES
    tab.must(NewGame()).scheduler.wait(1000)
    assert tab.scheduler.running(Job.PROVE)


def test_notes_of_version_1_are_dealt_and_others_are_kept():
    others = ["2,spider2-15 hard", "1,spider2-0 hard", "1,spider2-gaps-16 hard", "1,spider2-17 brutal", "1,18 hard"]
    browser = Browser({key: "\n".join([*others, notes]) for key, notes in SAMPLE.items()})
    tab = choosing(browser.tab(), suits="2", difficulty="hard")
    assert [new_number(tab), new_number(tab), tab.record.marks] == [11, 14, "hp"]
    assert new_number(tab) in numbers(tab.settings.variant, "hard")
    assert browser.items[PREFIX + "graded"] == others[0]  # it is from a newer version, so it stays where it is
    assert set(browser.items[PREFIX + "proven"].split("\n")) == {*others[1:], "1,spider1-12 hard", "1,spider2-13 easy"}
