"""Old games keep their moves: on the shelf, whatever happens while the browser takes its time."""

import random

import pytest

from spider.history import profiles
from spider.history.merge import merge
from spider.history.record import LEFT, PLAYING
from spider.history.settings import Settings
from spider.history.sharing import backup
from spider.history.storage.browser import FULL
from spider.history.storage.page import PAGE_ROOM
from spider.history.storage.replays import DROPPING_MOVES, MOVES_UNREADABLE
from spider.history.storage.saves import PREFIX
from spider.history.storage.store import ORDINARY, Store
from tests.history.device import Device
from tests.history.memory import QUOTA
from tests.history.records import NOON, going_on, many, played

LONG_GAME = played(moves="D U " * 200, state=LEFT, bookmarks=(3,), groups=((0, 2),), hints=1)


def on_one_page(count, seed=1):
    """Oldest first. About 43 of them fill a page."""
    return [game._replace(id="A" + game.id[1:]) for game in many(count, LONG_GAME, seed)]


def with_moves(device, store=None):
    """The whole history, as a new tab or that store gets it."""
    store, answers = store or device.store(), []
    store.with_moves(store.records(), answers.append)
    device.answer()
    [records] = answers
    return records


@pytest.fixture
def device():
    device = Device()
    device.is_slow = True
    return device


@pytest.fixture
def games(device):
    """They are stored, and the first is on the shelf."""
    games = on_one_page(60)
    device.store().file(games)
    device.answer()
    assert not device.store().copies_of(games[0].id)[0].has_replay
    return games


def test_moves_leave_a_full_page_only_once_the_shelf_has_them(device):
    games, store = on_one_page(60), device.store()
    store.file(games)
    assert device.store().records() == merge(games)
    device.answer()
    assert len(device.items[PREFIX + "history:A"]) <= PAGE_ROOM
    assert all(map(device.store().has_moves, store.records()))
    assert (with_moves(device), device.told) == (merge(games), [])


def test_moves_that_are_at_hand_or_long_gone_are_answered_at_once(device, games):
    store, gone, answers = device.store(), played(state=LEFT).without_replay(), []
    store.file([gone])
    store.with_moves([gone, games[-1]], answers.append)
    assert (answers, store.has_moves(gone)) == ([[gone, games[-1]]], False)


def test_a_browser_that_is_killed_at_any_moment_has_every_move_of_every_game_in_it(device):
    games, store = on_one_page(90), device.store()
    for start in range(0, 90, 10):
        store.file(games[start : start + 10])
        device.answer(start % 3)
        killed = Device(device.items)
        killed.replays = dict(device.replays)
        assert with_moves(killed) == merge(games[: start + 10])


def test_two_tabs_shelve_at_once_and_a_game_that_changes_meanwhile_keeps_the_change(device):
    first, second = on_one_page(60), on_one_page(20, seed=2)
    device.store().file(first)
    changed = first[0]._replace(steps=401, log=first[0].log + "__")
    device.store().file([*second, changed])
    device.answer()
    assert with_moves(device) == merge([*first, *second, changed])


@pytest.mark.parametrize("steps", [100, 400, 500], ids=["shorter", "as long", "longer"])
@pytest.mark.parametrize("forks", [False, True])
def test_a_shelved_game_merges_as_if_it_had_never_left(device, games, steps, forks):
    old, store, heard = games[0], device.store(), []
    log = (old.log + "__--" * 50)[: 2 * steps]
    arrival = old._replace(steps=steps, log="____" + log[4:] if forks else log, touched=old.touched + steps - 399)
    store.absorb([arrival], synced=True)
    store.watchers.append(heard.extend)
    device.answer()
    assert with_moves(device) == merge([*games, arrival])
    assert (old.id in heard) == forks  # an account must be sent both ways


def test_a_merge_that_a_closed_page_left_undone_is_finished_at_the_next_visit(device, games):
    fork = games[0]._replace(steps=401, log="__" * 401, touched=NOON + 99)
    device.store().file([fork])
    device.requests.clear()
    list(device.store().read_ahead())
    device.answer()
    assert with_moves(device) == merge([*games, fork])


def test_what_is_noted_on_a_shelved_game_joins_its_moves(device, games):
    store = device.store()
    store.file([store.copies_of(games[0].id)[0].with_accuracy(70)])
    assert with_moves(device) == merge([*games, games[0].with_accuracy(70)])


def test_a_shelved_game_is_resumed_and_played_on(device):
    tab, old = device.tab(), LONG_GAME._replace(id="A" * 11, touched=1)
    tab.store.file([old, *on_one_page(60)])
    device.answer()
    [fetched] = [game for game in with_moves(device) if game.id == old.id]
    later = going_on(tab.store.save(fetched.touched_at(NOON, PLAYING)), "D", NOON + 1)
    tab.store.save(later)
    assert tab.store.copies_of(old.id) == [later] == [tab.store.current(ORDINARY)]
    tab.store.save(played())
    device.answer()
    assert tab.store.copies_of(old.id) == [later]


