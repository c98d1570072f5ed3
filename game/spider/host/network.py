"""Requests to the service that the site was built with."""

import itertools
import json
from collections.abc import Callable

from bridge import network

from spider.online.errand import Request

from . import events

_tickets = itertools.count()
_waiting: dict[int, Callable[[int, str], None]] = {}


def send(request: Request, replied: Callable[[int, str], None]) -> None:
    ticket = next(_tickets)
    _waiting[ticket] = replied
    network.send(ticket, request.method, request.path, json.dumps(request.headers), request.body)


events.on("reply", lambda ticket, status, text: _waiting.pop(ticket)(status, text))
