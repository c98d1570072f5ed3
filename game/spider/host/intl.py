"""Numbers, times and lists, as the browser writes them in the page's language."""

import json
from collections.abc import Sequence

import bridge


def number(number: float, **options: object) -> str:
    return str(bridge.intl.number(number, json.dumps(options)))


def time(unix_ms: int, **options: object) -> str:
    return str(bridge.intl.time(unix_ms, json.dumps(options)))


def listed(items: Sequence[str], **options: object) -> str:
    return str(bridge.intl.list(json.dumps(items), json.dumps(options)))
