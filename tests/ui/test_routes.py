"""The checkers follow a route's code, but not its name."""

import re

from spider.builder.paths import PACKAGE, WEB
from spider.ui.routes import ROUTES


def test_every_control_names_a_route_and_every_route_has_a_control():
    groups = "|".join({route.partition(".")[0] for route in ROUTES})
    files = [*WEB.rglob("*.html"), *(path for path in (PACKAGE / "ui").rglob("*.py") if path.name != "routes.py")]
    text = "".join(path.read_text() for path in files)
    named = set(re.findall(rf'"((?:{groups})\.[a-z_.]+)"', text)) | set(re.findall(r'data-action="([a-z_.]+)"', text))
    assert named - {"data.read"} == set(ROUTES)  # a file comes as an event of its own


def test_a_move_and_a_reload(arrive):
    player = arrive("#deal=spider2-7").press("Deal, 5 left").drag(8, 1, 10)
    assert player.status.startswith("7 of spades to column 10.")
    assert player.reload().columns == player.columns
    assert "Played0" in player.press("Statistics").dialog
