"""docs/api.md against the service."""

import json
import re
from pathlib import Path

from spider.server.refusal import STATUSES
from spider.server.refusals import CODES
from tests.server.callers import Caller, accepted

API = (Path(__file__).parents[2] / "docs" / "api.md").read_text()


def test_every_route_and_refusal_is_listed_and_no_other(front):
    paths = accepted(front.http.get("openapi.json"))["paths"]
    routes = {f"{method.upper()} {path[8:].format(day='DAY', id='ID')}" for path in paths for method in paths[path]}
    assert set(re.findall(r"`((?:GET|POST) \w[^`]*)`", API)) == routes
    rows = re.findall(r"(?m)^\| (\d{3}) \|([^|]*)", API)
    assert {code: int(status) for status, codes in rows for code in re.findall(r"\w+", codes)} == STATUSES
    rows = re.findall(r"(?m)^\| \d{3} \| `(\w+)` \|([^|]*)", API)
    assert {(error, reason) for error, reasons in rows for reason in re.findall(r"`(\w+)`", reasons)} == {
        *CODES.values()
    }


def test_the_examples_are_real_answers(front):
    receipt, standings, refusal = map(json.loads, re.findall(r"(?s)```json(.*?)```", API))
    Caller(front).sign_up("Ada", listed=True).finish(1150)
    player = Caller(front)
    assert accepted(player.finish(1100, game=receipt["game"])) == receipt
    assert player.standings() == standings
    guesses = [player.post("sign-in", name="Ada", password="a guess") for _ in range(11)]
    assert guesses[-1].json() == refusal
