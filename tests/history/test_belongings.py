"""What is a person's own is counted, backed up and moved together, whatever its kind."""

import pytest

from spider.history import profiles
from spider.history.belongings import GAME, ITEM_KINDS, KINDS, LESSON, SEEN_DEAL, Item, parse_item
from spider.history.faults import TooNew
from spider.history.record import LEFT
from spider.history.sharing import backup
from spider.history.storage.saves import PREFIX
from spider.history.storage.store import ORDINARY, Store
from spider.rules.errors import Malformed
from tests.history.device import Device, backup_text
from tests.history.records import NOON, played

ITEMS = [Item(kind, f"one,{kind}") for kind in (*ITEM_KINDS, "of-a-later-version")]


def with_everything(store):
    store.file([played(state=LEFT)])
    store.save(played())
    store.items.merge(ITEMS)
    return store


def test_every_kind_is_counted_and_nothing_else():
    store = Device().store()
    store.choose("table", "sky", NOON)
    store.save(played(moves=""))
    assert profiles.count(store) == {}
    assert profiles.count(with_everything(store)) == dict.fromkeys(KINDS, 1) | {GAME: 2}


def test_a_backup_carries_every_kind():
    theirs, mine = with_everything(Device().store()), Device().store()
    mine.finish_lesson("runs")
    for _ in range(2):
        backup.restore(mine, backup_text(theirs), NOON)
    assert sorted(mine.items.all()) == sorted([*ITEMS, Item(LESSON, "runs")])
    assert mine.records() == theirs.records()


def test_moving_a_profile_takes_everything_but_its_settings():
    device = Device({PREFIX + "game": "9,from the future"})
    guest = with_everything(device.store())
    guest.choose("table", "sky", NOON)
    account = Store(guest.saves, "ada")
    account.items.merge(ITEMS[:1])
    records, game = guest.records(), guest.current(ORDINARY)
    profiles.move(guest, account, NOON)
    assert (account.records(), account.current(ORDINARY), account.items.all()) == (records, game, ITEMS)
    assert "9,from the future" in device.items[f"{PREFIX}@ada:game"]
    assert [key for key in device.items if "@ada:" not in key] == [PREFIX + "settings"]


def test_watchers_hear_of_new_items_before_they_are_stored_unless_the_account_sent_them():
    store, heard = Device().store(), []
    store.items.watchers.append(lambda items: heard.append((items, store.items.all())))
    store.items.merge(ITEMS[:1], synced=True)
    store.items.merge(ITEMS[:2])
    store.items.merge(ITEMS[:2])
    assert heard == [(ITEMS[1:2], ITEMS[:1])]


def test_a_seen_deal_never_lapses_and_belongs_to_one_profile():
    store = Device().store()
    store.note_seen("spider1-5")
    store.items.merge(Item(SEEN_DEAL, f"spider4-{number}") for number in range(5000))
    assert store.was_seen("spider1-5")
    assert not store.was_seen("spider1-55")
    assert not Store(store.saves, "ada").was_seen("spider1-5")


@pytest.mark.parametrize("row", ["", "1,seen", "1,seen,", "1,Seen,x", "1,a:b,x", "1,seen,é", "1,seen," + "x" * 12_001])
def test_a_damaged_item_is_told_from_a_newer_one(row):
    with pytest.raises(Malformed) as refusal:
        parse_item(row)
    assert not isinstance(refusal.value, TooNew)
    with pytest.raises(TooNew):
        parse_item(f"2,{row}")
