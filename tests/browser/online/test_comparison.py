"""Today's comparison, in the page."""

import re
import time

from playwright.sync_api import expect

from spider.rules.days import DAY_MS, day_at
from spider.server import tables
from tests.browser.player import PHONE
from tests.server.callers import Caller
from tests.server.service import NOON, spider_serve
from tests.server.wins import top_score


def test_three_players_finish_the_daily_deal_and_see_their_true_places(visit, tmp_path):
    now = time.time_ns() // 1_000_000
    top = top_score(day_at(now))
    with spider_serve("--database", tmp_path / "service.sqlite3") as command:
        first, second, third = (visit(command.url, now, **options) for options in ({}, PHONE, {}))
        second.finish_daily(top - 20).sees("Compare with everyone else?")
        assert not second.calls
        second.press("Send my result").sees("The only player so far")
        third.finish_daily(top - 45).press("Send my result").sees("2nd of 2 players")
        first.sign_up("<b>Ada</b>", listed=True)
        first.finish_daily(top, by_hand=12).press("Send my result").sees("1st of 3 players")
        expect(first.dialog.get_by_role("img")).to_have_accessible_name(re.compile("1 player, with you.$"))

        second.press("Best scores").sees("2nd of 3 players")
        assert second.best_scores() == [
            ("1", "<b>Ada</b>", str(top)),
            ("2", "You", str(top - 20)),
            ("3", "Anonymous", str(top - 45)),
        ]
        third.press("Close", "Daily Deal").sees("3rd of 3 players")


def test_no_thanks_is_remembered_and_can_be_changed(service, visit):
    player = visit().finish_daily(1100).press("No thanks").sees("No result is sent.")
    player.set_clock(NOON + DAY_MS)
    service.now += DAY_MS
    player.reload().finish_daily(1090)
    expect(player.button("Send my result")).to_have_count(0)
    player.press("Close", "Daily Deal")
    assert not player.calls
    player.press("Best scores").sees("No ranked results so far").sees("Sending your results is off.")
    player.press("Close").choose(send_results=True).press("Daily Deal").sees("The only player so far")
    assert [row.score for row in service.rows(tables.results)] == [1100, 1090]


def test_play_is_untouched_by_a_service_that_is_slow_down_or_absurd(service, visit):
    player, held = visit().choose(send_results=True), []
    player.page.route("**/api/**", lambda route: held.append(route))
    player.finish_daily(1100).sees("Asking the service…").press("Play another").play("D").has_deals_left(4)

    portal = {"body": "<h1>Welcome to the hotel</h1>", "headers": {"Access-Control-Allow-Origin": "*"}}
    player.page.route("**/api/**", lambda route: route.fulfill(**portal))
    held[-1].fulfill(**portal)
    player.press("Daily Deal").sees("makes no sense").sees("Your result is saved")

    service.stop()
    player.page.unroute("**/api/**")
    player.reload().play("D").has_deals_left(3).press("Daily Deal").sees("cannot be reached")
    service.start()
    player.page.evaluate("dispatchEvent(new Event('online'))")
    player.sees("The only player so far")
    assert len(service.rows(tables.results)) == 1


def test_the_best_games_can_be_watched_once_the_day_has_closed(service, visit):
    Caller(service).finish(1100)
    player = visit(now=NOON + 3 * DAY_MS)
    service.now += 2 * DAY_MS
    player.press("Daily Deal", "Calendar", "Best scores").sees("has not begun by the service")
    player.press("Earlier day", "Earlier day", "Earlier day").sees("once the day closes")
    expect(player.button("Watch")).to_have_count(0)
    service.now += DAY_MS
    player.press("Later day", "Earlier day", "Watch")
    expect(player.page.locator("#watchbar")).to_be_visible()
