"""The first samples of a record's own day, of the day's games in more suits, and of a link with a nickname."""

import json

from spider.history.sharing.result import parse_result
from spider.rules.days import date_of
from tests.controller.host import Browser
from tests.rules.games import FIXTURES

SAMPLE = json.loads((FIXTURES / "formats-3-daily.json").read_text(encoding="utf-8"))


def test_the_storage_opens_whole():
    tab = Browser(SAMPLE["storage"], "2027-02-01").tab()
    days = {game.deal_id: game.local_day and str(date_of(game.local_day)) for game in tab.store.records()}
    assert days == {
        "daily-2027-01-30": "2027-01-30",
        "daily-2027-02-01": "2027-01-31",
        "daily2-2027-02-01": None,
        "daily4-2027-02-01": None,
    }
    assert (tab.history.streak(), tab.history.nickname(), tab.position.deals_left) == ((2, 2), "Ann", 3)
    assert tab.record.write().startswith("3,")


def test_a_link_with_a_nickname():
    result = parse_result(SAMPLE["link"])
    assert (result.nickname, result.game.score, result.seconds) == ("Юля", 1201, 312)
