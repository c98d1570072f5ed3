"""Starts the service's processes. Each step raises CannotStart for a fault in the set-up."""

import contextlib
import gc
import os
import socket
import sys
from functools import partial

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from .app import create_app
from .config import Config
from .database import Database
from .migrations import migrate
from .refusal import CannotStart

_MOST_DEFAULT_WORKERS = 4
# Caddy reuses an idle connection for two minutes. If the service closed it first, a request could be lost in between.
_IDLE_SECONDS = 130


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        cause = (error.strerror or "").partition(" (while")[0]
        raise CannotStart(f"Cannot listen on {host}, port {port}: {cause}.") from None
    # Connections inherit it. Without it an answer's body can wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    listener.set_inheritable(True)
    return listener


def prepare(config: Config) -> None:
    with contextlib.closing(Database(config.database)) as database:
        migrate(database)


def serve(config: Config, listener: socket.socket, workers: int | None = None, *, log_requests: bool = False) -> None:
    """Returns when it is told to stop."""
    database = Database(config.database)
    workers = workers or (1 if database.is_sqlite else min(max(2, os.cpu_count() or 2), _MOST_DEFAULT_WORKERS))
    options = uvicorn.Config(
        partial(_worker, config),
        factory=True,
        workers=workers,
        proxy_headers=False,  # the application believes the named proxies alone
        server_header=False,
        ws="none",
        access_log=log_requests,
        log_level="info" if log_requests else "warning",
        timeout_keep_alive=_IDLE_SECONDS,
        timeout_graceful_shutdown=10,
        timeout_worker_healthcheck=60,  # on a busy machine a worker takes a while to start
    )
    host, port = listener.getsockname()[:2]
    address = f"http://{f'[{host}]' if ':' in host else host}:{port}/"
    print(f"Serving {'the game and its' if config.site else 'the'} API at {address}")
    print(
        f"Database {database}, {workers} {'worker' if workers == 1 else 'workers'}. Press Ctrl+C to stop.", flush=True
    )
    with contextlib.suppress(KeyboardInterrupt):
        if workers > 1:
            Multiprocess(options, sockets=[listener]).run()
        else:
            uvicorn.Server(options).run([listener])


def _worker(config: Config) -> FastAPI:
    # A short request gives up the interpreter dozens of times. Beside a long one it would wait 5 ms each time.
    sys.setswitchinterval(0.0005)
    app = create_app(config)
    gc.freeze()  # a full collection stops every thread, and need not visit the libraries
    return app
