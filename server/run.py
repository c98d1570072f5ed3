"""Starts the service's processes."""

import os
import socket
from collections.abc import Callable
from functools import partial

import uvicorn
from uvicorn.supervisors import Multiprocess

from .app import create_app, unix_ms
from .config import Config
from .database import Database
from .migrations import migrate
from .refusal import CannotStart

_MOST_DEFAULT_WORKERS = 4


def run(
    config: Config,
    host: str,
    port: int,
    workers: int | None = None,
    *,
    log_requests: bool = False,
    clock: Callable[[], int] = unix_ms,
) -> None:
    """Returns when it is told to stop. Raises CannotStart."""
    with _listen(host, port) as listener:
        database = Database(config.database)
        migrate(database)
        database.close()
        workers = workers or (1 if database.is_sqlite else min(max(2, os.cpu_count() or 2), _MOST_DEFAULT_WORKERS))
        options = uvicorn.Config(
            partial(create_app, config, clock),
            factory=True,
            workers=workers,
            proxy_headers=False,  # the application believes the named proxies alone
            server_header=False,
            ws="none",
            access_log=log_requests,
            log_level="info" if log_requests else "warning",
            timeout_graceful_shutdown=10,
        )
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"
        print(f"Serving {'the game and its' if config.site else 'the'} API at {address}")
        print(f"Database {database}, {workers} worker{'s' * (workers > 1)}. Press Ctrl+C to stop.", flush=True)
        if workers > 1:
            Multiprocess(options, sockets=[listener]).run()
        else:
            uvicorn.Server(options).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except OSError as error:
        raise CannotStart(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    listener.set_inheritable(True)
    return listener
