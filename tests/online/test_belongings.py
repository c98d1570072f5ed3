"""What belongs to a person moves together: into an account, between its devices, and out of it again."""

import pytest

from spider.history import profiles
from spider.history.belongings import ITEM_KINDS, Item
from spider.history.record import ASSISTED
from spider.history.sharing import backup
from spider.history.storage.store import Store
from spider.online import results
from spider.online.sync import HOLD_MS, MOVES_OUT_OF_REACH
from spider.rules.deals import daily_deal
from spider.server import tables
from tests.online.device import Device
from tests.server.callers import Caller, record
from tests.server.wins import DAY, winning_moves

ITEMS = {Item(kind, "one") for kind in (*ITEM_KINDS, "a-later-kind")}


def items_of(store):
    return set(store.items.all())


@pytest.mark.parametrize("is_new", [True, False])
@pytest.mark.parametrize("bring", [True, False])
def test_the_guests_items_go_where_the_guest_says(service, phone, laptop, is_new, bring):
    phone.store.items.merge(ITEMS)
    if is_new:
        phone.sign_up(bring=bring)
    else:
        Caller(service).sign_up(), phone.sign_in(bring=bring)
    laptop.sign_in(), phone.sign_out()
    assert (items_of(laptop.store), items_of(phone.store)) == ((ITEMS, set()) if bring else (set(), ITEMS))


def test_only_new_items_travel_and_none_is_sent_back(phone, laptop):
    phone.store.items.merge(ITEMS)
    phone.sign_up(), laptop.sign_in()
    phone.requests.clear()
    phone.store.finish_lesson("runs")
    phone.deliver(), laptop.deliver(), laptop.deliver(), phone.deliver()
    sent = [request.body for request in phone.requests + laptop.requests if '"items"' in request.body]
    assert len(sent) == 1 and sent[0].endswith('"items":["1,lesson,runs"]}')
    assert laptop.store.lessons_done() == {"one", "runs"}


def test_a_list_of_items_that_was_rewritten_is_sent_again(phone, laptop):
    phone.store.finish_lesson("runs"), phone.sign_up()
    phone.store.saves.set(f"{phone.store.prefix}items:lesson", "1,lesson,deck\n1,lesson,runs")
    phone.deliver(), laptop.sign_in()
    assert laptop.store.lessons_done() == {"deck", "runs"}


@pytest.mark.parametrize("keep", [True, False])
def test_a_deleted_accounts_items_go_where_its_games_go(phone, keep):
    phone.store.items.merge(ITEMS)
    phone.sign_up(), phone.delete(keep)
    assert items_of(phone.store) == (ITEMS if keep else set())


def test_an_imported_win_stays_unranked_in_an_account_and_on_its_other_devices(service, phone, laptop):
    elsewhere = Device(service)
    win = elsewhere.win()
    phone.choose("send_results", "on")
    with results.importing(phone.store):
        backup.restore(phone.store, backup.Backup(elsewhere.store.settings(), [win]).write(), phone.now())
    phone.sign_up(), laptop.sign_in()
    assert laptop.streak == 1 and not service.rows(tables.results)
    assert results.settled(phone.store) == results.settled(laptop.store) == {DAY: results.IMPORTED}


def test_a_solution_that_was_watched_on_one_device_counts_as_help_on_the_other(phone, laptop):
    phone.choose("send_results", "on"), phone.sign_up(), laptop.sign_in()
    phone.game.games.peek_at(daily_deal(DAY))
    phone.deliver(), laptop.deliver()
    assert ASSISTED in laptop.win(1100).marks
    laptop.deliver()
    assert (laptop.standings().own_score, laptop.standings().ranked) == (1100, False)


def with_old_games(device):
    """So many, on one page of the archive, that the moves of most go to IndexedDB."""
    games = [record("D U " * 1000, f"A{number:010}", 1000 + number)._replace(state="L") for number in range(20)]
    device.store.absorb(games)
    assert len(device.storage.replays) > 5
    return sorted(game.write() for game in games)


def test_old_games_are_sent_with_their_moves_and_then_leave_the_device(service, phone):
    games = with_old_games(phone)
    phone.storage.is_slow = True
    phone.sign_up(), phone.sign_out()
    while phone.storage.requests:
        phone.storage.answer(), phone.settle()
    assert sorted(Caller(service).sign_in().games()) == games
    assert not phone.storage.replays and not any("@" in key for key in phone.storage.items)


def test_moves_that_the_browser_will_not_give_are_neither_sent_as_missing_nor_erased(service, phone):
    games = with_old_games(phone)
    phone.storage.refuses_replays = True
    phone.sign_up()
    account = phone.account.session.account
    assert phone.deliver().reason == MOVES_OUT_OF_REACH
    phone.sign_out()
    assert profiles.count(Store(phone.store.saves, account)) == {"game": 20}
    assert set(Caller(service).sign_in().games()) < set(games)
    phone.storage.refuses_replays = False
    service.now += HOLD_MS
    phone.ring()
    assert sorted(Caller(service).sign_in().games()) == games and not phone.storage.replays


def test_it_counts_as_help_for_a_game_that_is_already_on_the_other_table(phone, laptop):
    phone.sign_up(), laptop.sign_in()
    laptop.play("D U", daily_deal(DAY).id)
    phone.game.games.peek_at(daily_deal(DAY))
    phone.deliver(), laptop.deliver()
    assert ASSISTED in laptop.play(winning_moves()).marks
