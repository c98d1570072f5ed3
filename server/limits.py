"""Limits on size and rate. docs/api.md states them."""

from typing import NamedTuple

from spider.online.protocol import BODY_BYTES

MINUTE, HOUR = 60, 3600


class Allowance(NamedTuple):
    times: int
    seconds: int


class Limits(NamedTuple):
    body_bytes: int = BODY_BYTES
    body_seconds: float = 30
    account_games: int = 100_000
    account_characters: int = 32_000_000
    sessions: int = 50  # beyond these, the longest unused is signed out

    # For each address. A whole school may share one.
    requests: Allowance = Allowance(1200, MINUTE)
    results: Allowance = Allowance(120, MINUTE)
    sign_ups: Allowance = Allowance(60, HOUR)
    guesses_from_address: Allowance = Allowance(100, 15 * MINUTE)
    # For each name. The first is low and the second high, so that one stranger cannot lock the owner out.
    guesses_at_name_from_address: Allowance = Allowance(10, 15 * MINUTE)
    guesses_at_name: Allowance = Allowance(100, HOUR)
    downloads: Allowance = Allowance(20, HOUR)
