"""The service's worst requests: what a refusal costs, and how long a heavy request makes another wait."""

import json
import random
import re
import threading
import time
from functools import partial
from pathlib import Path

from spider.history.record import new_id
from spider.online.protocol import BODY_BYTES, MOST_RESULT_ACTIONS, PAGE_GAMES, PAGE_ITEMS, PAGE_LINES
from spider.rules.cards import code
from spider.rules.days import date_of, day_at
from spider.rules.notation import parse_deal
from spider.server.limits import MEGABYTE, Limits
from tests.bench.figures import Figure, ratio
from tests.server.callers import Caller, accepted, record
from tests.server.service import spider_serve

# Guards: a refusal against a sign-in, its memory against the largest body, and a wait against what causes it.
MOST_REFUSAL_TIME, MOST_REFUSAL_MEMORY, MOST_WAIT = 2.2, 25, 0.15
SIGN_INS = 10
PASSWORD = "the benchmark's password"


def figures(name, database):
    with spider_serve("--no-site", "--workers", 1, SPIDER_DATABASE=database) as command:
        yield from _refusals(name, command)
        yield from _waits(name, command)


def _filled(item, size):
    return b"[" + b",".join([item] * ((size - 100) // (len(item) + 1))) + b"]"


def _bodies(size):
    for item in (b"1", b"1.5", b'"ab"', b"[]", b"{}", b"[" * 50 + b"]" * 50, b"9" * 4000):
        yield b'{"cursor":0,"games":%s}' % _filled(item, size)
    yield b"{%s}" % b",".join(b'"%x":1' % n for n in range(size // 11))
    yield json.dumps(dict.fromkeys(("name", "password", "settings"), "\ufdfa" * (size // 20))).encode()
    for moves in ("D U " * (MOST_RESULT_ACTIONS // 2), "D U " * (size // 5), "- " * 50_000):
        yield json.dumps({"game": new_id(), "moves": moves}).encode()


def _damaged_syncs():
    """Sound lines that are slow to check, and then a damaged one."""
    pack = [code(face) for face in parse_deal("spider4-1").variant.pack()]
    spelled = [
        record()._replace(deal_id="spider4-x" + "".join(random.sample(pack, 104))) for _ in range(PAGE_GAMES - 1)
    ]
    numbers = [record("D U " * 150)._replace(bookmarks=tuple(range(300))) for _ in range(PAGE_GAMES - 1)]
    plain = [game for _ in spelled for game in [record()] * (PAGE_LINES // PAGE_GAMES)]
    # Past what one request may hold, and just within it.
    for games in (spelled * 7, spelled[:105], plain, numbers, numbers[:240]):
        yield json.dumps({"cursor": 0, "games": [*(game.write() for game in games), "damaged"]}).encode()
    items = [f"1,friend,{number}{'x' * 1900}" for number in range(PAGE_ITEMS - 1)]
    yield json.dumps({"cursor": 0, "items": [*items, "damaged"]}).encode()


def _megabytes(pid, field):
    return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1000


def _refusals(name, command):
    ada, pid = Caller(command).sign_up(password=PASSWORD), command.process.pid
    day = date_of(day_at(time.time_ns() // 1_000_000))
    paths = accepted(command.http.get("openapi.json"))["paths"]
    routes = [path[8:].format(day=day) for path in paths if "post" in paths[path] and "sign-out" not in path]
    slowest, largest = (0.0, ""), (0.0, "")
    for route in routes:
        size = BODY_BYTES if route.endswith(("sync", "results")) else Limits().form_bytes
        for body in [*_bodies(size), *(_damaged_syncs() if route.endswith("sync") else ())]:
            times, headers = [], {**ada.headers, "Content-Type": "application/json"}
            Path(f"/proc/{pid}/clear_refs").write_text("5")  # resets the peak
            before = _megabytes(pid, "VmRSS")
            for _ in range(2):
                began = _processor_ms(pid)
                response = command.http.post(route, content=body, headers=headers)
                times.append(_processor_ms(pid) - began)
                assert response.is_client_error and response.status_code not in (401, 429), response.text
            what = f"{route} {body[:40].decode()}"
            slowest, largest = max(slowest, (max(times), what)), max(largest, (_megabytes(pid, "VmHWM") - before, what))
    began = _processor_ms(pid)
    for _ in range(SIGN_INS):
        ada.sign_in(password=PASSWORD)
    sign_in = (_processor_ms(pid) - began) / SIGN_INS
    (milliseconds, slow_one), (megabytes, large_one) = slowest, largest
    detail = f"{milliseconds:.0f} ms against {sign_in:.0f} ms: {slow_one}"
    yield Figure(f"{name}: the slowest refusal, to a sign-in", milliseconds / sign_in, MOST_REFUSAL_TIME, "×", detail)
    bodies, detail = megabytes * MEGABYTE / BODY_BYTES, f"{megabytes:.0f} MB: {large_one}"
    yield Figure(f"{name}: the largest refusal, to the largest body", bodies, MOST_REFUSAL_MEMORY, "×", detail)


def _processor_ms(pid):
    return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e6


def _waits(name, command):
    heavy, light = (Caller(command).sign_up(who, PASSWORD) for who in ("Heavy", "Light"))
    forked = [new_id() for _ in range(252)]
    lines = [record("D U " * n + "D D") for n in range(49)]
    for game in forked:
        accepted(heavy.sync(*(line._replace(id=game) for line in lines), cursor=forked.index(game)))
    long, count = record("D U " * 120), len(forked)
    while count < 55_000:
        page = [long._replace(id=new_id()) for _ in range(PAGE_GAMES)]
        count = accepted(heavy.sync(*page, cursor=count))["cursor"]
    for what, request in {
        "a sync of 252 games of 49 lines": partial(heavy.sync, *(record("D U U", game) for game in forked)),
        "a full account's download": partial(heavy.get, "account/download"),
        "a full account's deletion": partial(heavy.post, "account/delete", password=PASSWORD),
    }.items():
        responses, waits = [], []
        thread = threading.Thread(target=lambda request=request, to=responses: to.append(request()))
        started = time.perf_counter()
        thread.start()
        while thread.is_alive():
            began = time.perf_counter()
            accepted(light.post("account/listing", listed=len(waits) % 2 == 0))
            waits.append(1000 * (time.perf_counter() - began))
            time.sleep(0.02)
        whole = 1000 * (time.perf_counter() - started)
        assert responses[0].is_success, responses[0].text
        yield ratio(f"{name}: a write beside {what}", max(waits), whole, MOST_WAIT)
