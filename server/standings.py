"""How everyone did on one day."""

from sqlalchemy import ColumnElement, Connection, case, false, select, true

from spider.history import log
from spider.online.protocol import BEST_SHOWN, Scores, beaten_by, closing_time, place_of
from spider.rules.days import date_of
from spider.rules.notation import write_actions

from . import sessions
from .call import Call
from .credentials import digest
from .messages import Best, Place, Receipt, Standings
from .results import check_begun, find_result
from .tables import accounts, results, tallies


def standings(call: Call, day: int, game: str | None) -> Standings:
    check_begun(call, day)
    closed = call.now >= closing_time(day)
    with call.database.reading() as connection:
        own = find_result(connection, day, _owned(connection, call), game)
        counted = select(tallies.c.score, tallies.c.players).where(tallies.c.day == day, tallies.c.players > 0)
        scores = [(score, players) for score, players in connection.execute(counted.order_by(tallies.c.score.desc()))]
        best = connection.execute(
            select(results.c.game, results.c.score, results.c.log, case((accounts.c.listed, accounts.c.name)))
            .outerjoin_from(results, accounts)
            .where(results.c.day == day, results.c.ranked == true())
            .order_by(results.c.score.desc(), results.c.id)
            .limit(BEST_SHOWN)
        ).all()
    return Standings(
        day=date_of(day).isoformat(),
        closed=closed,
        closes=closing_time(day),
        players=sum(players for _, players in scores),
        scores=scores,
        best=[
            Best(
                place=place_of(score, scores),
                score=score,
                name=name,
                you=own is not None and own.game == its_game,
                moves=write_actions(log.unpack(packed)) if closed else None,
            )
            for its_game, score, packed, name in best
        ],
        you=_placed(own, scores) if own else None,
    )


def _owned(connection: Connection, call: Call) -> ColumnElement[bool]:
    if call.token:
        return results.c.account == sessions.signed_in(connection, call).id
    return results.c.device_hash == digest(call.device) if call.device else false()


def _placed(own: Receipt, scores: Scores) -> Place:
    if not own.ranked:
        return Place(game=own.game, score=own.score, place=None, better_than=None)
    return Place(
        game=own.game, score=own.score, place=place_of(own.score, scores), better_than=beaten_by(own.score, scores)
    )
