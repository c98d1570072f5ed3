"""Signing in and out, on devices that people share."""

import pytest

from spider.history.merge import merge
from spider.history.record import ASSISTED
from spider.history.sharing import backup
from spider.history.storage.store import Store
from spider.online import holdings, results
from spider.online.changes import ChangePassword, Recover, ReplaceCode, SignOutEverywhere
from spider.online.exchange import Failure
from spider.online.refusals import UNREACHABLE
from spider.rules.days import DAY_MS
from spider.rules.deals import daily_deal
from spider.server import tables
from spider.server.limits import Limits
from tests.history.memory import MemoryStorage
from tests.online.device import Device, down, failing, working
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
        phone.submit(SignOutEverywhere())
    assert failed.value.reason == UNREACHABLE and phone.state == "SignedIn"
    phone.account.sign_out()  # no request is answered
    assert not phone.deals and not phone.reload().deals and phone.state == "Guest"
    phone.start()
    assert service.rows(tables.sessions) and phone.unsynced == 1
    phone.network = working
    phone.sign_up("Bob")
    assert not phone.deals and len(service.rows(tables.sessions)) == 1 and ",spider1-1," not in str(phone.storage.items)
    phone.sign_out(), phone.sign_in("Ada")
    assert phone.deals == {"spider1-1"} and len(service.rows(tables.games)) == 1


@pytest.mark.parametrize("trouble", ["full", "failing"])
def test_signing_out_keeps_the_token_and_everything_unsent_until_the_service_has_it(service, phone, laptop, trouble):
    phone.sign_up()
    if trouble == "full":
        service.configure(limits=Limits(database_bytes=1))
    else:
        phone.network = failing("sync")
    phone.choose("send_results", "on"), phone.choose("table", "wine")
    win = phone.win(1100)
    phone.store.finish_lesson("runs")
    phone.sign_out(), phone.ring(), phone.reload().start()
    assert (phone.state, phone.deals) == ("Guest", set()) and service.rows(tables.sessions)
    service.configure()
    phone.network = working
    phone.ring()
    assert not holds_an_account(phone) and not service.rows(tables.sessions) and not phone.timers
    laptop.sign_in()
    assert laptop.store.records() == [win] and laptop.store.lessons_done() == {"runs"}
    assert (laptop.game.settings["table"], laptop.standings().own_score) == ("wine", 1100)


def test_a_setting_alone_is_reason_enough_not_to_erase(phone, laptop):
    phone.sign_up(), laptop.sign_in()
    phone.choose("table", "wine")
    laptop.submit(SignOutEverywhere())
    phone.sign_out()
    assert phone.state == "SignedOut"
    phone.sign_in(), laptop.sign_in()
    assert laptop.game.settings["table"] == "wine"


def test_a_sign_out_that_cannot_finish_holds_up_no_other(service, phone):
    service.configure(limits=Limits(account_games=0))
    phone.sign_up("Ada"), phone.play(), phone.sign_out()
    phone.sign_up("Bob"), phone.sign_out()
    assert len(service.rows(tables.sessions)) == phone.unsynced == 1


def test_the_guests_language_stays_on_that_device_unless_the_account_has_chosen(phone, laptop):
    laptop.choose("table", "wine"), laptop.sign_up()
    phone.service.now += 1000
    phone.choose("language", "de"), phone.choose("table", "sky")
    phone.sign_in(bring=False)
    assert (phone.game.settings["language"], phone.game.settings["table"]) == ("de", "wine")
    assert not laptop.deliver() and laptop.game.settings["language"] == "system"
    phone.sign_out()
    assert not holds_an_account(phone)


