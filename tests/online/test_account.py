"""Signing in and out, on devices that people share."""

import pytest

from spider.history.merge import merge
from spider.history.record import ASSISTED
from spider.history.sharing import backup, friends
from spider.history.storage.store import Store
from spider.online import refusals, results
from spider.online.exchange import UNREACHABLE, Failure
from spider.rules.days import DAY_MS
from spider.rules.deals import daily_deal
from spider.server import tables
from tests.history.memory import MemoryStorage
from tests.online.device import Device, down, working
from tests.server.callers import PASSWORD, Caller, record
from tests.server.wins import DAY

NEW_PASSWORD = "another long password"


def holds_an_account(device):
    return any("@" in key for key in device.storage.items)


def test_a_shared_device_keeps_two_accounts_and_its_guest_apart(service, phone):
    phone.play(deal="spider1-1")
    for name, deal in (("Ada", "spider1-2"), ("Bob", "spider1-3")):
        phone.sign_up(name, bring=False)
        assert not phone.deals and phone.state == "SignedIn"
        phone.play(deal=deal)
        phone.sign_out()
        assert phone.deals == {"spider1-1"} and not holds_an_account(phone) and phone.state == "Guest"
    phone.sign_in("Ada", bring=False)
    assert phone.deals == {"spider1-2"} and len(Caller(service).sign_in("Bob").games()) == 1


def test_games_brought_into_one_account_are_not_there_for_the_next(phone):
    phone.choose("send_results", "on")
    phone.win(1100), phone.deliver()
    phone.sign_up("Ada"), phone.sign_out(), phone.sign_up("Bob")
    assert not phone.deals and phone.standings().own_score is None
    phone.sign_out(), phone.sign_in("Ada")
    assert (phone.streak, phone.standings().own_score, phone.standings().players) == (1, 1100, 1)


@pytest.mark.parametrize("bring", [True, False])
def test_a_guests_game_is_ranked_once_whatever_way_it_takes_into_an_account(service, phone, bring):
    Caller(service).sign_up()
    phone.choose("send_results", "on")
    win = phone.win(1100)
    phone.deliver(), phone.sign_in(bring=bring), phone.choose("send_results", "on")
    phone.store.absorb([win]), phone.deliver()
    assert (phone.standings().players, phone.standings().own_score) == (1, 1100)


def test_the_device_keeps_its_look_after_signing_out_but_not_the_consent_to_send(phone):
    phone.choose("contrast", "on"), phone.choose("send_results", "on")
    phone.sign_up(), phone.sign_out()
    assert (phone.game.settings["contrast"], phone.game.settings["send_results"]) == ("on", "ask")


@pytest.mark.parametrize(("guests", "accounts"), [("off", "on"), ("on", "off")])
def test_consent_never_moves_between_people(phone, laptop, guests, accounts):
    phone.choose("send_results", guests)
    phone.sign_up(bring=False)
    assert phone.game.settings["send_results"] == "ask"
    phone.choose("send_results", accounts), phone.deliver()
    laptop.service.now += 1000
    laptop.choose("send_results", guests), laptop.sign_in(bring=True)
    assert laptop.game.settings["send_results"] == accounts
    phone.delete(keep=True)
    assert phone.game.settings["send_results"] == guests


def test_signing_up_does_not_wash_out_a_look_at_hidden_cards(phone):
    phone.game.games.peek_at(daily_deal(DAY))
    phone.sign_up()
    assert ASSISTED in phone.win().marks


def test_signing_out_is_at_once_and_is_finished_at_the_next_chance(service, phone):
    phone.sign_up("Ada")
    phone.network = down
    phone.play(deal="spider1-1")
    with pytest.raises(Failure) as failed:
        phone.do(phone.account.sign_out_everywhere)
    assert failed.value.reason == UNREACHABLE and phone.state == "SignedIn"
    phone.account.sign_out()  # no request is answered
    assert not phone.deals and not phone.reload().deals and phone.state == "Guest"
    phone.start()
    assert service.rows(tables.sessions) and phone.account.count_unsynced() == 1
    phone.network = working
    phone.sign_up("Bob")
    assert not phone.deals and len(service.rows(tables.sessions)) == 1 and ",spider1-1," not in str(phone.storage.items)
    phone.sign_out(), phone.sign_in("Ada")
    assert phone.deals == {"spider1-1"} and len(service.rows(tables.games)) == 1


