"""What each change of state does to this device's storage.

The guest and each account have a profile of their own, so histories mix only when someone says that they should.
Every function here leaves a sound state if its writes stop halfway, and may then be run again.
"""

from spider.history import profiles
from spider.history.settings import Settings, parse_settings
from spider.history.storage.saves import Saves
from spider.history.storage.store import Store

from . import results
from .outbox import Outbox
from .session import DEVICE_KEY, Session, load_session, save_session
from .state import SignedOut, ending_sessions, set_ending, set_former
from .sync import start_over

CONSENT = "send_results"
_CODE = "recovery-code"


def enter(saves: Saves, session: Session, now: int, *, is_new: bool, bring: bool) -> None:
    store, guest = Store(saves, session.account), Store(saves)
    if (other := load_session(saves)) and other.token != session.token:
        sign_out(saves, other)
    # In this order, so that all that has moved is in view and will be sent.
    start_over(store)
    Outbox(store).add(record.id for record in (guest.records() if bring else ()))
    save_session(saves, session)
    set_former(saves, session.account, None)
    chosen = guest.settings().chosen
    if bring or is_new:
        # A newcomer's table should look as it did a moment ago.
        store.save_settings(Settings({name: chosen[name] for name in chosen if name != CONSENT}), now)
    if bring:
        profiles.move(guest, store, now)
        for key in (DEVICE_KEY, results.SENT_KEY):
            saves.set_notes(key, [])
        _take_consent_along(guest, store, now)


def _take_consent_along(guest: Store, store: Store, now: int) -> None:
    """The guest has said that they are this player. The next guest is somebody else, and inherits no yes."""
    chosen = guest.settings().chosen
    if CONSENT in chosen:
        # Dated before any other, so that it gives way to an answer that the account has.
        store.save_settings(Settings({CONSENT: (1, chosen[CONSENT][1])}), now)
    if guest.settings().on(CONSENT):
        kept = Settings({name: chosen[name] for name in chosen if name != CONSENT})
        guest.saves.replace("settings", guest.saves.lines("settings", parse_settings), [kept.write()])


def sign_out(saves: Saves, session: Session) -> None:
    """The token is kept until the last games are sent with it and the service has ended it."""
    set_ending(saves, [*(other for other in ending_sessions(saves) if other != session), session])
    _hide(saves, session.account)


def lose_token(saves: Saves, session: Session) -> None:
    set_former(saves, session.account, SignedOut(session.account, session.name))
    _hide(saves, session.account)


def close_account(saves: Saves, account: str, now: int, *, keep: bool) -> None:
    """The account has been deleted. `keep` gives its games to the guest."""
    store, guest = Store(saves, account), Store(saves)
    if keep:
        results.settle(guest, sorted(results.counting_wins(store)), results.NOT_TO_SEND)
        profiles.move(store, guest, now)
        chosen, settled = store.settings().chosen, {*guest.settings().chosen, CONSENT}
        guest.save_settings(Settings({name: chosen[name] for name in chosen if name not in settled}), now)
    _hide(saves, account)
    if saves.saving or not keep:
        saves.erase(store.prefix)
    set_former(saves, account, None)


def _hide(saves: Saves, account: str) -> None:
    keep_code(Store(saves, account), "")
    if (session := load_session(saves)) and session.account == account:
        save_session(saves, None)


def unkept_code(store: Store) -> str:
    """A new recovery code, until the player says that they have kept it."""
    return "".join(store.saves.notes(store.prefix + _CODE)[-1:])


def keep_code(store: Store, code: str) -> None:
    store.saves.set_notes(store.prefix + _CODE, [code] if code else [])
