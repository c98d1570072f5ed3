"""What the game and the service must agree on. docs/api.md describes it."""

from spider.rules.days import DAY_MS

API = "api/v1"
PLAYER_HEADER = "Spider-Player"

GRACE_DAYS = 2  # for games that crossed midnight or were played offline
MOST_RESULT_ACTIONS = 10_000
BEST_SHOWN = 10
BEST_SCORE = 1254  # no game can score more

SHORTEST_NAME, LONGEST_NAME = 2, 24
SHORTEST_PASSWORD, LONGEST_PASSWORD = 10, 256

BODY_BYTES = 1_000_000  # of any request

# One sync request or answer. A longer history travels in several.
PAGE_GAMES = 500
PAGE_ITEMS = 500
PAGE_LINES = 5_000
PAGE_CHARACTERS = 200_000
MOST_LINES = 50  # the ways one game went on different devices
LONGEST_GAME = BODY_BYTES - 100_000  # all its lines; the settings travel with it

Scores = list[tuple[int, int]]  # a score and how many players have it, best first


def closing_time(day: int) -> int:
    """When the service stops taking a day's results, in Unix milliseconds."""
    return (day + 1 + GRACE_DAYS) * DAY_MS


def place_of(own: int, scores: Scores) -> int:
    """Equal scores share a place."""
    return 1 + sum(players for score, players in scores if score > own)


def beaten_by(own: int, scores: Scores) -> int:
    return sum(players for score, players in scores if score < own)