def test_a_backup_has_the_shelved_moves_and_importing_it_again_changes_nothing(device, games):
    texts, before = [], dict(device.replays)
    backup.make(device.store(), texts.append)
    device.answer()
    assert backup.parse_backup(texts[0]).records == merge(games)
    assert backup.restore(device.store(), texts[0], NOON).new == 0
    device.answer()
    assert (with_moves(device), device.replays) == (merge(games), before)


def test_a_backup_that_is_larger_than_local_storage_comes_in_whole(device):
    games, store, settled = many(7000, LONG_GAME), device.store(), []
    assert sum(len(game.log) for game in games) > QUOTA
    backup.restore(store, backup.Backup(Settings(), games).write(), NOON)
    store.when_settled(lambda: settled.append(store.saves.saving))
    assert not settled
    device.answer()
    assert (settled, device.told) == ([True], [])
    assert device.used < QUOTA // 2
    assert with_moves(device) == merge(games)


def test_old_moves_make_room_for_the_game_on_the_table(device):
    games, store = on_one_page(40), device.store()
    store.file(games)
    device.room = device.used
    game = store.save(LONG_GAME._replace(state=PLAYING))
    device.answer()
    assert (device.told, device.store().current(ORDINARY)) == ([], game)
    assert with_moves(device) == merge([*games, game])


def test_without_a_shelf_the_moves_stay_while_local_storage_has_room(device):
    games, device.refuses_replays = on_one_page(200), True
    device.store().file(games)
    device.answer()
    assert (device.store().records(), device.told) == (merge(games), [])


def test_moves_are_dropped_only_when_both_stores_refuse_and_the_player_can_still_back_them_up(device):
    games, store, device.refuses_replays = on_one_page(40), device.store(), True
    store.file(games)
    device.room, when_told = device.used, []
    store.saves.tell = lambda problem: when_told.append((problem, device.store().records()))
    game = store.save(LONG_GAME._replace(state=PLAYING))
    device.answer()
    assert when_told == [(DROPPING_MOVES, merge(games))]
    assert with_moves(device, store) == merge([*games, game])
    after_reload = device.store()
    assert after_reload.current(ORDINARY) == game
    lost = [record for record in after_reload.records() if not after_reload.has_moves(record)]
    assert set(lost) == {old.without_replay() for old in games[:3]}


def test_full_storage_is_reported_when_no_moves_are_left_to_go(device):
    store = device.store()
    store.file(on_one_page(10))
    device.room = 0
    store.save(played())
    device.answer()
    assert device.told == [FULL]


def test_a_shelf_that_cannot_be_read_says_so_and_forgets_nothing(device, games):
    device.refuses_replays = True
    assert with_moves(device) == device.store().records()
    assert device.told == [MOVES_UNREADABLE]
    device.refuses_replays = False
    assert with_moves(device) == merge(games)


@pytest.mark.parametrize("left", [[], ["nonsense"]], ids=["cleared", "damaged"])
def test_moves_that_the_browser_has_lost_are_no_longer_offered_and_a_backup_brings_them_back(device, games, left):
    device.replays = dict.fromkeys(device.replays, left)
    assert games[0].without_replay() in with_moves(device)
    assert not device.store().has_moves(games[0].without_replay())
    device.store().absorb(games)
    assert with_moves(device) == merge(games)


def test_shelved_moves_follow_their_profile_and_leave_the_device_with_it(device, games):
    guest = device.store()
    account = Store(guest.saves, "ada")
    profiles.move(guest, account, NOON)
    assert with_moves(device, account) == merge(games)
    shared = [games[0], *on_one_page(60, seed=2)]
    guest.file(shared)
    device.answer()
    account.file(on_one_page(9, seed=3))  # the shelf has not answered this by the time the account goes
    profiles.erase(account)
    device.answer()
    assert with_moves(device) == merge(shared)
    assert device.replays.keys() <= {game.id for game in shared}
    guest.saves.erase()
    device.answer()
    assert (device.items, device.replays) == ({}, {})


@pytest.mark.parametrize("seed", range(12))
def test_no_move_is_lost_in_any_order_of_tabs_copies_answers_and_refusals(device, seed):
    chance, tabs, filed = random.Random(seed), [device.store(), device.store()], []
    games = on_one_page(70)
    for now in range(60):
        arrivals = []
        for game in chance.sample(games, 6):
            log = (game.log + "__--" * 9)[: 2 * chance.choice([390, 400, 400, 410])]
            log = chance.choice([log] * 9 + ["____" + log[4:]])
            arrivals.append(game._replace(log=log, steps=len(log) // 2, touched=NOON + now))
        chance.choice(tabs).file(arrivals)
        filed += arrivals
        device.refuses_replays = chance.random() < 0.1
        device.answer(chance.randrange(4))
    device.refuses_replays = False
    tabs[0].tidy()
    device.answer()
    assert device.replays
    assert with_moves(device) == merge(filed)
