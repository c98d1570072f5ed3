"""A new recovery code: shown until the player has saved it, and then confirmed to the service.

An account whose code was never confirmed is offered a new one at its next sign-in.
"""

from spider.history.storage.store import Store

from .api import tell
from .exchange import Exchange

_TO_SHOW, _TO_CONFIRM = "recovery-code", "kept-code"


def show(store: Store, code: str) -> None:
    store.saves.set_notes(store.prefix + _TO_SHOW, [code])


def to_show(store: Store) -> str:
    return store.saves.last_note(store.prefix + _TO_SHOW)


def kept(store: Store) -> None:
    if code := to_show(store):
        store.saves.set_notes(store.prefix + _TO_CONFIRM, [code])
        store.saves.set_notes(store.prefix + _TO_SHOW, [])


def confirm(store: Store, token: str) -> Exchange[None]:
    """It names the code, since another device may have made a newer one meanwhile."""
    if code := store.saves.last_note(store.prefix + _TO_CONFIRM):
        yield from tell("account/code-kept", {"recovery_code": code}, token=token)
        if store.saves.last_note(store.prefix + _TO_CONFIRM) == code:
            store.saves.set_notes(store.prefix + _TO_CONFIRM, [])


def forget(store: Store) -> None:
    """A code opens the account without the password, so it must not outlast the session."""
    for key in (_TO_SHOW, _TO_CONFIRM):
        store.saves.set_notes(store.prefix + key, [])