def test_friends_results_wait_hidden_for_their_owner(phone):
    phone.sign_up()
    friends.keep(phone.store, ["a-link"])
    phone.sign_out()
    assert not friends.links(phone.store)
    phone.sign_in()
    assert friends.links(phone.store) == ["a-link"]


def test_a_sign_out_that_ends_late_takes_nothing_from_the_next_sign_in(service, phone):
    phone.sign_up()
    phone.play(deal="spider1-1")
    phone.account.sign_out()
    slow, phone.out = phone.out, []
    phone.sign_in()
    game = phone.play(deal="spider1-2")
    phone.out = slow
    phone.settle()
    assert phone.reload().record == game and len(phone.deals) == 2 and len(service.rows(tables.sessions)) == 1


def test_an_answer_for_one_player_is_dropped_once_another_tab_has_changed_player(service, phone, laptop):
    phone.sign_up("Ada"), laptop.sign_in("Ada")
    laptop.play(deal="spider1-1"), laptop.deliver()
    other_tab = Device(service, phone.storage)

    def slow(request, ask):
        reply = ask()
        other_tab.sign_out(), other_tab.sign_up("Bob")
        return reply

    phone.network = slow
    phone.deliver()
    phone.network, phone.requests = working, []
    phone.deliver()
    assert not phone.requests and ",spider1-1," not in str(phone.storage.items)
    assert phone.account.follow() and phone.account.session.name == "Bob"


@pytest.mark.parametrize("how", ["everywhere", "password", "lapse"])
def test_a_device_signed_out_from_elsewhere_hides_the_games_and_goes_on_as_the_guest(service, phone, laptop, how):
    phone.play(deal="spider1-9")
    phone.sign_up(bring=False), laptop.sign_in()
    if how == "everywhere":
        laptop.do(laptop.account.sign_out_everywhere)
        assert laptop.state == "Guest" and not holds_an_account(laptop)
    elif how == "password":
        laptop.do(laptop.account.change_password, PASSWORD, PASSWORD)
    else:
        service.now += 91 * DAY_MS
    game = phone.play(deal="spider1-1")
    phone.deliver(), phone.deliver(), phone.reload().start()
    assert phone.news == ["SignedOut"] == [phone.state] and phone.deals == {"spider1-9"}
    phone.play(deal="spider1-2"), phone.deliver()
    phone.sign_in(bring=False)
    assert phone.record == game and Caller(service).sign_in().games() == [game.write()]
    phone.sign_out()
    assert phone.state == "Guest" and phone.deals == {"spider1-9", "spider1-2"}


@pytest.mark.parametrize(("keep", "signed_out_first"), [(True, False), (False, False), (True, True)])
def test_the_games_of_an_account_that_was_deleted_elsewhere_are_offered(service, phone, laptop, keep, signed_out_first):
    phone.sign_up(), laptop.sign_in()
    phone.choose("send_results", "on"), phone.win()
    if signed_out_first:
        laptop.do(laptop.account.change_password, PASSWORD, PASSWORD), phone.deliver()
    laptop.delete(keep=False)
    phone.reload().start()
    assert phone.news == ["SignedOut"] * signed_out_first + ["Deleted"] and not phone.deals
    assert phone.account.count_games(phone.account.state.account) == phone.account.count_unsynced() == 1
    phone.account.close_deleted(keep=keep)
    phone.choose("send_results", "on"), phone.deliver()
    assert (phone.state, phone.streak) == ("Guest", keep)
    assert not holds_an_account(phone) and not service.rows(tables.results)


def test_erasing_counts_what_the_service_never_got_and_ends_the_token(service, phone):
    phone.sign_up()
    phone.play(deal="spider1-1"), phone.deliver()
    assert phone.account.count_unsynced() == 0
    phone.play(), phone.play(deal="spider1-3")
    assert phone.account.count_unsynced() == 2
    with phone.account.erasing():
        phone.game.saves.erase()
    token = phone.requests[-1].headers["Authorization"].split()[1]
    phone.settle()
    assert not phone.deals and not service.rows(tables.sessions) and token not in str(phone.storage.items)


