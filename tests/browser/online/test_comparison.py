"""Today's comparison, on the site that `spider serve` builds."""

import re
import time

from playwright.sync_api import expect

from spider.rules.days import day_at
from tests.browser.player import PHONE
from tests.server.callers import Caller
from tests.server.service import spider_serve
from tests.server.wins import top_score


def test_a_player_finishes_the_daily_deal_and_sees_their_true_place(visit, tmp_path):
    now = time.time_ns() // 1_000_000
    top = top_score(today := day_at(now))
    with spider_serve("--database", tmp_path / "service.sqlite3") as command:
        player = visit(command.url, now, **PHONE).finish_daily(top - 20).sees("Compare your score with other players?")
        assert not player.calls and all(url.startswith((command.url, "blob:", "data:")) for url in player.requests)
        player.press("Send my result").sees("The only player so far")
        Caller(command).finish(top - 45, today), Caller(command).sign_up("<b>Ada</b>", listed=True).finish(top, today)
        player.press("Best scores").sees("2nd of 3 players")
        expect(player.dialog.get_by_role("img")).to_have_accessible_name(re.compile("1 player, including you."))
        assert player.best_scores() == [
            ("1", "@<b>Ada</b>", str(top)),
            ("2", "You", str(top - 20)),
            ("3", "Anonymous", str(top - 45)),
        ]
