"""Takes a Daily Deal result: replays it, scores it, and counts a player's first alone."""

from collections.abc import Iterable
from functools import lru_cache

from sqlalchemy import ColumnElement, Connection, Dialect, Insert, bindparam, delete, select, update

from spider.history import log
from spider.online.protocol import GRACE_DAYS, MOST_RESULT_ACTIONS, closing_time
from spider.rules.days import DAY_MS, FIRST_DAILY
from spider.rules.deals import daily_deal
from spider.rules.game import Game
from spider.rules.notation import parse_actions

from . import refusals, room, sessions
from .call import Call
from .credentials import digest
from .database import insert
from .messages import Finish, Receipt
from .refusal import Refusal
from .tables import results, tallies, withdrawn

_LONGEST_ACTION = len("10-10:13, ")
_WITHDRAWN = select(withdrawn.c.expires).where(withdrawn.c.game_hash == bindparam("game"))


def check_begun(call: Call, day: int) -> None:
    if day < FIRST_DAILY:
        raise Refusal(refusals.BEFORE_FIRST_DAY)
    if call.now < day * DAY_MS:
        wait = -((call.now - day * DAY_MS) // 1000)
        raise Refusal(refusals.DAY_NOT_OPEN, retry_after=wait)


def submit(call: Call, day: int, finish: Finish) -> tuple[Receipt, bool]:
    """The result that counts, and whether this request added it. Sending it again changes nothing."""
    if not (call.token or call.device):
        raise Refusal(refusals.NO_PLAYER)
    check_begun(call, day)
    if call.now >= closing_time(day):
        raise Refusal(refusals.DAY_CLOSED, hours=24 * GRACE_DAYS)
    game = _replayed(day, finish.moves)
    receipt = Receipt(game=finish.game, score=game.score, ranked=not finish.assisted)
    row = {**receipt.model_dump(), "day": day, "log": log.pack(game.actions), "arrived": call.now}
    with call.database.writing() as connection:
        if call.token:
            column, owner = results.c.account, sessions.signed_in(connection, call, lock=True).id
        else:
            column, owner = results.c.device_hash, digest(call.device or "")
        if connection.scalar(_WITHDRAWN, {"game": digest(finish.game)}):
            raise Refusal(refusals.WITHDRAWN)
        # The table's unique keys settle a race.
        if connection.scalar(_adding(connection.dialect), {**row, column.name: owner}):
            room.check_room(connection, call, seconds_old=1)  # results are small and many
            if receipt.ranked:
                _tally(connection, [(day, game.score)], +1)
            return receipt, True
        first = find_result(connection, day, column == owner, finish.game)
        if not first:
            raise Refusal(refusals.BUSY, retry_after=1)  # it changed hands as it arrived
        return first, False


def find_result(connection: Connection, day: int, owned: ColumnElement[bool], game: str | None) -> Receipt | None:
    """The player's own result, or else that of their game, which a backup may have carried to another device."""
    for which in (owned, results.c.game == game) if game else (owned,):
        query = select(results.c.game, results.c.score, results.c.ranked).where(results.c.day == day, which)
        if row := connection.execute(query).first():
            return Receipt(game=row.game, score=row.score, ranked=row.ranked)
    return None


def adopt(connection: Connection, device: str, account: str) -> None:
    """Gives an account the results that its player sent before signing in. The first of each day stays."""
    of_device = results.c.device_hash == digest(device)
    both = select(results.c.id, results.c.day).where(of_device | (results.c.account == account))
    first: dict[int, int] = {}
    rows = connection.execute(both.order_by(results.c.id).with_for_update()).all()
    _remove(connection, results.c.id.in_([id_ for id_, day in rows if first.setdefault(day, id_) != id_]))
    connection.execute(
        update(results).where(of_device, results.c.id.in_(first.values())).values(device_hash=None, account=account)
    )


def withdraw(connection: Connection, account: str, now: int) -> None:
    owned = results.c.account == account
    for day, game in connection.execute(select(results.c.day, results.c.game).where(owned)).all():
        if now < closing_time(day):
            row = {"game_hash": digest(game), "expires": closing_time(day)}
            connection.execute(insert(connection.dialect, withdrawn).on_conflict_do_nothing(), row)
    _remove(connection, owned)


def _remove(connection: Connection, which: ColumnElement[bool]) -> None:
    gone = connection.execute(delete(results).where(which).returning(results.c.day, results.c.score, results.c.ranked))
    _tally(connection, [(day, score) for day, score, ranked in gone if ranked], -1)


def _replayed(day: int, moves: str) -> Game:
    actions = parse_actions(moves) if len(moves) <= _LONGEST_ACTION * MOST_RESULT_ACTIONS else None
    if actions is None or len(actions) > MOST_RESULT_ACTIONS:
        raise Refusal(refusals.TOO_MANY_MOVES, most=MOST_RESULT_ACTIONS)
    game = Game.replay(daily_deal(day), actions)
    if not game.position.won:
        raise Refusal(refusals.NOT_WON)
    return game


def _tally(connection: Connection, scores: Iterable[tuple[int, int]], change: int) -> None:
    # Always in one order, so two transactions cannot deadlock.
    if rows := [{"day": day, "score": score, "players": change} for day, score in sorted(scores)]:
        connection.execute(_counting(connection.dialect), rows)


# Building a statement costs more than running it.
@lru_cache(maxsize=1)
def _adding(dialect: Dialect) -> Insert:
    return insert(dialect, results).on_conflict_do_nothing().returning(results.c.id)


@lru_cache(maxsize=1)
def _counting(dialect: Dialect) -> Insert:
    counting = insert(dialect, tallies)
    more = {"players": tallies.c.players + counting.excluded.players}
    return counting.on_conflict_do_update(index_elements=["day", "score"], set_=more)
