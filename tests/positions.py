"""Games and positions that several tests start from."""

from spider.rules.notation import parse_actions, write_actions
from tests.rules.games import PERFECT, WINS, after

SHORT = "spiderette1-1"
# Column 3 has 25 cards face up.
LONG = (
    "spider4-148",
    "1-3:1 2-3:1 10-3:1 6-3:1 9-3:1 6-3:1 5-3:1 D 6-3:1 8-3:1 9-3:1 7-3:1 10-3:1 1-3:1 2-3:1 5-3:1 "
    "D D 5-3:1 D 8-3:1 5-3:1 2-3:1 D",
)
STUCK = ("spider4-303", "10-3:1 D 10-3:1 D 2-3:1 D D D")
DEAD_END = ("spiderette2-2", "D D D D")  # cards still move, to no purpose
LOST = (SHORT, "D D D D")
# Its top cards are 6 7 Q 7 K 7 K Q K K.
EASY = PERFECT["deal"]

HIDE_TAB = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def line(deal, start=None, stop=None):
    """Part of a deal's known win."""
    return " ".join((PERFECT["moves"] if deal == EASY else WINS[deal]).split()[start:stop])


def first(deal, is_wanted):
    """The start of a deal's known win, up to the first position that is wanted."""
    positions = after(deal, line(deal)).positions
    return line(deal, stop=next(at for at, position in enumerate(positions) if is_wanted(position)))


def link(deal_id, moves=""):
    return f"#deal={deal_id}" + (f"&moves={write_actions(parse_actions(moves), ',')}" if moves else "")