def test_only_an_account_whose_latest_code_was_never_confirmed_needs_a_new_one(service, phone, laptop):
    phone.sign_up()
    assert laptop.sign_in().needs_code
    laptop.submit(ReplaceCode(PASSWORD))
    phone.account.code_kept(), phone.settle()  # the code that has been replaced
    assert Device(service).sign_in().needs_code
    laptop.network = down
    laptop.account.code_kept(), laptop.settle()
    laptop.network = working
    laptop.reload().start()
    assert not Device(service).sign_in().needs_code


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
        laptop.submit(SignOutEverywhere())
        assert laptop.state == "Guest" and not holds_an_account(laptop)
    elif how == "password":
        laptop.submit(ChangePassword(PASSWORD, PASSWORD))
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
        laptop.submit(ChangePassword(PASSWORD, PASSWORD)), phone.deliver()
    laptop.delete(keep=False)
    phone.reload().start()
    assert phone.news == ["SignedOut"] * signed_out_first + ["Deleted"] and not phone.deals
    assert holdings.count_games(phone.store.saves, phone.account.state.account) == phone.unsynced == 1
    phone.account.close_deleted(keep=keep)
    phone.choose("send_results", "on"), phone.deliver()
    assert (phone.state, phone.streak) == ("Guest", keep)
    assert not holds_an_account(phone) and not service.rows(tables.results)


def test_erasing_counts_what_the_service_never_got_and_ends_the_token(service, phone):
    phone.sign_up()
    phone.play(deal="spider1-1"), phone.deliver()
    assert phone.unsynced == 0
    phone.play(), phone.play(deal="spider1-3")
    assert phone.unsynced == 2
    with phone.account.erasing():
        phone.store.saves.erase()
    token = phone.requests[-1].headers["Authorization"].split()[1]
    phone.settle()
    assert not phone.deals and not service.rows(tables.sessions) and token not in str(phone.storage.items)


def test_recovering_signs_in_with_a_new_password_and_a_code_that_is_shown_until_it_is_kept(phone, laptop):
    phone.play(deal="spider1-1")
    code = phone.sign_up()
    next_code = laptop.submit(Recover("Ada", code, NEW_PASSWORD)).recovery_code
    assert next_code not in ("", code) and laptop.deals == {"spider1-1"}
    assert laptop.reload().account.recovery_code == next_code
    laptop.account.code_kept(), laptop.settle(), phone.deliver()
    assert not any(
        secret in str([laptop.storage.items, phone.storage.items]) for secret in (code, next_code, "long pass")
    )


def test_a_refusal_changes_nothing_on_the_device_and_has_a_typed_reason(phone):
    phone.play()
    before = dict(phone.storage.items)
    with pytest.raises(Failure) as failed:
        phone.sign_up("A")
    assert str(failed.value) == "A name needs 2 to 24 characters."
    assert phone.storage.items == before


def test_signing_up_with_full_storage_leaves_the_saved_games_where_they_are(phone):
    phone.play(deal="spider1-1")
    phone.storage.room = 0
    phone.sign_up()
    assert phone.reload().deals == {"spider1-1"}


def test_a_history_moves_into_an_account_with_little_room_to_spare_and_newer_lines_come_too(phone):
    phone.store.absorb([record("D U " * 100) for _ in range(300)])
    saves = phone.store.saves
    saves.set("history:A", saves.get("history:A") + "\n9,from a newer version")
    phone.storage.room = 1.15 * phone.storage.used
    phone.sign_up()
    assert phone.reload().state == "SignedIn" and len(phone.store.records()) == 300
    assert "9,from a newer version" in saves.get(f"{phone.store.prefix}history:A")


def test_a_browser_killed_at_any_write_of_a_sign_in_loses_no_game(service, phone):
    Caller(service).sign_up()
    phone.win(), phone.play(deal="spider1-1"), phone.play(deal="spider1-2")
    games = phone.store.records()
    phone.storage.states.clear()
    phone.sign_in()
    assert len(phone.storage.states) > 5 and phone.store.records() == games
    for items in phone.storage.states:
        killed = Device(service, MemoryStorage(items))
        assert merge(killed.store.records() + Store(killed.store.saves).records()) == games
        assert not killed.start().unsynced or killed.state == "Guest"


def test_the_download_has_the_latest_move(phone):
    phone.sign_up()
    game = phone.play(deal="spider1-1")
    assert backup.parse_backup(phone.download()).records == [game]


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
    download = phone.download()
    phone.delete(keep=False)
    with results.importing(laptop.store):
        backup.restore(laptop.store, download, laptop.now())
    laptop.deliver()
    assert laptop.streak == 1 and not laptop.requests
    # Nor is it ranked if it comes by another way, such as another account's sync.
    laptop.store.saves.erase("items:")
    assert not laptop.deliver() and not service.rows(tables.results) and not results.waiting(laptop.store, DAY)
