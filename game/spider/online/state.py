"""The states of a device, read from storage so that every tab and every reload finds the same one.

Guest ───── sign up, sign in, recover ─────▶ SignedIn ── sign out, delete ──▶ Guest
SignedIn ── the service ends the token ────▶ SignedOut ── sign in ──▶ SignedIn
SignedOut ─ the account turns out gone ────▶ Deleted ── keep or drop its games ──▶ Guest
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from spider.history.storage.saves import Saves

from .session import Session, load_session

_FORMER, _ENDING = "signed-out", "ending"


@dataclass(frozen=True)
class Guest:
    pass


@dataclass(frozen=True)
class SignedIn:
    session: Session


@dataclass(frozen=True)
class SignedOut:
    """From elsewhere, or by a token that lapsed. The guest plays, and the account's games are hidden."""

    account: str
    name: str


@dataclass(frozen=True)
class Deleted:
    """From elsewhere. The guest plays, and the account's games are hidden until someone decides about them."""

    account: str
    name: str


State = Guest | SignedIn | SignedOut | Deleted


def read_state(saves: Saves) -> State:
    if session := load_session(saves):
        return SignedIn(session)
    former = former_accounts(saves)
    return former[-1] if former else Guest()


def stored_accounts(saves: Saves) -> set[str]:
    """The IDs of all the accounts that have anything on this device, in view or hidden."""
    return {key[1:].partition(":")[0] for key in saves.keys("@")}


def former_accounts(saves: Saves) -> list[SignedOut | Deleted]:
    found: list[SignedOut | Deleted] = []
    for note in saves.notes(_FORMER):
        if match := re.fullmatch(r"([\w-]+),([01]),(.+)", note, re.ASCII):
            account, deleted, name = match.groups()
            found.append(Deleted(account, name) if deleted == "1" else SignedOut(account, name))
    return found


def set_former(saves: Saves, account: str, state: SignedOut | Deleted | None) -> None:
    kept = [other for other in former_accounts(saves) if other.account != account]
    if state:
        kept.append(state)
    saves.set_notes(_FORMER, [f"{one.account},{isinstance(one, Deleted):d},{one.name}" for one in kept])


def ending_sessions(saves: Saves) -> list[Session]:
    """Signed out here, though the service does not know yet."""
    return [session for note in saves.notes(_ENDING) if (session := Session.parse(note))]


def set_ending(saves: Saves, sessions: list[Session]) -> None:
    saves.set_notes(_ENDING, [session.write() for session in sessions])
