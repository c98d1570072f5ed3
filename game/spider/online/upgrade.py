"""Brings what earlier releases stored into today's keys. Once that is done, it finds nothing and writes nothing."""

from spider.history.storage.saves import Saves
from spider.history.storage.store import Store

from . import results
from .outbox import Outbox
from .session import SESSION_KEY, Session, save_session
from .state import SignedOut, set_former, stored_accounts


def upgrade(saves: Saves) -> None:
    # A change whose answer was lost used to be finished at the next start, whoever was at the device by then.
    _remove(saves, "unsure")
    # The first release kept a session that the service had ended, without its token.
    for session in map(Session.parse, saves.notes(SESSION_KEY)[-1:]):
        if session and not session.token:
            set_former(saves, session.account, SignedOut(session.account, session.name))
            save_session(saves, None)
    _keep_unranked_wins(Store(saves))
    for account in stored_accounts(saves):
        store = Store(saves, account)
        _keep_unranked_wins(store)
        if second_outbox := saves.notes(store.prefix + "unsent"):
            Outbox(store).add(" ".join(second_outbox).split())
        # The old cursors may have passed items that their releases could not read, so the sync starts again.
        for key in ("unsent", "synced", "synced-2"):
            _remove(saves, store.prefix + key)


def _keep_unranked_wins(store: Store) -> None:
    """A win from a backup or a deleted account used to be noted among the service's answers, on one device only."""
    answers = results.answers(store)
    if days := {day for day, answer in answers.items() if answer == "deleted"}:
        wins = [win for day, win in results.counting_wins(store).items() if day in days]
        results.never_rank(store, wins, results.IMPORTED)
        results.set_answers(store, {day: answer for day, answer in answers.items() if day not in days})


def _remove(saves: Saves, key: str) -> None:
    if saves.get(key):
        saves.set(key, "")
