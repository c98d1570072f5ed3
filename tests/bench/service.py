"""The service under load, on loopback. docs/service.md gives the method and the figures."""

import argparse
import asyncio
import json
import random
import secrets
import tempfile
import time
from collections import Counter
from contextlib import closing
from statistics import median

from spider.history import log
from spider.history.record import new_id
from spider.rules.days import date_of, day_at
from spider.server import run, tables
from spider.server.config import Config
from spider.server.credentials import digest
from spider.server.database import Database
from tests.bench import service_sync, service_worst
from tests.bench.figures import percentile_95, ratio, report
from tests.server.postgres import running_postgres
from tests.server.service import spider_serve
from tests.server.wins import top_score, winning_actions, winning_moves

PARTS = ("load", "worst", "sync")
PLAYERS = 100_000
RESULTS, SENDERS = 3000, 16
RANKINGS = 1000
LONGEST_SERIES_MS = 30_000  # on an overloaded machine a backlog would otherwise grow for minutes
# Guards, in the time that an empty request takes in the same run.
MOST_FOR_RESULT = {"SQLite": 2.8, "PostgreSQL": 1.3}
MOST_FOR_RANKING, MOST_FOR_BUSY_RANKING = 4.5, 7.5
BUSY_RATE = 100  # results a second, while rankings are timed again


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./build.sh bench service")
    parser.add_argument("--only", choices=("sqlite", "postgresql"))
    parser.add_argument("--part", choices=PARTS, help="the usual load, the worst requests, or a first sync")
    arguments = parser.parse_args(argv)
    return report(_figures(arguments.only, [arguments.part] if arguments.part else PARTS))


def _figures(only, parts):
    measures = [
        {"load": _measure, "worst": service_worst.figures, "sync": service_sync.figures}[part] for part in parts
    ]
    if only != "postgresql":
        with tempfile.TemporaryDirectory() as folder:
            for measure in measures:
                yield from measure("SQLite", f"{folder}/{measure.__module__}.sqlite3")
    if only != "sqlite":
        with running_postgres(durable=True) as postgres:
            for measure in measures:
                yield from measure("PostgreSQL", postgres.new_database())


def _measure(name, database):
    day = day_at(time.time_ns() // 1_000_000)
    devices = _fill(database, day)
    with spider_serve("--no-site", "--proxy", "127.0.0.1", SPIDER_DATABASE=database) as command:
        load = Load(command.http.base_url.port, day, devices)
        asyncio.run(load.results(200))  # every worker has started and is warm
        empty = median(asyncio.run(load.timed(lambda: _request("GET", "health"), 200, RANKINGS)))
        seconds = asyncio.run(load.results(RESULTS))
        each = 1000 * seconds / RESULTS
        yield ratio(f"{name}: a verified result, to an empty request", each, empty, MOST_FOR_RESULT[name])
        alone, busy = asyncio.run(load.rankings()), asyncio.run(load.rankings_while_busy())
        yield ratio(f"{name}: a ranking, 95th percentile, to the same", percentile_95(alone), empty, MOST_FOR_RANKING)
        yield ratio(f"{name}: that at {BUSY_RATE} results a second", percentile_95(busy), empty, MOST_FOR_BUSY_RANKING)
        assert command.http.get(f"days/{date_of(day)}").json()["players"] == PLAYERS + load.sent


def _fill(address, day):
    """Writes a day's results straight into the database. Returns the players' IDs."""
    chance, packed = random.Random(1), log.pack(winning_actions(day=day))
    devices = [secrets.token_hex(16) for _ in range(PLAYERS)]
    scores = [max(0, min(1254, round(chance.gauss(1000, 120)))) for _ in devices]
    rows = [
        {"day": day, "device_hash": digest(device), "game": new_id(), "score": score, "ranked": True, "log": packed}
        for device, score in zip(devices, scores, strict=True)
    ]
    run.prepare(Config(address))
    with closing(Database(address)) as database, database.writing() as connection:
        connection.execute(tables.results.insert().values(arrived=0), rows)
        tallies = [{"day": day, "score": score, "players": count} for score, count in Counter(scores).items()]
        connection.execute(tables.tallies.insert(), tallies)
    return devices


def _request(method, path, device="0" * 32, body=""):
    """From an address of its own, as a proxy would report it, so that the usual limits can stay on."""
    address = f"2001:db8:{random.getrandbits(16):x}:{random.getrandbits(16):x}::1"
    headers = f"Host: bench\r\nX-Forwarded-For: {address}\r\nSpider-Player: {device}\r\nContent-Type: application/json"
    return f"{method} /api/v1/{path} HTTP/1.1\r\n{headers}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()


class Load:
    """Speaks HTTP itself: a client library would take more of the two cores than the service does."""

    def __init__(self, port, day, devices):
        self.port, self.path, self.devices = port, f"days/{date_of(day)}", devices
        self.wins = [winning_moves(top_score(day) - worse, day) for worse in range(50)]
        self.sent = 0

    async def ask(self, request, status):
        """On a new connection, as each player is."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        with closing(writer):
            writer.write(request)
            head = await reader.readuntil(b"\r\n\r\n")
            body = await reader.readexactly(int(head.partition(b"content-length: ")[2].split()[0]))
        assert int(head.split()[1]) == status, body

    async def timed(self, request, status, count):
        waits = []
        while len(waits) < 2 or (len(waits) < count and sum(waits) < LONGEST_SERIES_MS):
            began = time.perf_counter()
            await self.ask(request(), status)
            waits.append(1000 * (time.perf_counter() - began))
        return waits

    async def result(self):
        body = json.dumps({"game": new_id(), "moves": random.choice(self.wins)})
        await self.ask(_request("POST", f"{self.path}/results", secrets.token_hex(16), body), 201)
        self.sent += 1

    async def results(self, count):
        """Returns the seconds that they took."""
        left, began = iter(range(count)), time.perf_counter()

        async def sender():
            for _ in left:
                await self.result()

        await asyncio.gather(*(sender() for _ in range(SENDERS)))
        return time.perf_counter() - began

    async def rankings(self):
        return await self.timed(lambda: _request("GET", self.path, random.choice(self.devices)), 200, RANKINGS)

    async def rankings_while_busy(self):
        async with asyncio.TaskGroup() as tasks:
            timing, due = tasks.create_task(self.rankings()), time.perf_counter()
            while not timing.done():
                tasks.create_task(self.result())
                due += 1 / BUSY_RATE
                await asyncio.sleep(due - time.perf_counter())
        return timing.result()
