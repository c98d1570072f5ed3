"""A real PostgreSQL on loopback, for as long as a test run or a benchmark needs it."""

import atexit
import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

import psycopg

from spider.builder.conda import conda_prefix, install_into

PACKAGE = "postgresql=18.6"
PASSWORD = "the-database-password"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    def __init__(self, folder, durable):
        self.port = free_port()
        self._folder = folder
        self._numbers = itertools.count()
        self._options = [] if durable else ["-c", "fsync=off"]
        self._as_owner = {"cwd": folder, "env": {"PATH": os.defpath, "TZ": "GMT", "LC_ALL": "C"}}
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root, no other user can read root's cache, and its programs cannot be moved.
            install_into(folder / "programs", (PACKAGE,))
            self.programs = folder / "programs" / "bin"
            shutil.chown(folder, "nobody")
            self._as_owner["user"] = "nobody"
        else:
            self.programs = conda_prefix("postgresql", PACKAGE) / "bin"
        (folder / "password").write_text(PASSWORD)
        (folder / "password").chmod(0o644)
        initdb = [self.programs / "initdb", "data", "--no-sync", "-E", "UTF8", "-U", "spider", "-A", "password"]
        made = subprocess.run([*initdb, "--pwfile=password"], capture_output=True, text=True, **self._as_owner)
        assert made.returncode == 0, made.stderr

    def url(self, name):
        return f"postgresql://spider:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def start(self):
        command = [self.programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        with (self._folder / "log").open("a") as log:
            self._process = subprocess.Popen([*command, *self._options], stdout=log, stderr=log, **self._as_owner)
        deadline = time.monotonic() + 60
        while True:
            try:
                psycopg.connect(self.url("postgres")).close()
                return
            except psycopg.OperationalError:
                assert self._process.poll() is None and time.monotonic() < deadline, (self._folder / "log").read_text()
                time.sleep(0.05)

    def stop(self):
        self._process.send_signal(signal.SIGINT)
        self._process.wait(60)

    def new_database(self, options=""):
        name = f"test{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)


@contextmanager
def running_postgres(durable=False):
    with tempfile.TemporaryDirectory(prefix="spider-postgres-") as folder:
        postgres = Postgres(Path(folder), durable)
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.stop()


@cache
def shared_postgres():
    """One for all the tests of this process."""
    running = ExitStack()
    atexit.register(running.close)
    return running.enter_context(running_postgres())
