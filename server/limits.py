"""Limits on size and rate. docs/api.md states them."""

from typing import NamedTuple

from spider.online.protocol import BODY_BYTES

MINUTE, HOUR = 60, 3600
MEGABYTE = 1_000_000


class Allowance(NamedTuple):
    times: int
    seconds: int


class Limits(NamedTuple):
    body_bytes: int = BODY_BYTES
    form_bytes: int = 100_000  # a body with a password, which may have to wait in memory
    body_brackets: int = 10_000  # parsed, each takes up to 90 times its size
    body_seconds: float = 30
    sync_characters: int = 2_000_000  # what the games named by one request hold already
    account_games: int = 100_000
    account_characters: int = 32_000_000
    account_item_characters: int = 2_000_000  # about 10,000 friends' results, or 80,000 other items
    database_bytes: int = 10_000 * MEGABYTE
    sessions: int = 50  # beyond these, the longest unused is signed out
    queue_length: int = 1000  # requests waiting for a password to be hashed
    queue_seconds: float = 15  # the game waits 20 for an answer

    # For each account, or without one for each address.
    requests: Allowance = Allowance(1200, MINUTE)
    results: Allowance = Allowance(120, MINUTE)
    downloads: Allowance = Allowance(20, HOUR)
    # For each address. A whole school may share one.
    sign_ups: Allowance = Allowance(600, HOUR)
    guesses_from_address: Allowance = Allowance(100, 15 * MINUTE)
    # For each name. The first is low and the second high, so that one stranger cannot lock the owner out.
    guesses_at_name_from_address: Allowance = Allowance(10, 15 * MINUTE)
    guesses_at_name: Allowance = Allowance(100, HOUR)
