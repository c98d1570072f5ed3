"""What each change of state does to this device's storage.

The guest and each account have a profile of their own, so histories mix only when someone says that they should.
If the writes of any function here stop halfway, nothing is lost.
"""

from spider.history import profiles
from spider.history.settings import CHOICES, Settings, parse_settings
from spider.history.storage.saves import Saves
from spider.history.storage.store import Store

from . import recovery_code, results
from .outbox import Outbox
from .progress import BORROWED, start_over
from .session import DEVICE_KEY, Session, load_session, save_session
from .state import SignedOut, ending_sessions, set_ending, set_former

CONSENT = "send_results"
_LOOK = CHOICES.keys() - {CONSENT}


def enter(saves: Saves, session: Session, now: int, *, is_new: bool, bring: bool) -> None:
    store, guest = Store(saves, session.account), Store(saves)
    # In this order, so that all that has moved is in view and will be sent.
    start_over(store)
    if bring:
        Outbox(store).add(record.id for record in guest.records())
    save_session(saves, session)
    set_former(saves, session.account, None)
    # The table should look and speak as it did a moment ago, unless the account has chosen otherwise.
    look = {name: choice for name, choice in guest.settings().chosen.items() if name in _LOOK}
    if not (bring or is_new):
        look = {name: (BORROWED, value) for name, (_, value) in look.items()}
    store.save_settings(Settings(look), now)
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
        guest.saves.replace("settings", guest.saves.rows("settings", parse_settings), [kept.write()])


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
        results.never_rank(guest, results.counting_wins(store).values(), results.ACCOUNT_DELETED)
        profiles.move(store, guest, now)
        unchosen = _LOOK - guest.settings().chosen.keys()
        look = {name: choice for name, choice in store.settings().chosen.items() if name in unchosen}
        guest.save_settings(Settings(look), now)
    _hide(saves, account)
    if saves.saving or not keep:
        profiles.erase(store)
    set_former(saves, account, None)


def _hide(saves: Saves, account: str) -> None:
    recovery_code.forget(Store(saves, account))
    if (session := load_session(saves)) and session.account == account:
        save_session(saves, None)
