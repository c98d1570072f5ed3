"""The real service on loopback: in a thread, with a clock that tests set, or as the `spider serve` command."""

import os
import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress

import httpx
import uvicorn
from argon2 import PasswordHasher

from spider.rules.days import DAY_MS
from spider.server import credentials, run, tables
from spider.server.app import create_app
from spider.server.config import Config
from spider.server.limits import Limits
from spider.server.password_queue import PasswordQueue
from spider.server.rates import Rate
from spider.server.refusals import TOO_MANY_RESULTS
from tests.server.wins import DAY

NOON = DAY * DAY_MS + DAY_MS // 2


class Service:
    def __init__(self, database):
        self.address = database
        credentials._hasher = PasswordHasher(1, 8, 1)  # the command, in its own process, has the real cost
        self.port = 0
        self.app = self._plain = self._server = None
        self.now = NOON
        run.prepare(Config(database))
        self.configure()
        self.start()
        self.url = f"http://127.0.0.1:{self.port}/"
        self.http = httpx.Client(base_url=f"{self.url}api/v1/", trust_env=False, timeout=60)

    @property
    def database(self):
        return self.app.state.database

    def configure(self, **options):
        """As after a restart with these options: the data stays."""
        if self.app and self.app is not self._plain:
            self.database.close()
        if self._plain and not options:
            # Making an application costs more than most tests. What it holds in memory is made anew.
            self.app, limits = self._plain, Limits()
            self.app.middleware_stack = None
            self.app.state.result_rate = Rate(TOO_MANY_RESULTS, limits.results)
            self.app.state.password_queue = PasswordQueue(limits)
            return
        self.app = create_app(Config(self.address, **options), lambda: self.now)
        self._plain = self._plain or self.app

    def reset(self):
        self.now = NOON
        self.configure()
        with self.database.writing() as connection:
            for table in reversed(tables.metadata.sorted_tables):
                connection.execute(table.delete())
        self.start()
        return self

    def rows(self, table):
        with self.database.reading() as connection:
            return connection.execute(table.select().order_by(*table.primary_key)).all()

    def dump(self):
        return {name: self.rows(table) for name, table in tables.metadata.tables.items()}

    def start(self):
        if self._server:
            return

        async def current(scope, receive, send):
            await self.app(scope, receive, send)

        listener = run.listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        options = {"lifespan": "off", "ws": "none", "proxy_headers": False, "timeout_keep_alive": 600}
        self._server = uvicorn.Server(uvicorn.Config(current, log_config=None, access_log=False, **options))
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        while not self._server.started:
            assert self._thread.is_alive()
            time.sleep(0.01)

    def stop(self):
        if self._server:
            self._server.should_exit = True
            self._thread.join()
            self._server = None

    def close(self):
        self.http.close()
        self.stop()
        self.database.close()
        self._plain.state.database.close()


SPIDER = [sys.executable, "-c", "import sys; from spider.cli import main; sys.exit(main())"]


class Command:
    """`spider serve`, on the real clock."""

    def __init__(self, arguments, env):
        self.process = subprocess.Popen(
            [*SPIDER, "serve", "--port", "0", *map(str, arguments)],
            env={**os.environ, "SPIDER_DATABASE": "", **env},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )
        self._said = ""

    def wait_until_serving(self):
        while "Ctrl+C" not in self._said:
            line = self.process.stdout.readline()
            assert line, self._said
            self._said += line
        self.url = re.search(r"API at (\S+)", self._said)[1]
        self.http = httpx.Client(base_url=f"{self.url}api/v1/", trust_env=False, timeout=120)
        self.http.get("health").raise_for_status()

    def stop(self):
        """Returns all that it printed."""
        self.process.terminate()
        said = self._said + self.process.stdout.read()
        assert self.process.wait() == 0, said
        return said

    def kill(self):
        """The workers too, with no chance to tidy up."""
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
        self.process.stdout.close()


@contextmanager
def spider_serve(*arguments, **env):
    command = Command(arguments, env)
    try:
        command.wait_until_serving()
        yield command
    finally:
        command.kill()
