"""A real reverse proxy on loopback: Caddy, as docs/service.md has it but without TLS."""

import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from spider.builder.conda import conda_prefix
from tests.server.postgres import free_port

PACKAGE = "caddy=2.11.2"

_CADDYFILE = """{{
    admin off
    auto_https off
}}
http://127.0.0.1:{port} {{
    bind 127.0.0.1
    encode gzip
    reverse_proxy 127.0.0.1:{upstream}
}}
"""


@contextmanager
def running_proxy(upstream):
    """Gives its URL."""
    port, caddy = free_port(), conda_prefix("caddy", PACKAGE) / "bin" / "caddy"
    with tempfile.TemporaryDirectory(prefix="spider-proxy-") as folder:
        Path(folder, "Caddyfile").write_text(_CADDYFILE.format(port=port, upstream=upstream))
        with Path(folder, "log").open("w") as log:
            process = subprocess.Popen([caddy, "run"], cwd=folder, env={"HOME": folder}, stdout=log, stderr=log)
        try:
            deadline = time.monotonic() + 60
            while not _listens(port):
                assert process.poll() is None and time.monotonic() < deadline, Path(folder, "log").read_text()
                time.sleep(0.02)
            yield f"http://127.0.0.1:{port}/"
        finally:
            process.kill()
            process.wait()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
