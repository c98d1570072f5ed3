"""Asks the service, and takes nothing in its answer on trust.

An answer that makes no sense counts as none: it usually comes from a proxy, or from a hotel's sign-in page.
"""

from __future__ import annotations

import json
import re

from spider.rules.errors import Grouped

from .exchange import Exchange, Failure, Request
from .protocol import API, PLAYER_HEADER
from .refusals import FAILED, UNREACHABLE, WORDS

LONGEST_ANSWER = 100_000_000  # above the download of a full account
LONGEST_WAIT = 86_400
_MOST = 2**53


class Answer:
    """A JSON object. Each reader raises Failure unless the field is there and is of its kind."""

    def __init__(self, fields: object) -> None:
        if not isinstance(fields, dict):
            raise Failure(UNREACHABLE)
        self._fields: dict[str, object] = fields

    def has(self, name: str) -> bool:
        return self._fields.get(name) is not None

    def number(self, name: str, least: int = 0, most: int = _MOST) -> int:
        return whole(self._fields.get(name), least, most)

    def flag(self, name: str) -> bool:
        value = self._fields.get(name)
        if not isinstance(value, bool):
            raise Failure(UNREACHABLE)
        return value

    def text(self, name: str, longest: int = LONGEST_ANSWER) -> str:
        value = self._fields.get(name)
        if not (isinstance(value, str) and 0 < len(value) <= longest):
            raise Failure(UNREACHABLE)
        # Half of a surrogate pair could be neither stored nor shown.
        expect(value.isascii() or not re.search("[\ud800-\udfff]", value))
        return value

    def word(self, name: str, longest: int) -> str:
        """Safe in a storage key, an address or a header."""
        value = self.text(name, longest)
        expect(bool(re.fullmatch(r"[\w-]+", value, re.ASCII)))
        return value

    def items(self, name: str, most: int) -> list[object]:
        value = self._fields.get(name)
        if not (isinstance(value, list) and len(value) <= most):
            raise Failure(UNREACHABLE)
        return value

    def texts(self, name: str, most: int) -> list[str]:
        texts = [item for item in self.items(name, most) if isinstance(item, str)]
        expect(len(texts) == len(self.items(name, most)))
        return texts

    def numbers(self) -> dict[str, Grouped]:
        """All its fields, as values for a message."""
        return {name: Grouped(self.number(name)) for name in self._fields}

    def part(self, name: str) -> Answer:
        return Answer(self._fields.get(name))


def expect(sound: bool) -> None:
    if not sound:
        raise Failure(UNREACHABLE)


def whole(value: object, least: int = 0, most: int = _MOST) -> int:
    if type(value) is not int or not least <= value <= most:
        raise Failure(UNREACHABLE)
    return value


def parse_answer(text: str) -> Answer:
    try:
        return Answer(json.loads(text) if len(text) <= LONGEST_ANSWER else None)
    except (ValueError, RecursionError):
        raise Failure(UNREACHABLE) from None


def ask(path: str, body: dict[str, object] | None = None, *, token: str = "", device: str = "") -> Exchange[Answer]:
    return parse_answer((yield from fetch(path, body, token=token, device=device)))


def check_connection() -> Exchange[None]:
    """Call it before a change, so that a device that is simply offline is not left in doubt about the outcome."""
    (yield from ask("health")).number("now")


def tell(path: str, body: dict[str, object], *, token: str) -> Exchange[None]:
    """For the routes that answer with nothing. A portal's page with status 200 is not their yes."""
    yield from fetch(path, body, token=token, success=(204,))


def fetch(
    path: str,
    body: dict[str, object] | None = None,
    *,
    token: str = "",
    device: str = "",
    success: tuple[int, ...] = (200, 201),
) -> Exchange[str]:
    """POSTs the body, or GETs if there is none."""
    headers = {} if body is None else {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    if device:
        headers[PLAYER_HEADER] = device
    method, content = ("GET", "") if body is None else ("POST", json.dumps(body, separators=(",", ":")))
    status, text = yield Request(method, f"{API}/{path}", headers, content)
    if status not in success:
        raise _refusal(status, text)
    return text


def _refusal(status: int, text: str) -> Failure:
    """Raises Failure itself if the text is no refusal of the service's."""
    expect(status >= 400)
    answer = parse_answer(text)
    error, cause = answer.word("error", 40), answer.word("reason", 40)
    wait = min(answer.number("retry_after"), LONGEST_WAIT) if answer.has("retry_after") else 0
    try:
        return Failure(WORDS[cause], error=error, cause=cause, retry_after=wait, **answer.part("values").numbers())
    except (Failure, KeyError, TypeError):  # we have no words for this cause, or its values do not fit them
        return Failure(FAILED, error=error, cause=cause, retry_after=wait)
