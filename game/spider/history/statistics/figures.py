"""A player's figures, derived from the finished games."""

import re
from collections.abc import Container, Iterable, Sequence
from operator import attrgetter
from typing import Literal, NamedTuple

from spider.history.merge import leading
from spider.history.record import ASSISTED, PLAYING, RESTARTED, UNCOUNTED, WON, Record

from .daily import day_of_game, first_wins
from .outcome import Outcome

Counted = Record | Outcome
Best = Literal["score", "moves", "seconds", "streak"]


class Figures(NamedTuple):
    played: int
    won: int
    assisted: int  # of those won
    streak: int  # an assisted win neither adds to a streak nor ends it
    best_streak: int
    without_undo: int
    # The bests leave assisted wins out.
    best_score: int | None
    fewest_moves: int | None
    best_seconds: int | None
    seconds: int  # of play in all, before restarts too


class Broken(NamedTuple):
    """A best that a win has bettered."""

    best: Best
    now: int
    before: int


def variant_id(record: Record) -> str:
    return variant_of(record.deal_id)


def variant_of(deal_id: str) -> str:
    variant = re.match(r"spider(?:ette)?[124](?:-relaxed)?(?:-gaps)?", deal_id)
    return variant[0] if variant else "spider1"


def counted(records: Iterable[Record], now: int, on_table: Container[str] = ()) -> list[Record]:
    """Of a merged history, the games that were won or lost for real, oldest first.

    A game whose ID is in `on_table` is not left, however long it has lain.
    """
    over = (
        game
        for game in leading(records)
        if game.state != PLAYING or (game.id not in on_table and game.has_waited_a_week(now))
    )
    games = [game for game in over if UNCOUNTED not in game.marks]
    first = first_wins(games)

    def is_practice(game: Record) -> bool:
        win = first.get(day_of_game(game)) if game.is_daily else None
        return win is not None and game is not win and (game.is_win or game.began > win.touched)

    return sorted((game for game in games if not is_practice(game)), key=lambda game: (game.played_at(now), game.id))


def figures(games: Sequence[Counted]) -> Figures:
    unaided: list[Counted] = []
    won = streak = best_streak = without_undo = 0
    for game in games:
        if not game.is_win:
            streak = 0
            continue
        won, marks = won + 1, game.marks
        without_undo += not game.undos and RESTARTED not in marks
        if ASSISTED not in marks:
            unaided.append(game)
            streak += 1
            if streak > best_streak:
                best_streak = streak
    return Figures(
        played=len(games),
        won=won,
        assisted=won - len(unaided),
        streak=streak,
        best_streak=best_streak,
        without_undo=without_undo,
        best_score=max(map(attrgetter("score"), unaided), default=None),
        fewest_moves=min(map(attrgetter("moves"), unaided), default=None),
        best_seconds=min(map(attrgetter("seconds"), unaided), default=None),
        seconds=sum(map(attrgetter("seconds_in_all"), games)),
    )


def win_percent(won: int, played: int) -> float:
    """To one decimal. It is 100 only with no loss, and 0 only with no win."""
    tenths = (2000 * won + played) // (2 * played)
    return min(max(tenths, won > 0), 1000 - (won < played)) / 10


def broken_by(win: Record, games: Sequence[Counted]) -> list[Broken]:
    """`games` are the counted games of its variant. A first win breaks nothing, and nor does a tie."""
    place = next((at for at, game in enumerate(games) if game.id == win.id), 0)
    before, after = figures(games[:place]), figures(games[: place + 1])
    bests: list[tuple[Best, int | None, int | None]] = [
        ("score", after.best_score, before.best_score),
        ("moves", after.fewest_moves, before.fewest_moves),
        ("seconds", after.best_seconds, before.best_seconds),
        ("streak", after.best_streak, before.best_streak or None),
    ]
    return [Broken(best, new, old) for best, new, old in bests if new is not None and old is not None and new != old]


def win_rates(games: Sequence[Counted], window: int, most: int) -> list[float]:
    """The share of the last `window` games that were won, at up to `most` points from the first game to the last."""
    count = min(most, len(games))
    ends = (1 + round(at * (len(games) - 1) / max(1, count - 1)) for at in range(count))
    return [sum(game.is_win for game in games[max(0, end - window) : end]) / min(end, window) for end in ends]


def can_go_back(record: Record) -> bool:
    return record.state != WON and record.has_replay