def test_recovering_signs_in_with_a_new_password_and_a_code_that_is_shown_until_it_is_kept(phone, laptop):
    phone.play(deal="spider1-1")
    code = phone.sign_up()
    next_code = laptop.do(laptop.account.recover, "Ada", code, NEW_PASSWORD, bring=False).recovery_code
    assert next_code not in ("", code) and laptop.deals == {"spider1-1"}
    assert laptop.reload().account.recovery_code == next_code
    laptop.account.code_kept(), phone.deliver()
    assert not any(
        secret in str([laptop.storage.items, phone.storage.items]) for secret in (code, next_code, "long pass")
    )


def test_a_refusal_changes_nothing_on_the_device_and_has_a_typed_reason(phone):
    phone.play()
    before = dict(phone.storage.items)
    with pytest.raises(Failure) as failed:
        phone.sign_up("A")
    assert (failed.value.reason, failed.value.values) == (refusals.NAME_LENGTH, {"least": 2, "most": 24})
    assert phone.storage.items == before


def test_signing_up_with_full_storage_leaves_the_saved_games_where_they_are(phone):
    phone.play(deal="spider1-1")
    phone.storage.room = 0
    phone.sign_up()
    assert phone.reload().deals == {"spider1-1"}


def test_a_history_moves_into_an_account_with_little_room_to_spare_and_newer_lines_come_too(phone):
    phone.store.absorb([record("D U " * 100) for _ in range(300)])
    saves = phone.game.saves
    saves.set("history:A", saves.get("history:A") + "\n3,from a newer version")
    phone.storage.room = 1.15 * phone.storage.used
    phone.sign_up()
    assert phone.reload().state == "SignedIn" and len(phone.store.records()) == 300
    assert "3,from a newer version" in saves.get(f"{phone.store.prefix}history:A")


def test_a_browser_killed_at_any_write_of_a_sign_in_loses_no_game_and_finishes_it(service, phone):
    Caller(service).sign_up()
    phone.win(), phone.play(deal="spider1-1"), phone.play(deal="spider1-2")
    games = phone.store.records()
    phone.storage.states.clear()
    phone.sign_in()
    assert len(phone.storage.states) > 5 and phone.store.records() == games
    for items in phone.storage.states:
        killed = Device(service, MemoryStorage(items))
        assert merge(killed.store.records() + Store(killed.game.saves).records()) == games
        assert killed.start().state == "SignedIn" and killed.store.records() == games


def test_the_download_has_the_latest_move(phone):
    phone.sign_up()
    game = phone.play(deal="spider1-1")
    assert backup.parse_backup(phone.do(phone.account.download)).records == [game]


@pytest.mark.parametrize("keep", [True, False])
def test_deleting_the_account_can_leave_the_games_here_but_never_sends_them_again(service, phone, keep):
    phone.choose("send_results", "on")
    phone.win(), phone.sign_up(), phone.delete(keep)
    phone.requests.clear()
    phone.choose("send_results", "on"), phone.deliver()
    assert (phone.streak, phone.state, phone.requests) == (keep, "Guest", [])
    assert not service.rows(tables.results) and not holds_an_account(phone)


def test_importing_a_deleted_accounts_download_sends_no_result(service, phone, laptop):
    phone.choose("send_results", "on"), laptop.choose("send_results", "on")
    phone.win(), phone.sign_up()
    download = phone.do(phone.account.download)
    phone.delete(keep=False)
    with results.importing(laptop.store):
        backup.restore(laptop.store, download, laptop.now())
    laptop.deliver()
    assert laptop.streak == 1 and not laptop.requests
    # Nor is it ranked if it comes by another way, such as another account's sync.
    laptop.game.saves.set_notes(results.SENT_KEY, [])
    assert not laptop.deliver() and not service.rows(tables.results) and not results.waiting(laptop.store, DAY)
