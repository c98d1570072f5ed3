"""Sending Daily Deal results: with consent, through outages, exactly once."""

import pytest

from spider.online import results
from spider.online.comparison import headline
from spider.rules.days import DAY_MS
from spider.rules.deals import daily_deal
from spider.server import tables
from spider.server.limits import Allowance, Limits
from tests.online.device import Device, down, losing_replies, working
from tests.server.wins import DAY, winning_actions


@pytest.fixture
def player(phone):
    phone.sitting.choose("send_results", "on")
    return phone


def scores(service):
    return [row.score for row in service.rows(tables.results)]


def test_nothing_is_sent_and_no_id_is_made_until_the_player_agrees(service, phone):
    phone.win(1100)
    for answer in ("ask", "off"):
        phone.sitting.choose("send_results", answer)
        phone.deliver()
    assert not phone.requests and "spider-solitaire:device" not in phone.storage.items
    phone.standings()
    assert [(request.headers, request.path) for request in phone.requests] == [({}, "api/v1/days/2027-01-10")]
    phone.sitting.choose("send_results", "on")
    phone.deliver()
    assert scores(service) == [1100]


def test_three_players_see_their_true_places(service):
    players = {score: Device(service) for score in (1090, 1100, 1080)}
    for score, player in players.items():
        player.sitting.choose("send_results", "on")
        player.win(score)
        player.deliver()
    found = [headline(player.standings()) for player in players.values()]
    assert found == ["2nd of 3 players", "1st of 3 players", "3rd of 3 players"]


def test_practice_and_past_deals_are_never_sent(player):
    player.win(1000), player.win(1100), player.win(day=DAY - 1)
    player.deliver(), player.deliver()
    assert len(player.requests) == 1 and player.standings().own_score == 1000


def test_an_assisted_win_is_sent_as_such(player):
    player.sitting.open_deal(daily_deal(DAY))
    player.sitting.peek_at(daily_deal(DAY))
    player.win(1100)
    player.deliver()
    standings = player.standings()
    assert (standings.own_score, standings.ranked, standings.players) == (1100, False, 0)


def test_a_game_that_crosses_midnight_counts_for_its_own_day(service, player):
    player.sitting.open_deal(daily_deal(DAY))
    player.sitting.act(*winning_actions(1100)[:-1])
    service.now += DAY_MS
    player.sitting.act(winning_actions(1100)[-1])
    player.deliver()
    assert player.standings(DAY).own_score == 1100


def test_a_result_waits_through_an_outage_a_lost_reply_and_a_reload_and_counts_once(service, player):
    player.win(1100)
    player.network = down
    assert player.deliver().code == "unreachable"
    assert [player.ring() // 1000 for _ in range(8)] == [5, 10, 20, 40, 80, 160, 300, 300]
    player.network = losing_replies
    player.ring()
    player.reload()
    player.network = working
    assert list(results.waiting(player.store, DAY)) == [DAY]
    assert not player.deliver() and not results.waiting(player.store, DAY)
    assert scores(service) == [1100] and not player.timers


def test_a_result_that_is_too_late_gives_way_to_the_next(service, player):
    player.win(1100)
    service.now += 3 * DAY_MS
    player.win(1000)
    assert not player.deliver()
    assert results.settled(player.store) == {DAY: "day_closed", DAY + 3: results.COUNTED}


def test_a_win_on_a_fast_clock_waits_for_its_day(service, player):
    player.clock_error = DAY_MS
    player.win(1100)
    assert player.deliver().code == "day_not_open"
    service.now += DAY_MS
    player.ring()
    assert scores(service) == [1100]


def test_a_service_that_asks_for_quiet_gets_it(service, player):
    service.configure(limits=Limits(requests=Allowance(1, 60)))
    player.win(1100)
    player.standings()
    assert player.deliver().code == "too_often"
    player.deliver()
    assert len(player.requests) == 2
    assert player.ring() == 60_000 and scores(service) == [1100]


def test_an_account_that_won_on_two_devices_counts_the_earlier_win(service, player, laptop):
    player.sign_up(), laptop.sign_in()
    laptop.win(1000), player.win(1100)
    laptop.deliver(), player.deliver()
    assert scores(service) == [1000] and player.standings().own_score == 1000
