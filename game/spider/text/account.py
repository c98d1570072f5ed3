"""How an account stands, and what became of a change to it."""

from typing import assert_never

from spider.history.belongings import FRIEND_RESULT, GAME, LESSON, PUZZLE_RESULT
from spider.online.changes import (
    NOT_CONFIRMED,
    Change,
    ChangePassword,
    Delete,
    Recover,
    ReplaceCode,
    SignIn,
    SignOutEverywhere,
    SignUp,
)
from spider.online.exchange import Failure
from spider.online.state import Deleted, SignedOut

from .messages import _, explain, facts, ngettext, sentences


def syncing(failure: Failure | None, problem: Failure | None, is_busy: bool) -> str:
    if failure:
        return sentences(explain(failure), _("Your games are safe on this device, and will sync later."))
    if problem:
        return sentences(explain(problem), _("Nothing is lost, and everything else is synced."))
    return _("Syncing…") if is_busy else _("Everything is synced.")


def lost(state: SignedOut | Deleted) -> str:
    if isinstance(state, Deleted):
        return sentences(deleted(state), _("You can still keep its games on this device."))
    return _("The account “{name}” was signed out. Sign in again to see its games.", name=state.name)


def deleted(state: Deleted) -> str:
    return _("The account “{name}” has been deleted.", name=state.name)


def belongings(counts: dict[str, int]) -> str:
    """Names the kinds that a player would recognise. The others go along with them."""
    named = []
    if games := counts.get(GAME):
        named.append(ngettext("{count:,} game", "{count:,} games", games))
    if lessons := counts.get(LESSON):
        named.append(ngettext("{count:,} finished lesson", "{count:,} finished lessons", lessons))
    if puzzles := counts.get(PUZZLE_RESULT):
        named.append(ngettext("{count:,} puzzle result", "{count:,} puzzle results", puzzles))
    if results := counts.get(FRIEND_RESULT):
        named.append(ngettext("{count:,} result from a friend", "{count:,} results from friends", results))
    return facts(*named)


def signed_out(has_unsent: bool) -> str:
    if has_unsent:
        return _("You’re signed out. Your latest moves will be sent to your account automatically once you’re online.")
    return _("You’re signed out. Your games are safe in your account.")


def erasing(signed_in: bool, unsynced: int, guests: int) -> str:
    """`guests` is how many games are hidden because they were played without the account."""
    parts = []
    if unsynced:
        parts.append(
            ngettext(
                "You’ll lose the latest moves of {count:,} game, because they haven’t reached an account.",
                "You’ll lose the latest moves of {count:,} games, because they haven’t reached an account.",
                unsynced,
            )
        )
    if guests:
        parts.append(
            ngettext(
                "This also erases {count:,} game that was played here without an account.",
                "This also erases {count:,} games that were played here without an account.",
                guests,
            )
        )
    if signed_in:
        parts.append(_("You’ll be signed out here. Your account keeps everything that has been synced."))
    return sentences(*parts)


def done(change: Change, name: str) -> str:
    match change:
        case SignUp() | SignIn() | Recover():
            return _("You’re signed in as {name}.", name=name)
        case ChangePassword():
            return _("Your password is changed, and your other devices are signed out.")
        case ReplaceCode():
            return ""  # the new code is on the screen
        case SignOutEverywhere():
            return _("You’re signed out on all your devices.")
        case Delete():
            return _("Your account is deleted.")
        case _:
            assert_never(change)


def not_confirmed(change: Change) -> str:
    """Nobody knows whether the change was made, so it says what to do either way."""
    match change:
        case SignUp():
            advice = _("Your account may have been created. Try to sign in with the name and password that you chose.")
        case SignIn():
            advice = _("You’re not signed in on this device.")
        case Recover():
            advice = _("Try to sign in with your new password. If it doesn’t work, use your recovery code again.")
        case ChangePassword():
            advice = _("If your new password doesn’t work, use the old one.")
        case ReplaceCode():
            advice = _("Your old recovery code may have stopped working, so make a new one when you’re back online.")
        case SignOutEverywhere():
            advice = _("Your other devices may still be signed in. Try again when you’re back online.")
        case Delete():
            advice = _("Your account may still exist. Check again when you’re back online.")
        case _:
            assert_never(change)
    return sentences(explain(NOT_CONFIRMED), advice)


def listing_not_confirmed() -> str:
    return sentences(explain(NOT_CONFIRMED), _("Other players may be able to see your name."))
