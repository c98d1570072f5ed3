"""Records for tests, made without a table."""

import random

from spider.history import log
from spider.history.record import PLAYING, WON, Record, new_id
from spider.rules.days import DAY_MS, parse_day
from spider.rules.notation import parse_actions
from tests.rules.games import WINS, after

NOON = parse_day("2027-01-30") * DAY_MS + DAY_MS // 2
YEARS_AHEAD = NOON + 3 * 365 * DAY_MS


def played(deal_id="spider1-5", moves="D", at=NOON, **fields):
    """`moves` is a game, or how many actions of the deal's known win; None is all of them."""
    if not isinstance(moves, str):
        moves = " ".join(map(str, parse_actions(WINS[deal_id])[:moves]))
    game = after(deal_id, moves)
    state = WON if game.position.won else PLAYING
    numbers = (0, game.score, game.moves, game.undos, len(game.actions))
    return Record(new_id(), deal_id, state, at, at, *numbers, "", log.pack(game.actions))._replace(**fields)


def going_on(record, moves, at=NOON):
    longer = played(record.deal_id, " ".join([*map(str, log.unpack(record.log)), moves]))
    fields = {name: getattr(longer, name) for name in ("score", "moves", "undos", "steps", "log")}
    return record._replace(**fields).touched_at(at, longer.state)


def many(count, model, seed=1):
    """Copies of `model` as different games, a millisecond apart."""
    chance = random.Random(seed)
    return [
        model._replace(
            id="".join(chance.choices(log.ALPHABET, k=11)),
            deal_id=f"spider4-{chance.randrange(10**9, 4 * 10**9)}",
            touched=model.touched + number,
        )
        for number in range(count)
    ]
