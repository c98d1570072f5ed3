"""Samples of every stored format. They are never regenerated: each must open, whole, in every later version."""

import json

import pytest

from spider.controller.games.dealer import Dealer
from spider.history.belongings import FRIEND_RESULT, SEEN_DEAL
from spider.history.sharing import backup, friends
from spider.history.sharing.result import parse_result
from spider.history.statistics import daily
from spider.history.statistics.figures import counted, figures
from spider.history.storage.saves import Saves
from spider.history.storage.store import ORDINARY, Store
from spider.rules.days import day_at
from spider.rules.notation import parse_actions, parse_deal, parse_start
from tests.history.device import Device
from tests.rules.games import FIXTURES

SAMPLE = json.loads((FIXTURES / "formats-1.json").read_text())
SECOND = json.loads((FIXTURES / "formats-2.json").read_text())
RELEASED = json.loads((FIXTURES / "formats-2-released.json").read_text())
THIRD = json.loads((FIXTURES / "formats-3.json").read_text())


def as_sampled(records, sample):
    """The fields that the sample has. The accuracy of an earlier review is in the field `a=`, and is not shown."""
    games = [{name: getattr(record, name) for name in sample[0]} for record in records]
    for game, record in zip(games, records, strict=True):
        assert record.accuracy is None
        for field in record.unknown:
            accuracy, reviewed = map(int, field.removeprefix("a=").split("."))
            kept = {"accuracy": accuracy, "reviewed": reviewed, "unknown": []}
            game.update({name: value for name, value in kept.items() if name in game})
    return json.loads(json.dumps(games))


def history(records):
    return sorted((record.deal_id, record.state, record.replay().score, record.marks) for record in records)


HISTORY = [tuple(game) for game in SAMPLE["games"]]


def test_storage_version_1():
    device = Device(SAMPLE["storage"])
    tab = device.tab()
    assert history(tab.store.records()) == HISTORY
    assert (tab.record.deal_id, tab.game.cursor, tab.is_away) == ("spider4-7", 1, True)
    assert (tab.settings["table"], tab.settings["suits"]) == ("wine", "2")
    assert daily.streak_of(tab.store.dailies(), tab.today) == (1, 1)
    assert tab.store.was_seen("spiderette1-1")
    assert tab.dealer.ready(tab.settings.variant) == [parse_deal("spider2-11")]
    assert parse_result(tab.store.items.texts(FRIEND_RESULT)[0]).game.deal.id == "daily-2027-01-30"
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
    assert as_sampled(records, SECOND["games"]) == SECOND["games"]
    assert [record.replay().score for record in records] == [record.score for record in records]
    assert (store.settings()["language"], store.lessons_done()) == ("pt-BR", {"runs"})
    assert [result.seconds for result in friends.results_for(store, parse_deal("spiderette1-1"))] == [50, 70]
    assert device.told == []


def assert_has(store, found):
    """`found` is what the release that stored it read back."""
    now, records = found["now"], store.records()
    assert as_sampled(records, found["games"]) == found["games"]
    assert [record.replay().score for record in records] == [record.score for record in records]
    assert store.current(ORDINARY).id == found["on_table"]
    assert figures(counted(records, now, store.on_table()))._asdict().items() >= found["figures"].items()
    assert daily.streak_of(records, day_at(now)).current == found["streak"]
    assert {name: store.settings()[name] for name in found["settings"]} == found["settings"]
    assert store.settings()["print_size"] == "largest"
    assert sorted(store.lessons_done()) == found["lessons"]
    assert store.items.texts(FRIEND_RESULT) == found["friends"]


@pytest.mark.parametrize("player", ["guest", "signed_in"])
def test_the_storage_of_the_second_release_opens_whole_wherever_its_migration_is_cut_off(player):
    sample = RELEASED[player]
    first_visit = Device(sample["storage"])
    Store(Saves(first_visit, print), sample.get("account", ""))
    assert not [key for key in first_visit.items if key.endswith((":graded", ":peeked", ":friend-results"))]
    assert "lesson:" not in "".join(first_visit.items.values())
    for items in sample["storage"], *first_visit.states:
        device = Device(items)
        store = Store(Saves(device, device.told.append), sample.get("account", ""))
        assert_has(store, sample["found"])
        assert store.items.texts(SEEN_DEAL) == sample["found"]["seen"]
        ready = [Dealer(store).ready(store.settings().variant, grade) for grade in ("hard", "easy", "")]
        assert [[deal.number for deal in deals] for deals in ready] == [[], [13], [14]]
        assert device.told == []


def test_the_backup_of_the_second_release():
    store, found = Device().store(), RELEASED["guest"]["found"]
    backup.restore(store, RELEASED["backup"], found["now"])
    assert_has(store, found)


def test_the_links_of_the_second_release():
    sample = RELEASED["result"]
    result = parse_result(sample["link"])
    assert (result.game.deal.id, result.game.score, result.seconds) == (sample["deal"], sample["score"], 312)
    for start in RELEASED["starts"]:
        assert parse_start(start["text"]) == (parse_deal(start["deal"]), parse_actions(start["moves"]))


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_items_and_shelved_moves(source):
    device, records = Device(), []
    if source == "storage":
        device.items, device.replays = dict(THIRD["storage"]), dict(THIRD["replays"])
    else:
        backup.restore(device.store(), THIRD["backup"], device.now())
    store = device.store()
    store.with_moves(store.records(), records.extend)
    assert as_sampled(records, THIRD["games"]) == THIRD["games"]
    assert [[item.kind, item.text] for item in store.items.all()] == THIRD["items"]
    assert (store.settings()["print_size"], device.told) == ("large", [])
