"""How an account stands, and what became of a change to it."""

from typing import assert_never

from spider.online.exchange import Failure
from spider.online.state import Deleted, Kind, SignedOut

from .messages import _, explain, ngettext, sentences


def syncing(failure: Failure | None, problem: Failure | None, under_way: bool) -> str:
    if failure:
        return sentences(explain(failure), _("Your games are safe here, and syncing will be tried again."))
    if problem:
        return sentences(explain(problem), _("Nothing is lost, and everything else is synced."))
    return _("Syncing…") if under_way else _("Everything is synced.")


def lost(state: SignedOut | Deleted) -> str:
    if isinstance(state, Deleted):
        return _("The account “{name}” has been deleted. Its games can still be kept on this device.", name=state.name)
    return _("“{name}” was signed out. That account’s games are hidden here until it signs in again.", name=state.name)


def keeping(games: int) -> str:
    return ngettext(
        "This device has {count:,} game from the account. What should happen to it?",
        "This device has {count:,} games from the account. What should happen to them?",
        games,
    )


def signed_out(unsent: bool) -> str:
    if unsent:
        return _("Signed out. Your latest play stays hidden on this device until it has reached your account.")
    return _("Signed out. Your games are in your account.")


def erasing(signed_in: bool, unsynced: int, guests: int) -> str:
    """`guests` is how many games are hidden because they were played without the account."""
    warning = ngettext(
        "The latest play of {count:,} game is not in any account, and would be lost for good.",
        "The latest play of {count:,} games is not in any account, and would be lost for good.",
        unsynced,
    )
    hidden = ngettext(
        "{count:,} game that was played here without an account is erased too.",
        "{count:,} games that were played here without an account are erased too.",
        guests,
    )
    kept = _("Your account keeps what has been synced, and is signed out here.")
    return sentences(warning * bool(unsynced), hidden * bool(guests), kept * signed_in)


def done(kind: Kind, name: str) -> str:
    match kind:
        case "sign-up" | "sign-in" | "recover":
            return _("Signed in as {name}.", name=name)
        case "password":
            return _("Your password is changed, and your other devices are signed out.")
        case "recovery-code":
            return _("Your old recovery code no longer works. Sign in to make a new one.")
        case "sign-out-everywhere":
            return _("Signed out everywhere.")
        case "delete":
            return _("Your account is deleted.")
        case _:
            assert_never(kind)


def not_done(kind: Kind) -> str:
    match kind:
        case "sign-up":
            return _("The account was not created. Try again.")
        case "sign-in":
            return _("You were not signed in. Try again.")
        case "password" | "recover":
            return _("Your password was not changed. Try again.")
        case "recovery-code":
            return _("No new recovery code was made, so the old one still works.")
        case "sign-out-everywhere":
            return _("Your other devices were not signed out. Try again.")
        case "delete":
            return _("Your account was not deleted. Try again.")
        case _:
            assert_never(kind)


def unsure(kind: Kind) -> str:
    match kind:
        case "sign-up":
            return _("It is not yet known whether the account was created.")
        case "sign-in":
            return _("It is not yet known whether you are signed in.")
        case "password" | "recover":
            return _("It is not yet known whether your password was changed.")
        case "recovery-code":
            return _("It is not yet known whether a new recovery code was made.")
        case "sign-out-everywhere":
            return _("It is not yet known whether your devices were signed out.")
        case "delete":
            return _("It is not yet known whether your account was deleted.")
        case _:
            assert_never(kind)
