"""What the service ranks after a Restart, and what it does with a day's games in more suits."""

from spider.controller.commands import OpenDaily, Restart, UndoAll
from spider.rules.deals import daily_deal
from spider.solver import finish, solve
from tests.server.wins import DAY, winning_actions


def test_the_service_ranks_a_restarted_day_with_the_price_of_the_restart(phone):
    phone.choose("send_results", "on")
    phone.game.do(OpenDaily())
    phone.play("D D D")
    phone.game.do(Restart())
    phone.game.do(UndoAll(497))
    phone.game.games.act(*winning_actions(1100))
    phone.deliver()
    standings = phone.standings()
    assert (phone.record.score, standings.own_score, standings.ranked) == (1097, 1097, True)


def test_a_win_in_two_suits_is_not_sent(phone):
    phone.choose("send_results", "on")
    phone.game.do(OpenDaily(suits=2))
    phone.game.games.act(*finish(solve(daily_deal(DAY, 2).opening())).plays)
    phone.deliver()
    assert phone.record.is_win and not phone.requests
