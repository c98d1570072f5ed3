"""History, streak, settings and games under way follow the player."""

import json
import math
import random

import pytest

from spider.history.settings import Settings
from spider.online.outbox import Outbox
from spider.online.protocol import MOST_LINES, PAGE_GAMES
from spider.online.sync import HOLD_MS, NO_ROOM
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
    phone.choose("table", "wine")
    phone.sign_up(), laptop.sign_in()
    for device in (phone, laptop):
        assert (device.streak, device.record, device.game.settings["table"]) == (2, half_played, "wine")


def test_only_changes_travel_and_moves_travel_together(phone, laptop, both):
    phone.play(deal="spider1-1"), phone.play(deal="spider1-2")
    phone.ring()
    laptop.deliver(), phone.games_sent()
    phone.play()
    latest = phone.play()
    assert phone.ring() == 5000 and phone.games_sent() == [latest.write()]
    laptop.deliver(), laptop.deliver(), phone.deliver()
    assert laptop.record == latest
    assert all(len(request.body) < 40 for request in phone.requests + laptop.requests[-2:])
    assert not laptop.games_sent()


def test_a_page_that_is_hidden_sends_at_once_if_it_has_anything_to_send(phone, both):
    phone.account.player.set_visible(False)
    assert not phone.out
    latest = phone.play(deal="spider1-1")
    phone.account.player.set_visible(False)
    assert phone.games_sent() == [latest.write()]


def test_a_game_that_went_two_ways_keeps_both_lines_and_says_so(phone, laptop, both):
    phone.play("D", "spider1-1")
    phone.deliver(), laptop.deliver()
    lines = [phone.play("D D"), laptop.play("U")]
    phone.deliver(), laptop.deliver(), phone.deliver()
    for device in (phone, laptop):
        assert sorted(device.store.records()) == sorted(lines) and device.record == lines[1]
        assert device.news == ["forked"]


def test_a_fork_is_told_once(phone, laptop, both):
    phone.play("D", "spider1-1")
    phone.deliver(), laptop.deliver()
    phone.play("D D"), laptop.play("U")
    for _ in range(3):
        phone.deliver(), laptop.deliver(), laptop.play("D")
    assert phone.news == laptop.news == ["forked"]


def test_a_move_made_while_a_request_is_out_is_not_forgotten(phone, laptop, both):
    phone.play(deal="spider1-1")
    phone.account.player.deliver()
    latest = phone.play()
    phone.settle(), phone.ring(), laptop.deliver()
    assert phone.record == laptop.record == latest


@pytest.mark.parametrize("seed", range(3))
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
            device.choose("table", chance.choice(["wine", "sky", "slate"]))
        elif roll < 0.55:
            device.reload()
        elif device.out:
            device.answer()
        else:
            device.account.player.deliver()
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
    phone.choose("send_results", "on")
    phone.win(1100)
    assert phone.deliver().error == "account_full"
    assert phone.deals == {"spider1-1", "daily-2027-01-10"} and phone.standings().own_score == 1100


def test_one_game_that_is_too_large_holds_up_no_other(phone, laptop, both):
    game = record().id
    phone.store.absorb([record("D U " * n + "D D", game) for n in range(MOST_LINES + 1)])
    phone.play(deal="spider1-1")
    assert phone.deliver().error == "too_large"
    laptop.deliver()
    assert laptop.deals == {"spider1-1"} and Outbox(phone.store).ids() == [game]


def test_what_the_service_refuses_holds_up_nothing_and_is_offered_again_later(service, phone, laptop, both):
    forked = record().id
    lines = [record("D U " * n + "D D", forked) for n in range(MOST_LINES + 1)]
    Caller(service).sign_in().sync(*lines[1:], settings=Settings({"a": (1, "x" * 15_000)}).write())
    phone.store.absorb([*(record() for _ in range(20)), lines[0]])
    phone.store.save_settings(Settings({"b": (1, "x" * 4_990)}))
    assert phone.deliver().error == "too_large" and Outbox(phone.store).ids() == [forked]
    phone.games_sent()
    latest = phone.play(deal="spider1-1")
    assert phone.ring() == 5000 and not laptop.deliver() and laptop.record == latest and len(laptop.deals) == 2


def test_a_refused_game_is_left_alone_for_a_while(service, phone, both):
    service.configure(limits=Limits(account_games=0))
    game = phone.play(deal="spider1-1")
    phone.deliver(), phone.deliver()
    assert phone.games_sent() == [game.write()]
    service.configure()
    service.now += HOLD_MS
    assert not phone.deliver() and phone.games_sent() == [game.write()]


def test_a_line_from_a_later_version_holds_up_no_other(phone, laptop, both):
    game = phone.play(deal="spider1-1")
    phone.deliver()

    def from_the_future(request, ask):
        answer = json.loads(ask()[1])
        return 200, json.dumps({**answer, "games": ["9,newer", *answer["games"]], "settings": '{"version":2}'})

    laptop.network = from_the_future
    assert not laptop.deliver() and laptop.record == game


def test_a_device_that_was_three_years_ahead_is_afterwards_as_good_as_any(service, phone, laptop, both):
    phone.choose("send_results", "on")
    phone.clock_error = 1096 * DAY_MS
    phone.win(), phone.play(deal="spider1-1"), phone.choose("table", "wine")
    assert not phone.deliver()
    phone.clock_error = 0
    for one, other, deal, table in ((laptop, phone, "spider1-2", "sky"), (phone, laptop, "spider1-3", "slate")):
        assert not one.deliver()
        latest = one.play(deal=deal)
        one.choose("table", table)
        assert one.ring() == 5000 and not other.deliver()
        assert (other.store.current("game"), other.game.settings["table"]) == (latest, table)
    phone.requests.clear(), laptop.requests.clear()
    phone.win(1100), phone.deliver(), laptop.deliver()
    assert {request.path for request in phone.requests + laptop.requests} == {
        "api/v1/account/sync",
        "api/v1/days/2027-01-10/results",
    }
    assert laptop.standings().own_score == 1100


def test_a_history_that_does_not_fit_leaves_room_to_play_and_comes_once_it_does(service, phone, laptop):
    phone.store.absorb([record("D U " * 10, touched=1000 + n) for n in range(400)])
    phone.sign_up()
    laptop.storage.room = 200_000
    laptop.sign_in()
    assert laptop.deliver().reason == NO_ROOM and max(game.touched for game in laptop.store.records()) == 1399
    assert laptop.store.saves.saving and len(laptop.store.records()) < 400
    laptop.storage.room = math.inf
    assert not laptop.reload().deliver() and len(laptop.store.records()) == 400


def test_a_line_with_impossible_moves_does_not_displace_a_game(service, phone):
    game = phone.play(deal="spider1-7")
    phone.sign_up()
    Caller(service).sign_in().sync(record("D 1-2:13", game.id, game.touched + 1))
    phone.deliver()
    assert phone.store.records() == [game] == [phone.record]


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
