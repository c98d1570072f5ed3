"""Friends' results, from the links that the player has opened."""

from collections.abc import Iterable
from contextlib import suppress

from spider.history import log as logs
from spider.history.record import WON, Record
from spider.history.storage.store import Store
from spider.rules.deals import Deal
from spider.rules.errors import Malformed

from .result import Result, parse_result

KEY = "friend-results"
FIRST_KEY = "friends"  # only read: the first release keeps one result a deal there, and drops any other
ROOM = 100_000  # characters, or about 500 results; past it the oldest go


def add(store: Store, result: Result) -> bool:
    """False if it is the player's own, which is not stored."""
    if any(_is_same(record, result) for record in store.all_lines_of_deal(result.game.deal.id)):
        return False
    keep(store, [result.write()])
    return True


def results_for(store: Store, deal: Deal) -> list[Result]:
    """In the order in which they came."""
    results = []
    for link in links(store):
        if f".{deal.id}." in link:
            with suppress(Malformed):
                results.append(parse_result(link))
    own = store.all_lines_of_deal(deal.id) if results else []
    return [result for result in results if not any(_is_same(record, result) for record in own)]


def links(store: Store) -> list[str]:
    return list(dict.fromkeys(link for key in (KEY, FIRST_KEY) for link in store.saves.notes(store.prefix + key)))


def keep(store: Store, arrivals: Iterable[str]) -> None:
    kept = list(dict.fromkeys([*links(store), *arrivals]))
    excess = sum(map(len, kept)) - ROOM
    while excess > 0:
        excess -= len(kept.pop(0))
    store.saves.set_notes(store.prefix + KEY, kept)


def _is_same(record: Record, result: Result) -> bool:
    game = result.game
    if (record.state, record.seconds, record.score, record.moves) != (WON, result.seconds, game.score, game.moves):
        return False
    return not record.has_replay or record.log.rpartition(logs.RESTART)[2] == logs.pack(game.actions)
