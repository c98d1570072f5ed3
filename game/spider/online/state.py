"""The states of a device, read from storage so that every tab and every reload finds the same one.

Guest ───── sign up, sign in, recover ─────▶ SignedIn ── sign out, delete ──▶ Guest
SignedIn ── the service ends the token ────▶ SignedOut ── sign in ──▶ SignedIn
SignedOut ─ the account turns out gone ────▶ Deleted ── keep or drop its games ──▶ Guest
any ─────── a change is sent ──────────────▶ Unsure ── its outcome is known ──▶ where it leads, or back
"""

from __future__ import annotations

import re
from typing import Literal, NamedTuple, get_args

from spider.history.storage.saves import Saves

from .session import Session, load_session

Kind = Literal["sign-up", "sign-in", "recover", "password", "recovery-code", "sign-out-everywhere", "delete"]

_FORMER, _UNSURE, _ENDING = "signed-out", "unsure", "ending"


class Guest(NamedTuple):
    pass


class SignedIn(NamedTuple):
    session: Session


class SignedOut(NamedTuple):
    """From elsewhere, or by a token that lapsed. The guest plays, and the account's games are hidden."""

    account: str
    name: str


class Deleted(NamedTuple):
    """From elsewhere. The guest plays, and the account's games are hidden until someone decides about them."""

    account: str
    name: str


class Unsure(NamedTuple):
    """A change was sent and no answer has come. Whoever was playing plays on."""

    kind: Kind
    key: str  # with which the service tells its outcome
    account: str  # empty for a change that leads into one
    move_games: bool  # the guest's into the account, or a deleted account's to the guest


State = Guest | SignedIn | SignedOut | Deleted | Unsure


def read_state(saves: Saves) -> State:
    if unsure := read_unsure(saves):
        return unsure
    if session := load_session(saves):
        return SignedIn(session)
    return next(reversed(former_accounts(saves)), Guest())


def former_accounts(saves: Saves) -> list[SignedOut | Deleted]:
    found = (re.fullmatch(r"([\w-]+),([01]),(.+)", note, re.ASCII) for note in saves.notes(_FORMER))
    return [(Deleted if match[2] == "1" else SignedOut)(match[1], match[3]) for match in found if match]


def set_former(saves: Saves, account: str, state: SignedOut | Deleted | None) -> None:
    others = [other for other in former_accounts(saves) if other.account != account]
    kept = [*others, state] if state else others
    saves.set_notes(_FORMER, [f"{one.account},{isinstance(one, Deleted):d},{one.name}" for one in kept])


def read_unsure(saves: Saves) -> Unsure | None:
    for note in saves.notes(_UNSURE)[-1:]:
        if match := re.fullmatch(r"([a-z-]+),(\w{32,64}),([\w-]*),([01])", note, re.ASCII):
            kinds: tuple[Kind, ...] = get_args(Kind)
            return next((Unsure(kind, match[2], match[3], match[4] == "1") for kind in kinds if kind == match[1]), None)
    return None


def set_unsure(saves: Saves, state: Unsure | None) -> None:
    saves.set_notes(_UNSURE, [f"{state.kind},{state.key},{state.account},{state.move_games:d}"] if state else [])


def ending_sessions(saves: Saves) -> list[Session]:
    """Signed out here, though the service does not know yet."""
    return list(filter(None, map(Session.parse, saves.notes(_ENDING))))


def set_ending(saves: Saves, sessions: list[Session]) -> None:
    saves.set_notes(_ENDING, [session.write() for session in sessions])
