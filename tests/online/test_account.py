"""Signing in and out, on devices that people share."""

import pytest

from spider.history.backup import parse_backup
from spider.history.merge import merge
from spider.history.record import ASSISTED
from spider.history.store import Store
from spider.online.courier import LAPSED
from spider.online.errand import Trouble
from spider.rules.deals import daily_deal
from spider.server import tables
from tests.online.device import Device, Storage, down, working
from tests.server.callers import PASSWORD, Caller, record


def test_a_shared_device_keeps_two_accounts_and_its_guest_apart(service, phone):
    phone.play(deal="spider1-1")
    for name, deal in (("Ada", "spider1-2"), ("Bob", "spider1-3")):
        phone.sign_up(name, bring=False)
        assert not phone.deals
        phone.play(deal=deal)
        assert phone.sign_out()
        assert phone.deals == {"spider1-1"} and f",{deal}," not in str(phone.storage.items)
    phone.sign_in("Ada", bring=False)
    assert phone.deals == {"spider1-2"} and len(Caller(service).sign_in("Bob").games()) == 1


def test_games_brought_into_one_account_are_not_there_for_the_next(phone):
    phone.sitting.choose("send_results", "on")
    phone.win(1100), phone.deliver()
    phone.sign_up("Ada"), phone.sign_out(), phone.sign_up("Bob")
    assert not phone.deals and phone.standings().own_score is None
    phone.sign_out(), phone.sign_in("Ada")
    assert (phone.streak, phone.standings().own_score, phone.standings().players) == (1, 1100, 1)


def test_the_device_keeps_its_look_after_signing_out_but_not_the_consent_to_send(phone):
    phone.sitting.choose("contrast", "on"), phone.sitting.choose("send_results", "on")
    phone.sign_up(), phone.sign_out()
    assert (phone.sitting.settings["contrast"], phone.sitting.settings["send_results"]) == ("on", "ask")


def test_signing_up_does_not_wash_out_a_look_at_hidden_cards(phone):
    phone.sitting.peek_at(daily_deal(phone.sitting.today))
    phone.sign_up(), phone.win()
    assert ASSISTED in phone.sitting.record.marks


def test_signing_out_in_an_outage_keeps_unsent_games_for_their_owner_alone(service, phone):
    phone.sign_up("Ada")
    phone.network = down
    phone.play(deal="spider1-1")
    with pytest.raises(Trouble, match="cannot be reached"):
        phone.sign_out(everywhere=True)
    assert phone.sign_out() is False and not phone.deals
    phone.network = working
    phone.sign_up("Bob")
    assert not phone.deals
    phone.sign_out(), phone.sign_in("Ada")
    assert phone.deals == {"spider1-1"} and len(service.rows(tables.games)) == 1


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


def test_a_device_signed_out_from_elsewhere_says_so_once_and_loses_nothing(phone, laptop):
    phone.sign_up(), laptop.sign_in()
    laptop.sign_out(everywhere=True)
    game = phone.play(deal="spider1-1")
    phone.deliver(), phone.deliver()
    assert phone.news == [LAPSED] and phone.sitting.record == game
    phone.sign_in(), laptop.sign_in()
    assert laptop.sitting.record == game


def test_recovering_signs_in_with_a_new_password_and_a_new_code(phone, laptop):
    phone.play(deal="spider1-1")
    code = phone.sign_up()
    next_code = laptop.do(laptop.account.recover("Ada", code, "another long password", bring=False))
    assert next_code not in ("", code) and laptop.deals == {"spider1-1"}
    assert not any(secret in str(laptop.storage.items) for secret in (next_code, "another long password"))


def test_a_refusal_changes_nothing_on_the_device(phone):
    phone.play()
    before = dict(phone.storage.items)
    with pytest.raises(Trouble, match="name or the password"):
        phone.sign_in("Nobody")
    assert phone.storage.items == before


def test_signing_up_with_full_storage_leaves_the_saved_games_where_they_are(phone):
    phone.play(deal="spider1-1")
    phone.storage.room = 0
    phone.sign_up()
    phone.reload()
    assert phone.deals == {"spider1-1"}


def test_a_history_moves_into_an_account_with_little_room_to_spare_and_newer_lines_come_too(phone):
    phone.store.absorb([record("D U " * 100) for _ in range(300)])
    phone.saves.set("history:A", phone.saves.get("history:A") + "\n2,from a newer version")
    phone.storage.room = 1.15 * phone.storage.used
    phone.sign_up()
    phone.reload()
    assert phone.courier.signed_in and len(phone.store.records()) == 300
    assert "2,from a newer version" in phone.saves.get(f"{phone.store.prefix}history:A")


def test_a_browser_killed_at_any_write_of_a_sign_in_loses_no_game(service, phone):
    Caller(service).sign_up()
    phone.win(), phone.play(deal="spider1-1"), phone.play(deal="spider1-2")
    games = phone.store.records()
    phone.storage.states.clear()
    phone.sign_in()
    assert len(phone.storage.states) > 5 and phone.store.records() == games
    for items in phone.storage.states:
        killed = Device(service, Storage(items))
        assert merge(killed.store.records() + Store(killed.saves).records()) == games


def test_the_download_has_the_latest_move(phone):
    phone.sign_up()
    game = phone.play(deal="spider1-1")
    assert parse_backup(phone.do(phone.account.download())).records == [game]


@pytest.mark.parametrize("keep", [True, False])
def test_deleting_the_account_can_leave_the_games_here_but_never_sends_them_again(service, phone, keep):
    phone.sitting.choose("send_results", "on")
    phone.win()
    phone.sign_up()
    phone.do(phone.account.delete(PASSWORD, keep=keep))
    phone.deliver()
    assert phone.streak == keep and not phone.courier.session
    assert not service.rows(tables.results) and not any("@" in key for key in phone.storage.items)
