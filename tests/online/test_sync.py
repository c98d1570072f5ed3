"""History, streak, settings and games under way follow the player."""

import math
import random

import pytest

from spider.online.courier import FORKED
from spider.online.outbox import Outbox
from spider.online.protocol import MOST_LINES, PAGE_GAMES
from spider.rules.days import DAY_MS
from spider.server import tables
from spider.server.limits import Limits
from tests.online.device import Device, down, losing_replies, working
from tests.server.callers import Caller, record


@pytest.fixture
def both(phone, laptop):
    phone.sign_up(), laptop.sign_in()


def test_what_was_played_before_signing_up_follows_the_player(service, phone, laptop):
    phone.win()
    service.now += DAY_MS
    phone.win()
    half_played = phone.play("D D", "spider2-7")
    phone.sitting.choose("table", "wine")
    phone.sign_up(), laptop.sign_in()
    for device in (phone, laptop):
        assert (device.streak, device.sitting.record, device.sitting.settings["table"]) == (2, half_played, "wine")


def test_only_changes_travel_and_moves_travel_together(phone, laptop, both):
    phone.play(deal="spider1-1"), phone.play(deal="spider1-2")
    phone.ring()
    laptop.deliver(), phone.games_sent()
    phone.play()
    latest = phone.play()
    assert phone.ring() == 5000 and phone.games_sent() == [latest.write()]
    laptop.deliver(), laptop.deliver(), phone.deliver()
    assert laptop.sitting.record == latest
    assert all(len(request.body) < 30 for request in phone.requests + laptop.requests[-2:])
    assert not laptop.games_sent()


def test_a_page_that_is_hidden_sends_at_once_if_it_has_anything_to_send(phone, both):
    phone.courier.leaving()
    assert not phone.out
    latest = phone.play(deal="spider1-1")
    phone.courier.leaving()
    assert phone.games_sent() == [latest.write()]


def test_a_game_that_went_two_ways_keeps_both_lines_and_says_so(phone, laptop, both):
    phone.play("D", "spider1-1")
    phone.deliver(), laptop.deliver()
    lines = [phone.play("D D"), laptop.play("U")]
    phone.deliver(), laptop.deliver(), phone.deliver()
    for device in (phone, laptop):
        assert sorted(device.store.records()) == sorted(lines) and device.sitting.record == lines[1]
        assert device.news == [FORKED]


def test_a_fork_is_told_once(phone, laptop, both):
    phone.play("D", "spider1-1")
    phone.deliver(), laptop.deliver()
    phone.play("D D"), laptop.play("U")
    for _ in range(3):
        phone.deliver(), laptop.deliver(), laptop.play("D")
    assert phone.news == laptop.news == [FORKED]


def test_a_move_made_while_a_request_is_out_is_not_forgotten(phone, laptop, both):
    phone.play(deal="spider1-1")
    phone.courier.deliver()
    latest = phone.play()
    phone.settle(), phone.ring(), laptop.deliver()
    assert phone.sitting.record == laptop.sitting.record == latest


@pytest.mark.parametrize("seed", range(5))
def test_devices_on_bad_networks_converge_and_lose_no_line(service, seed):
    chance, devices, played = random.Random(seed), [Device(service) for _ in range(3)], []
    devices[0].sign_up(), devices[1].sign_in(), devices[2].sign_in()
    for _ in range(120):
        device, roll = chance.choice(devices), chance.random()
        device.network = chance.choice([working, working, down, losing_replies])
        if roll < 0.1:
            played.append(device.play("D U", f"spider1-{chance.randint(1, 9)}"))
        elif roll < 0.4:
            played.append(device.play(chance.choice(["D U", "D D U U"])))
        elif roll < 0.5:
            device.sitting.choose("table", chance.choice(["wine", "sky", "slate"]))
        elif roll < 0.55:
            device.reload()
        elif device.out:
            device.answer()
        else:
            device.courier.deliver()
    for device in devices * 2:
        device.network = working
        assert not device.deliver()
    history = devices[0].store.records()
    assert all((d.store.records(), d.store.settings()) == (history, devices[0].store.settings()) for d in devices)
    assert all(any(kept.id == line.id and kept.log.startswith(line.log) for kept in history) for line in played)


def test_a_long_history_travels_in_pages(phone, laptop):
    phone.store.absorb([record() for _ in range(2 * PAGE_GAMES + 1)] + [record("D U " * 20_000) for _ in range(3)])
    phone.sign_up(), laptop.sign_in()
    assert len(laptop.store.records()) == 2 * PAGE_GAMES + 4 and laptop.store.records() == phone.store.records()


def test_a_full_account_is_reported_and_still_receives_games_and_sends_results(service, phone, laptop, both):
    service.configure(limits=Limits(account_games=1))
    laptop.play(deal="spider1-1"), laptop.deliver()
    phone.sitting.choose("send_results", "on")
    phone.win(1100)
    assert phone.deliver().code == "account_full"
    assert phone.deals == {"spider1-1", "daily-2027-01-10"} and phone.standings().own_score == 1100


def test_one_game_that_is_too_large_holds_up_no_other(phone, laptop, both):
    game = record().id
    phone.store.absorb([record("D U " * n + "D D", game) for n in range(MOST_LINES + 1)])
    phone.play(deal="spider1-1")
    assert phone.deliver().code == "too_large"
    laptop.deliver()
    assert laptop.deals == {"spider1-1"} and Outbox(phone.store).ids() == [game]


def test_a_line_with_impossible_moves_does_not_displace_a_game(service, phone):
    game = phone.play(deal="spider1-7")
    phone.sign_up()
    Caller(service).sign_in().sync(record("D 1-2:13", game.id, game.touched + 1))
    phone.deliver()
    assert phone.store.records() == [game] == [phone.sitting.record]


def test_a_service_restored_from_a_backup_is_filled_again(service, phone, laptop):
    phone.sign_up()
    (backed_up,) = service.rows(tables.accounts)
    phone.play(deal="spider1-1"), phone.deliver()
    with service.database.writing() as connection:
        connection.execute(tables.games.delete())
        connection.execute(tables.accounts.update().values(backed_up._asdict()))
    assert not phone.deliver()
    laptop.sign_in()
    assert laptop.deals == {"spider1-1"}


def test_what_arrives_while_storage_is_full_is_fetched_again(phone, laptop, both):
    phone.play(deal="spider1-1"), phone.deliver()
    laptop.storage.room = 0
    laptop.deliver()
    laptop.storage.room = math.inf
    laptop.reload(), laptop.deliver()
    assert laptop.deals == {"spider1-1"}
