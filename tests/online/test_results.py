"""Sending Daily Deal results: with consent, through outages, exactly once."""

import pytest

from spider.online import results
from spider.online.comparison import rank
from spider.online.refusals import UNREACHABLE
from spider.rules.days import DAY_MS
from spider.rules.deals import daily_deal
from spider.server import tables
from spider.server.limits import Allowance, Limits
from tests.online.device import Device, down, losing_replies, working
from tests.server.wins import DAY, winning_actions


@pytest.fixture
def player(phone):
    phone.choose("send_results", "on")
    return phone


def scores(service):
    return [row.score for row in service.rows(tables.results)]


def test_nothing_is_sent_and_no_id_is_made_until_the_player_agrees(service, phone):
    phone.win(1100)
    for answer in ("ask", "off"):
        phone.choose("send_results", answer)
        phone.deliver()
    assert not phone.requests and "spider-solitaire:device" not in phone.storage.items
    phone.standings()
    assert [(request.headers, request.path) for request in phone.requests] == [({}, "api/v1/days/2027-01-10")]
    phone.choose("send_results", "on")
    phone.deliver()
    assert scores(service) == [1100]


def test_three_players_see_their_true_places(service):
    players = {score: Device(service) for score in (1090, 1100, 1080)}
    for score, player in players.items():
        player.choose("send_results", "on")
        player.win(score)
        player.deliver()
    found = [rank(player.standings()).place for player in players.values()]
    assert found == [2, 1, 3]


def test_practice_and_past_deals_are_never_sent(player):
    player.win(1000), player.win(1100), player.win(day=DAY - 1)
    player.deliver(), player.deliver()
    assert len(player.requests) == 1 and player.standings().own_score == 1000


def test_an_assisted_win_is_sent_as_such(player):
    player.game.games.peek_at(daily_deal(DAY))
    player.win(1100)
    player.deliver()
    standings = player.standings()
    assert (standings.own_score, standings.ranked, standings.players) == (1100, False, 0)


def test_a_game_that_crosses_midnight_counts_for_its_own_day(service, player):
    player.game.games.open_deal(daily_deal(DAY))
    player.game.games.act(*winning_actions(1100)[:-1])
    service.now += DAY_MS
    player.game.games.act(*winning_actions(1100)[-1:])
    player.deliver()
    assert player.standings(DAY).own_score == 1100


def test_a_result_waits_through_an_outage_a_lost_reply_and_a_reload_and_counts_once(service, player):
    player.win(1100)
    player.network = down
    assert player.deliver().reason == UNREACHABLE
    assert [player.ring() // 1000 for _ in range(8)] == [5, 10, 20, 40, 80, 160, 300, 300]
    player.network = losing_replies
    player.ring()
    player.reload()
    player.network = working
    assert list(results.waiting(player.store, DAY)) == [DAY]
    assert not player.deliver() and not results.waiting(player.store, DAY)
    assert scores(service) == [1100] and not player.timers


def test_a_result_whose_day_closes_while_it_is_queued_gives_way_to_the_next(service, player):
    player.win(1100)
    player.network = down
    player.deliver()
    service.now += 3 * DAY_MS
    player.network = working
    player.win(1000)
    assert not player.deliver()
    assert results.settled(player.store) == {DAY: "day_closed", DAY + 3: results.COUNTED}


def test_a_win_on_a_fast_clock_waits_for_its_day(service, player):
    player.clock_error = DAY_MS
    player.win(1100)
    assert not player.deliver() and not scores(service)
    service.now += DAY_MS
    player.ring()
    assert scores(service) == [1100]


def test_a_service_that_asks_for_quiet_gets_it(service, player):
    service.configure(limits=Limits(requests=Allowance(1, 60)))
    player.win(1100)
    player.standings()
    assert player.deliver().error == "too_often"
    player.deliver()
    assert len(player.requests) == 2
    assert player.ring() == 60_000 and scores(service) == [1100]


def test_an_account_that_won_on_two_devices_counts_the_earlier_win(service, player, laptop):
    player.sign_up(), laptop.sign_in()
    laptop.win(1000), player.win(1100)
    laptop.deliver(), player.deliver()
    assert scores(service) == [1000] and player.standings().own_score == 1000


def test_a_later_win_that_arrives_first_stays_ranked_and_both_devices_are_told_which(service, player, laptop):
    player.sign_up(), laptop.sign_in()
    earlier, later = laptop.win(1000), player.win(1100)
    player.deliver(), laptop.deliver(), player.deliver()
    for device in (player, laptop):
        standings = device.standings()
        assert (standings.players, standings.own_score, standings.own_game) == (1, 1100, later.id)
        assert results.counting_wins(device.store) == {DAY: earlier}
