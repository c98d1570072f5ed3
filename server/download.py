"""Everything that the service holds about an account, except the hashes of its secrets."""

import json
from collections.abc import Iterator
from itertools import islice

from sqlalchemy import select

from spider.history import log
from spider.history.belongings import parse_item
from spider.history.record import parse_record
from spider.history.settings import parse_settings
from spider.history.sharing.backup import Backup
from spider.rules.days import date_of
from spider.rules.notation import write_actions

from . import attempts, items, sessions, tables
from .call import Call
from .refusals import TOO_MANY_DOWNLOADS
from .tables import games, results

VERSION = 1


def everything(call: Call) -> Iterator[str]:
    """As JSON."""
    with call.database.reading() as connection:
        account = sessions.signed_in(connection, call)
    attempts.spend(call, TOO_MANY_DOWNLOADS, {f"download {account.id}": call.limits.downloads})
    with call.database.reading() as connection:
        held = select(games.c.lines).where(games.c.account == account.id).order_by(games.c.id)
        stored = connection.scalars(held.execution_options(yield_per=1000))
        lines = [line for game in stored for line in game.split()]
        item_rows = items.everything(connection, account)
        sent = connection.execute(select(results).where(results.c.account == account.id).order_by(results.c.day)).all()
        devices = connection.execute(select(tables.sessions).where(tables.sessions.c.account == account.id)).all()
    backup = Backup(parse_settings(account.settings), list(map(parse_record, lines)), list(map(parse_item, item_rows)))
    fields: dict[str, object] = {
        "account": {**account.profile.model_dump(), "created": account.created},
        "settings": account.settings,
        "games": lines,
        "items": item_rows,
        "results": [
            {
                "day": date_of(result.day).isoformat(),
                "game": result.game,
                "score": result.score,
                "ranked": result.ranked,
                "moves": write_actions(log.unpack(result.log)),
                "arrived": result.arrived,
            }
            for result in sent
        ],
        "sessions": [{"created": device.created, "expires": device.expires} for device in devices],
    }
    return _in_pieces(backup, fields)


def _in_pieces(backup: Backup, fields: dict[str, object]) -> Iterator[str]:
    """Written in one call, a full account would stop every other thread meanwhile."""
    # On one line and ahead of any player's text, so that the game can import this very file. It needs no escapes.
    yield f'{{"version":{VERSION},"backup":"'
    yield from backup.pieces()
    yield '",'
    pieces = islice(json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).iterencode(fields), 1, None)  # past {
    while text := "".join(islice(pieces, 1000)):
        yield text
