"""Who is playing on this device."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass

from spider.history.storage.saves import Saves
from spider.history.storage.store import Store

from .api import Answer, expect
from .outbox import Outbox
from .protocol import LONGEST_NAME

SESSION_KEY = "account"
DEVICE_KEY = "device"


@dataclass(frozen=True)
class Session:
    account: str  # its ID, which also names its profile in the store
    token: str
    listed: bool
    name: str

    @classmethod
    def parse(cls, note: str) -> Session | None:
        match = re.fullmatch(r"([\w-]+),([\w-]*),([01]),(.+)", note, re.ASCII)
        return cls(match[1], match[2], match[3] == "1", match[4]) if match else None

    def write(self) -> str:
        return f"{self.account},{self.token},{self.listed:d},{self.name}"


def read_session(account: Answer, token: str) -> Session:
    name = account.text("name", LONGEST_NAME)
    expect("\n" not in name)
    return Session(account.word("id", 32), token, account.flag("listed"), name)


def load_session(saves: Saves) -> Session | None:
    session = Session.parse(saves.last_note(SESSION_KEY))
    return session if session and session.token else None


def save_session(saves: Saves, session: Session | None) -> None:
    if session:
        saves.set_notes(SESSION_KEY, [session.write()])
    else:
        saves.erase(SESSION_KEY)  # at once, even if other writes are waiting for room


def open_store(saves: Saves) -> Store:
    """The store of whoever is playing. An account's notes every change, from the first."""
    session = load_session(saves)
    if not session:
        return Store(saves)
    store = Store(saves, session.account)
    store.watchers.append(Outbox(store).add)
    return store


def known_device(saves: Saves) -> str:
    """The random ID of the player without an account. Empty until a result is first sent."""
    return next((note for note in saves.notes(DEVICE_KEY) if re.fullmatch(r"[0-9a-f]{32}", note)), "")


def ensure_device(saves: Saves) -> str:
    if not known_device(saves):
        saves.set_notes(DEVICE_KEY, [os.urandom(16).hex()])
    return known_device(saves)
