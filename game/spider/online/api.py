"""Asks the service, and takes nothing in its answer on trust."""

from __future__ import annotations

import json
import re
from contextlib import suppress

from spider.rules.errors import Grouped, Reason

from .exchange import NO_REPLY, NONSENSE, UNREACHABLE, Exchange, Failure, Request
from .protocol import API, PLAYER_HEADER
from .refusals import REASONS

# From a service that is older or newer than the game.
OTHER_REFUSAL = Reason("The service says: {message}")

LONGEST_ANSWER = 100_000_000  # above the download of a full account
LONGEST_MESSAGE = 300
LONGEST_WAIT = 86_400
_MOST = 2**53


class Answer:
    """A JSON object. Each reader raises Failure unless the field is there and is of its kind."""

    def __init__(self, fields: object) -> None:
        if not isinstance(fields, dict):
            raise Failure(NONSENSE)
        self._fields: dict[str, object] = fields

    def has(self, name: str) -> bool:
        return self._fields.get(name) is not None

    def number(self, name: str, least: int = 0, most: int = _MOST) -> int:
        return whole(self._fields.get(name), least, most)

    def flag(self, name: str) -> bool:
        value = self._fields.get(name)
        if not isinstance(value, bool):
            raise Failure(NONSENSE)
        return value

    def text(self, name: str, longest: int = LONGEST_ANSWER) -> str:
        value = self._fields.get(name)
        if not (isinstance(value, str) and 0 < len(value) <= longest):
            raise Failure(NONSENSE)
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
            raise Failure(NONSENSE)
        return value

    def texts(self, name: str, most: int) -> list[str]:
        texts = [item for item in self.items(name, most) if isinstance(item, str)]
        expect(len(texts) == len(self.items(name, most)))
        return texts

    def values(self) -> dict[str, object]:
        """For a message."""
        return {
            name: Grouped(self.number(name)) if isinstance(value, int) else self.text(name, LONGEST_MESSAGE)
            for name, value in self._fields.items()
        }

    def part(self, name: str) -> Answer:
        return Answer(self._fields.get(name))


def expect(sound: bool) -> None:
    if not sound:
        raise Failure(NONSENSE)


def whole(value: object, least: int = 0, most: int = _MOST) -> int:
    if type(value) is not int or not least <= value <= most:
        raise Failure(NONSENSE)
    return value


def parse_answer(text: str) -> Answer:
    try:
        return Answer(json.loads(text) if len(text) <= LONGEST_ANSWER else None)
    except (ValueError, RecursionError):
        raise Failure(NONSENSE) from None


def ask(path: str, body: dict[str, object] | None = None, *, token: str = "", device: str = "") -> Exchange[Answer]:
    return parse_answer((yield from fetch(path, body, token=token, device=device)))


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
    try:
        expect(status >= 400)
        answer = parse_answer(text)
        wait = min(answer.number("retry_after"), LONGEST_WAIT) if answer.has("retry_after") else 0
        error, message = answer.word("error", 40), answer.text("message", LONGEST_MESSAGE)
        with suppress(Failure, KeyError, TypeError):
            return Failure(
                REASONS[answer.text("reason")], error=error, retry_after=wait, **answer.part("values").values()
            )
        return Failure(OTHER_REFUSAL, error=error, retry_after=wait, message=message)
    except Failure:
        # A proxy with nothing behind it answers in its own words.
        return Failure(UNREACHABLE if status == NO_REPLY or status >= 500 else NONSENSE)
