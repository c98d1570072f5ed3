"""A player's figures, derived from the finished games."""

import re
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from .daily import day_of_game, first_wins
from .merge import leading
from .record import ASSISTED, PLAYING, RESTARTED, UNCOUNTED, WON, Record


class Figures(NamedTuple):
    played: int
    won: int
    assisted: int  # of those won
    streak: int
    best_streak: int
    without_undo: int
    # The bests are of wins with no help that looks at hidden cards.
    best_score: int | None
    fewest_moves: int | None
    best_seconds: int | None


def variant_id(record: Record) -> str:
    variant = re.match(r"spider(?:ette)?[124](?:-relaxed)?(?:-gaps)?", record.deal_id)
    return variant[0] if variant else "spider1"


def counted(records: Iterable[Record], now: int, on_table: Container[str] = ()) -> list[Record]:
    """Of a merged history, the games that were won or lost for real, oldest first.

    `on_table` holds the IDs of the games in the slots, which are not left however long they lie.
    """
    over = (
        game for game in leading(records) if game.state != PLAYING or (game.id not in on_table and game.has_lain(now))
    )
    games = [game for game in over if UNCOUNTED not in game.marks]
    first = first_wins(games)

    def is_practice(game: Record) -> bool:
        win = first.get(day_of_game(game)) if game.is_daily else None
        return win is not None and game is not win and (game.is_win or game.began > win.touched)

    return sorted((game for game in games if not is_practice(game)), key=lambda game: (game.played_at(now), game.id))


def figures(games: Sequence[Record]) -> Figures:
    wins = [game for game in games if game.is_win]
    unaided = [win for win in wins if ASSISTED not in win.marks]
    streak = best_streak = 0
    for game in games:
        streak = streak + 1 if game.is_win else 0
        best_streak = max(best_streak, streak)
    return Figures(
        played=len(games),
        won=len(wins),
        assisted=len(wins) - len(unaided),
        streak=streak,
        best_streak=best_streak,
        without_undo=sum(not win.undos and RESTARTED not in win.marks for win in wins),
        best_score=max((win.score for win in unaided), default=None),
        fewest_moves=min((win.moves for win in unaided), default=None),
        best_seconds=min((win.seconds for win in unaided), default=None),
    )


def win_rates(games: Sequence[Record], window: int) -> list[float]:
    """After each game, the share of the last `window` games that were won."""
    rates, wins = [], 0
    for at, game in enumerate(games):
        wins += game.is_win - (at >= window and games[at - window].is_win)
        rates.append(wins / min(at + 1, window))
    return rates


def can_go_back(record: Record) -> bool:
    return record.state != WON and record.has_replay
