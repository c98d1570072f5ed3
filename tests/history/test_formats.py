"""Samples of every stored format. They are never regenerated: each must open, whole, in every later version."""

import json

from spider.history import daily
from spider.history.backup import parse_backup
from spider.history.result import parse_result
from spider.rules.notation import parse_deal
from tests.history.device import Device
from tests.rules.games import FIXTURES

SAMPLE = json.loads((FIXTURES / "formats-1.json").read_text())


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
    assert parse_result(tab.store.saves.notes("friends")[0]).game.deal.id == "daily-2027-01-30"
    assert device.told == []


def test_backup_version_1():
    backup = parse_backup(SAMPLE["backup"])
    assert history(backup.records) == HISTORY
    assert backup.settings["table"] == "wine"


def test_result_link_version_1():
    result = parse_result(SAMPLE["result"])
    assert (result.game.deal.id, "W", result.game.score, result.marks) == HISTORY[0]
    assert result.seconds == 312
