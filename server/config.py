"""How one service is set up. docs/service.md describes the options."""

import ipaddress
import re
import secrets
from typing import NamedTuple

from platformdirs import user_data_path

from spider.rules.errors import Malformed, quoted

from .limits import Limits


class Config(NamedTuple):
    database: str
    site: str | None = None  # the folder of a built site
    origins: tuple[str, ...] = ()  # other sites whose pages may call the API
    proxies: tuple[str, ...] = ()  # the networks whose X-Forwarded-For is believed
    limits: Limits = Limits()
    # Made once as the command starts, and handed to its workers. It is never stored, so a copy of the database
    # cannot be searched for the addresses that were hashed with it.
    address_key: bytes = secrets.token_bytes(32)


def default_database() -> str:
    """Not in the working folder, so that starting from another one does not lose every account."""
    return str(user_data_path("spider-solitaire", ensure_exists=True) / "service.sqlite3")


def parse_origin(text: str) -> str:
    """An origin as a browser writes it in the Origin header."""
    match = re.fullmatch(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?/?", text.strip().lower())
    if not match:
        raise Malformed(f"{quoted(text)} is not an origin: write https://name.github.io, with no path or wildcard.")
    scheme, host, port = match.groups("")
    return f"{scheme}://{host}{'' if (scheme, port) in (('http', ':80'), ('https', ':443')) else port}"


def parse_proxy(text: str) -> str:
    try:
        network = ipaddress.ip_network(text.strip())
    except ValueError:
        raise Malformed(f"{quoted(text)} is not a proxy's address: write 127.0.0.1 or 10.0.0.0/8.") from None
    if not network.prefixlen:
        raise Malformed(f"{quoted(text)} would let every caller choose their own address. Name the proxy alone.")
    return str(network)
