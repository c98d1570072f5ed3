"""Finishes signing out, behind the game: sends the last games, ends the token, and takes the games off the device."""

from __future__ import annotations

from spider.history.sharing import friends
from spider.history.storage.saves import Saves
from spider.history.storage.store import Store
from spider.rules.days import day_at

from . import results
from .api import tell
from .exchange import Exchange, Failure, Host
from .outbox import Outbox
from .session import Session, load_session
from .state import SignedOut, ending_sessions, set_ending, set_former
from .sync import Sync


def finish(saves: Saves, session: Session, host: Host) -> Exchange[None]:
    """It must be dropped if `is_back` changes meanwhile."""
    store, back, lost = Store(saves, session.account), is_back(saves, session), False
    try:
        if not back and saves.keys(store.prefix):
            yield from Sync(store, session, host.now, lambda _: None).run()
            yield from results.send_waiting(store, session.token, day_at(host.now()))
    except Failure as failure:
        if failure.is_transient:
            raise
        lost = failure.error == "signed_out"
    try:
        yield from tell("account/sign-out", {}, token=session.token)
    except Failure as failure:
        if failure.error != "signed_out":
            raise
    if not back and not Outbox(store).ids():
        links = friends.links(store)
        saves.erase(store.prefix)
        friends.keep(store, links)  # the service has no copy of these
    elif not back and lost:
        set_former(saves, session.account, SignedOut(session.account, session.name))
    set_ending(saves, [other for other in ending_sessions(saves) if other != session])


def is_back(saves: Saves, session: Session) -> bool:
    """Whether the account has signed in here again. Its games are then the new session's to look after."""
    sessions = [*ending_sessions(saves), *filter(None, [load_session(saves)])]
    return [other for other in sessions if other.account == session.account][-1:] != [session]
