"""The checkers follow a route's code, but not its name."""

import re

from spider.builder.paths import PACKAGE, WEB
from spider.ui.input.keys import Keys
from spider.ui.screens import SCREENS


def test_every_control_names_a_route_and_every_route_has_a_control(arrive):
    ui = arrive(service="https://example.org/").app.ui
    groups = "|".join({route.partition(".")[0] for route in ui.routes})
    text = "".join(path.read_text() for path in [*WEB.rglob("*.html"), *(PACKAGE / "ui").rglob("*.py")])
    named = set(re.findall(rf'"((?:{groups})\.[a-z_.]+)"(?!:)', text)) | set(
        re.findall(r'data-action="([a-z_.]+)"', text)
    )
    assert named - {"data.read"} == set(ui.routes)  # a file comes as an event of its own


def test_no_two_screens_answer_one_route(arrive):
    app = arrive().app
    routes = [route for source in [*app.screens, Keys(app.ui, [])] for route in source.routes()]
    assert (len(app.screens), sorted(routes)) == (len(SCREENS), sorted(app.ui.routes))


def test_a_move_and_a_reload(arrive):
    player = arrive("#deal=spider2-7").press("Deal, 5 left").drag(8, 1, 10)
    assert player.status.startswith("7 of spades to column 10.")
    assert player.reload().columns == player.columns
    assert "Played0" in player.press("Statistics").dialog
