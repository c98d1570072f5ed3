"""Random presses on everything that a player can reach."""

from pathlib import Path

from spider.history.sharing.result import Result
from tests.browser.player import after, link
from tests.positions import EASY, LONG, LOST, SHORT, line

MONKEY = Path(__file__).with_name("monkey.js").read_text()
SEED = 1
STEPS = 600
LINKS = [
    link(EASY, line(EASY, stop=-2)),
    link(SHORT, line(SHORT, stop=-1)),
    link(SHORT, line(SHORT)),
    link(*LOST),
    link(*LONG),
    "#daily",
    "#result=" + Result(after(SHORT, line(SHORT)), 60, "").write(),
]


def test_no_order_of_presses_breaks_the_game(arrive):
    player = arrive(animated=True, viewport={"width": 640, "height": 360})
    assert player.page.evaluate(MONKEY, [SEED, STEPS, LINKS]) == []
    assert player.reload().columns
