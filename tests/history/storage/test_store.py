"""Waiting games, a wrong clock, and room."""

import pytest

from spider.history.record import LEFT, PLAYING, WAITING_MS
from spider.history.settings import Settings
from spider.history.sharing import backup, friends
from spider.history.sharing.backup import NO_ROOM, Backup
from spider.history.sharing.result import result_of
from spider.history.storage.browser import FULL
from spider.history.storage.store import LATEST_LEFT, ORDINARY
from spider.rules.errors import Malformed
from spider.rules.notation import parse_deal
from tests.history.device import Device
from tests.history.memory import QUOTA
from tests.history.records import NOON, YEARS_AHEAD, going_on, many, played

LONG_GAME = played(moves="D U " * 200, state=LEFT)


def test_unfinished_games_are_the_waiting_ones_and_then_the_latest_left():
    store = Device().store()
    left = many(40, played(state=LEFT))
    old, waiting, on_table = played(at=NOON + 100), played(at=NOON + 900), played(at=NOON - 1)
    taken_up = going_on(left[-1], "D", at=NOON + 800)
    store.file([*left, old, waiting, taken_up, played(moves=None), played(at=NOON + 50, state=LEFT).without_replay()])
    store.save(on_table)
    found = store.unfinished(NOON + 500 + WAITING_MS)
    assert found == [waiting, taken_up, on_table, old, *left[-2 : -1 - LATEST_LEFT : -1]]
    assert set(store.waiting(NOON + 500 + WAITING_MS)) == {waiting, taken_up, on_table}


def test_a_waiting_game_keeps_its_replay_on_a_full_page():
    store = Device().store()
    waiting = LONG_GAME._replace(id="A" * 11, state=PLAYING, touched=0)
    store.file([waiting, *(game._replace(id="A" + game.id[1:]) for game in many(100, LONG_GAME))])
    assert not all(record.has_replay for record in store.records())
    assert store.copies_of_many([waiting.id, "B" * 11]) == {waiting.id: [waiting], "B" * 11: []}


def test_a_game_from_the_future_neither_takes_the_table_nor_holds_it():
    ahead, newer = played(at=YEARS_AHEAD, began=NOON - 9), played()
    for here, arriving in (ahead, newer), (newer, ahead):
        store = Device().store()
        store.save(here)
        store.absorb([arriving], synced=True, now=NOON)
        assert store.current(ORDINARY) == newer
        assert store.unfinished(NOON) == [newer, ahead]


def test_a_setting_chosen_in_the_future_holds_until_any_later_choice():
    ahead, other = Device().store(), Device().store()
    chosen_ahead = ahead.choose("table", "wine", YEARS_AHEAD)
    assert other.save_settings(chosen_ahead, NOON)["table"] == "wine"
    later = other.choose("table", "sky", NOON + 1)
    assert later["table"] == ahead.save_settings(later, NOON + 2)["table"] == "sky"
    assert other.save_settings(chosen_ahead, NOON + 3)["table"] == "sky"


def test_an_import_that_cannot_fit_is_refused_whole():
    device = Device()
    store = device.store()
    store.save(played())
    before, device.room = dict(device.items), 500_000
    games = many(3000, played(state=LEFT))  # these fit, but would leave too little
    with pytest.raises(Malformed) as refusal:
        backup.restore(store, Backup(Settings({"table": (1, "sky")}), games).write(), NOON)
    assert (refusal.value.reason, device.items, device.told) == (NO_ROOM, before, [])
    assert backup.restore(store, Backup(Settings(), games[:300]).write(), NOON).new == 300


def test_waiting_writes_get_through_once_there_is_room_and_that_is_told():
    device = Device()
    device.room, store = 0, device.store()
    game = store.save(played())
    store.saves.retry()
    assert device.told == [FULL]
    device.room = QUOTA
    store.saves.retry()
    store.saves.retry()
    assert (device.told, device.store().current(ORDINARY)) == ([FULL, None], game)


def test_friends_results_are_all_kept_but_never_ones_own():
    store, deal = Device().store(), parse_deal("spider1-5")
    mine = store.save(played(moves=None, seconds=61))
    theirs = [result_of(mine._replace(seconds=seconds)) for seconds in (50, 70, 50)]
    assert [friends.add(store, result) for result in (*theirs, result_of(mine))] == [True, True, True, False]
    assert [result.seconds for result in friends.results_for(store, deal)] == [50, 70]
    assert friends.results_for(store, parse_deal("spider1-55")) == []
