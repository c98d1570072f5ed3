"""Requests to the service that the site was built with."""

import itertools
import json
from collections.abc import Callable

import bridge

from . import events

_tickets = itertools.count()
_waiting: dict[int, Callable[[int, str], None]] = {}


def send(method: str, path: str, headers: dict[str, str], body: str, replied: Callable[[int, str], None]) -> None:
    """`replied` is called once, later, with the status and the text. The status is 0 if nothing came."""
    ticket = next(_tickets)
    _waiting[ticket] = replied
    events.on("reply", lambda ticket, status, text: _waiting.pop(ticket)(status, text))
    bridge.network.send(ticket, method, path, json.dumps(headers), body)
