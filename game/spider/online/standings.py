"""A day's standings, fetched and checked against themselves."""

from __future__ import annotations

from typing import NamedTuple

from spider.rules.days import date_of

from .api import Answer, ask, expect, whole
from .exchange import Exchange, Failure
from .protocol import BEST_SCORE, BEST_SHOWN, LONGEST_NAME, Scores, beaten_by, place_of
from .refusals import UNREACHABLE


class Best(NamedTuple):
    place: int
    score: int
    name: str  # empty unless its player chose to be named
    you: bool
    moves: str  # empty until the day has closed


class Standings(NamedTuple):
    day: int
    closed: bool
    scores: Scores
    best: list[Best]
    own_score: int | None  # None if the service has no result of this player's
    ranked: bool
    own_game: str = ""  # the game that gave it

    @property
    def players(self) -> int:
        return sum(players for _, players in self.scores)


def fetch_standings(day: int, game: str, *, token: str, device: str) -> Exchange[Standings]:
    path = f"days/{date_of(day)}" + (f"?game={game}" if game else "")
    answer = yield from ask(path, token=token, device=device)
    expect(answer.text("day") == date_of(day).isoformat())
    scores = list(map(_read_tally, answer.items("scores", BEST_SCORE + 1)))
    expect(scores == sorted(dict(scores).items(), reverse=True))
    best = [_read_best(Answer(entry), scores) for entry in answer.items("best", BEST_SHOWN)]
    own_score, ranked, own_game = _read_own(answer.part("you"), scores) if answer.has("you") else (None, False, "")
    standings = Standings(day, answer.flag("closed"), scores, best, own_score, ranked, own_game)
    expect(standings.players == answer.number("players"))
    top = [score for score, players in scores[:BEST_SHOWN] for _ in range(min(players, BEST_SHOWN))]
    expect([entry.score for entry in best] == top[:BEST_SHOWN])
    return standings


def _read_tally(entry: object) -> tuple[int, int]:
    if not (isinstance(entry, list) and len(entry) == 2):
        raise Failure(UNREACHABLE)
    return whole(entry[0], most=BEST_SCORE), whole(entry[1], least=1)


def _read_best(entry: Answer, scores: Scores) -> Best:
    score = entry.number("score")
    expect(entry.number("place") == place_of(score, scores))
    name = entry.text("name", LONGEST_NAME) if entry.has("name") else ""
    moves = entry.text("moves") if entry.has("moves") else ""
    return Best(entry.number("place"), score, name, entry.flag("you"), moves)


def _read_own(own: Answer, scores: Scores) -> tuple[int, bool, str]:
    score = own.number("score", most=BEST_SCORE)
    if own.has("place"):
        expect(score in dict(scores))
        expect((own.number("place"), own.number("better_than")) == (place_of(score, scores), beaten_by(score, scores)))
    return score, own.has("place"), own.word("game", 11) if own.has("game") else ""
