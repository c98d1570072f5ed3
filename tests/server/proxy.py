"""A real reverse proxy on loopback: Caddy, as docs/service.md has it, with a certificate of its own making."""

import socket
import ssl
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
    auto_https disable_redirects
    skip_install_trust
    storage file_system storage
}}
https://127.0.0.1:{port} {{
    tls internal
    bind 127.0.0.1
    encode gzip
    reverse_proxy 127.0.0.1:{upstream}
}}
"""


@contextmanager
def running_proxy(upstream):
    """Gives its URL, and a TLS context that trusts it and nothing else."""
    port, caddy = free_port(), conda_prefix("caddy", PACKAGE) / "bin" / "caddy"
    with tempfile.TemporaryDirectory(prefix="spider-proxy-") as folder:
        Path(folder, "Caddyfile").write_text(_CADDYFILE.format(port=port, upstream=upstream))
        with Path(folder, "log").open("w") as log:
            process = subprocess.Popen([caddy, "run"], cwd=folder, env={"HOME": folder}, stdout=log, stderr=log)
        try:
            deadline = time.monotonic() + 60
            while not (trust := _handshake(port, Path(folder, "storage/pki/authorities/local/root.crt"))):
                assert process.poll() is None and time.monotonic() < deadline, Path(folder, "log").read_text()
                time.sleep(0.02)
            yield f"https://127.0.0.1:{port}/", trust
        finally:
            process.kill()
            process.wait()


def _handshake(port, root_certificate):
    """None until Caddy has made its certificates and listens."""
    try:
        trust = ssl.create_default_context(cafile=root_certificate)
        with (
            socket.create_connection(("127.0.0.1", port)) as plain,
            trust.wrap_socket(plain, server_hostname="127.0.0.1"),
        ):
            return trust
    except OSError:
        return None
