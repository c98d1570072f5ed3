"""A player's figures, derived from the finished games."""

import re
from collections.abc import Container, Iterable, Sequence
from typing import Literal, NamedTuple

from spider.history.merge import leading
from spider.history.record import ASSISTED, RESTARTED, UNCOUNTED, Record

_VARIANT = re.compile(r"spider(?:ette)?[124](?:-relaxed)?(?:-gaps)?")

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
    # Over the same wins as the bests.
    average_moves: int | None
    average_seconds: int | None


class Broken(NamedTuple):
    """A best that a win has bettered."""

    best: Best
    now: int
    before: int


def variant_id(record: Record) -> str:
    """A day's games count as Spider in their suits."""
    variant = _VARIANT.match(record.deal_id)
    return variant[0] if variant else record.deal.variant.id


def first_win_of_each_deal(games: Iterable[Record]) -> dict[str, Record]:
    """By deal ID, the one win that counts. A Daily Deal that was begun on its day goes before any other."""
    first: dict[str, Record] = {}
    for game in games:
        if game.is_win:
            rival = first.get(game.deal_id)
            first[game.deal_id] = min(game, rival, key=_order_of_wins) if rival else game
    return first


def _order_of_wins(win: Record) -> tuple[bool, int, str]:
    return not win.began_on_its_day, win.touched, win.id


def counted(records: Iterable[Record], now: int, on_table: Container[str] = ()) -> list[Record]:
    """Of a merged history, the games that were won or lost for real, oldest first.

    A game whose ID is in `on_table` is not lost, however long ago it was played.
    """
    games = [game for game in leading(records) if UNCOUNTED not in game.marks and not game.is_waiting(now, on_table)]
    first_wins = first_win_of_each_deal(games)

    def is_practice(game: Record) -> bool:
        """Another tab or device may have won the deal without this game ever being marked."""
        first = first_wins.get(game.deal_id)
        if first is None or first is game:
            return False
        return game.is_win or game.began > first.touched

    return sorted((game for game in games if not is_practice(game)), key=lambda game: (game.played_at(now), game.id))


def since(games: Iterable[Record], time: int) -> list[Record]:
    """The games that ended at `time` or later."""
    return [game for game in games if game.touched >= time]


def figures(games: Sequence[Record]) -> Figures:
    wins: list[Record] = []
    unaided: list[Record] = []
    streak = best_streak = 0
    for game in games:
        if not game.is_win:
            streak = 0
            continue
        wins.append(game)
        if ASSISTED not in game.marks:
            unaided.append(game)
            streak += 1
            best_streak = max(best_streak, streak)
    moves, seconds = [game.moves for game in unaided], [game.seconds for game in unaided]
    return Figures(
        played=len(games),
        won=len(wins),
        assisted=len(wins) - len(unaided),
        streak=streak,
        best_streak=best_streak,
        without_undo=len([win for win in wins if not win.undos and RESTARTED not in win.marks]),
        best_score=max((game.score for game in unaided), default=None),
        fewest_moves=min(moves, default=None),
        best_seconds=min(seconds, default=None),
        seconds=sum(game.seconds_in_all for game in games),
        average_moves=_average(moves),
        average_seconds=_average(seconds),
    )


def _average(numbers: list[int]) -> int | None:
    return round(sum(numbers) / len(numbers)) if numbers else None


def win_percent(won: int, played: int) -> float:
    """To one decimal. It is 100 only with no loss, and 0 only with no win."""
    tenths = (2000 * won + played) // (2 * played)  # a half rounds up
    if 0 < won < played:
        tenths = min(max(tenths, 1), 999)
    return tenths / 10


def broken_by(win: Record, games: Sequence[Record]) -> list[Broken]:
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


def win_rates(games: Sequence[Record], window: int, most: int) -> list[float]:
    """The share of the last `window` games that were won, at up to `most` points from the first game to the last."""
    count = min(most, len(games))
    ends = (1 + round(at * (len(games) - 1) / max(1, count - 1)) for at in range(count))
    return [sum(game.is_win for game in games[max(0, end - window) : end]) / min(end, window) for end in ends]
