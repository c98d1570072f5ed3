"""Samples of every stored format. They are never regenerated: each must open, whole, in every later version."""

import json

import pytest

from spider.history.sharing import backup, friends
from spider.history.sharing.result import parse_result
from spider.history.statistics import daily
from spider.rules.notation import parse_deal
from tests.history.device import Device
from tests.rules.games import FIXTURES

SAMPLE = json.loads((FIXTURES / "formats-1.json").read_text())
SECOND = json.loads((FIXTURES / "formats-2.json").read_text())


def history(records):
    return sorted((record.deal_id, record.state, record.replay().score, record.marks) for record in records)


HISTORY = [tuple(game) for game in SAMPLE["games"]]


def test_storage_version_1():
    device = Device(SAMPLE["storage"])
    tab = device.tab()
    assert history(tab.store.records()) == HISTORY
    assert (tab.record.deal_id, tab.game.cursor, tab.is_away) == ("spider4-7", 1, True)
    assert (tab.settings["table"], tab.settings["suits"]) == ("wine", "2")
    assert daily.streak(daily.days_won(tab.store.dailies()), tab.today) == (1, 1)
    assert tab.dealer.was_seen(parse_deal("spiderette1-1"))
    assert tab.dealer.ready(tab.settings.variant) == [parse_deal("spider2-11")]
    assert parse_result(friends.links(tab.store)[0]).game.deal.id == "daily-2027-01-30"
    assert device.told == []


def test_backup_version_1():
    read = backup.parse_backup(SAMPLE["backup"])
    assert history(read.records) == HISTORY
    assert read.settings["table"] == "wine"


def test_result_link_version_1():
    result = parse_result(SAMPLE["result"])
    assert (result.game.deal.id, "W", result.game.score, result.marks) == HISTORY[0]
    assert result.seconds == 312


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_version_2(source):
    device = Device(SECOND["storage"] if source == "storage" else {})
    store = device.store()
    if source == "backup":
        backup.restore(store, SECOND["backup"], device.now())
    records = store.records()
    assert (
        json.loads(json.dumps([{name: getattr(r, name) for name in SECOND["games"][0]} for r in records]))
        == SECOND["games"]
    )
    assert [record.replay().score for record in records] == [record.score for record in records]
    assert (store.settings()["language"], store.settings().lessons_done) == ("pt-BR", {"runs"})
    assert [result.seconds for result in friends.results_for(store, parse_deal("spiderette1-1"))] == [50, 70]
    assert device.told == []
