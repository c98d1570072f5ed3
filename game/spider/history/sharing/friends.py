"""Friends' results, from the links that the player has opened."""

from contextlib import suppress

from spider.history import log as logs
from spider.history.belongings import FRIEND_RESULT
from spider.history.record import WON, Record
from spider.history.storage.store import Store
from spider.rules.deals import Deal
from spider.rules.errors import Malformed

from .result import Result, clean_nickname, parse_result

NICKNAME = "nickname"
MOST_OF_A_DEAL = 200  # each link has to be replayed, so only the latest are read


def add(store: Store, result: Result) -> bool:
    """False if it is the player's own, which is not stored."""
    if any(_is_same(record, result) for record in store.copies_of_deal(result.game.deal.id)):
        return False
    store.items.add(FRIEND_RESULT, result.write())
    return True


def results_for(store: Store, deal: Deal) -> list[Result]:
    """In the order in which they came. A win that came twice stands once, with the latest nickname."""
    wins: dict[tuple[int, str], Result] = {}
    of_this_deal = [link for link in store.items.texts(FRIEND_RESULT) if f".{deal.id}." in link]
    for link in of_this_deal[-MOST_OF_A_DEAL:]:
        with suppress(Malformed):
            result = parse_result(link)
            win = result.seconds, logs.pack(result.game.actions)
            if result.nickname or win not in wins:
                wins[win] = result
    results = list(wins.values())
    own = store.copies_of_deal(deal.id) if results else []
    return [result for result in results if not any(_is_same(record, result) for record in own)]


def nickname(store: Store) -> str:
    """The one that the player last put on a challenge."""
    return store.saves.last_note(store.prefix + NICKNAME)


def set_nickname(store: Store, text: str) -> None:
    name = clean_nickname(text)
    store.saves.set_notes(store.prefix + NICKNAME, [name] if name else [])


def _is_same(record: Record, result: Result) -> bool:
    game = result.game
    if (record.state, record.seconds, record.score, record.moves) != (WON, result.seconds, game.score, game.moves):
        return False
    return not record.has_replay or record.log.rpartition(logs.RESTART)[2] == logs.pack(game.actions)
