"""Who is playing on this device, and every way in which that changes.

An answer belongs to the form that asked for it. The form calls `submit`, and calls `abandon` when it closes or one of
its values changes. An answer that comes after that is dropped unread, so the device stays as it was.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Protocol

from spider.history.storage.store import Store

from . import recovery_code, results, transitions
from .api import check_connection
from .arrivals import Arrival
from .changes import Change, Delete, Done, Entering, SignOutEverywhere, SignUp, Submission
from .exchange import Exchange, Failure, Host, run
from .lost_accounts import LostAccounts
from .player import Player
from .refusals import OVERTAKEN
from .session import Session, known_device, load_session, open_store
from .sign_out import SignOuts
from .state import Deleted, SignedOut, State, ending_sessions, read_state, set_ending
from .upgrade import upgrade


class Listener(Protocol):
    def player_changed(self, store: Store) -> None:
        """This store's games are to be shown, and no other's."""

    def arrived(self, arrival: Arrival) -> None:
        """Something from another device has been stored."""

    def lost_account(self, state: SignedOut | Deleted) -> None:
        """The account was signed out or deleted, and not by a form that is open here."""

    def progressed(self) -> None:
        """The state, or how the sync stands, may have changed."""


class Account:
    def __init__(self, store: Store, host: Host, listener: Listener) -> None:
        """`store` is from `open_store`."""
        self._saves, self._host, self._listener = store.saves, host, listener
        upgrade(self._saves)
        self.player = self._new_player(store)
        self._submission: Submission | None = None  # of the form that is open
        self._waiting = False  # for its answer
        self._sign_outs = SignOuts(self._saves, host, listener.progressed)
        self._lost = LostAccounts(self._saves, host, listener.lost_account, listener.progressed)

    @property
    def state(self) -> State:
        return read_state(self._saves)

    @property
    def session(self) -> Session | None:
        return load_session(self._saves) if self.player.is_playing else None

    @property
    def recovery_code(self) -> str:
        """One that is still to be shown."""
        return recovery_code.to_show(self.player.store) if self.session else ""

    # What happens to the page

    def wake(self) -> None:
        """The page has opened or is in view again, or the network is back."""
        if not self.follow():
            self.player.deliver()
        self._lost.check()
        self._sign_outs.start()

    def set_visible(self, visible: bool) -> None:
        self.player.set_visible(visible)
        if visible:
            self.wake()

    def follow(self) -> bool:
        """Makes the player the one that storage names. True if that is somebody else."""
        if self.player.is_playing:
            return False
        self._change_player()
        return True

    def importing(self) -> AbstractContextManager[None]:
        return results.importing(self.player.store)

    @contextmanager
    def erasing(self) -> Iterator[None]:
        """Wrap the erasure of all that is stored in this. The tokens outlast it until the service has ended them."""
        sessions = ending_sessions(self._saves)
        if session := load_session(self._saves):
            sessions.append(session)
        yield
        set_ending(self._saves, sessions)
        self._change_player()
        self._sign_outs.start()

    # Forms

    def submit(self, change: Change, reply: Callable[[Done | Failure], None]) -> None:
        """`reply` is called once, unless the form is abandoned first."""
        player, session = self.player, self.session
        if not player.is_playing or isinstance(change, Entering) == bool(session):
            reply(Failure(OVERTAKEN))
            return
        if not self._submission or self._submission.change != change:
            self.abandon()
            self._submission = Submission(change)
        if self._waiting:
            return
        submission, self._waiting = self._submission, True

        def ended(outcome: Done | Failure) -> None:
            if self._submission is not submission:
                return
            self._waiting = False
            if isinstance(outcome, Done):
                self._submission = None
                self._apply(change, outcome, session)
            elif outcome.error == "signed_out" and session:
                self._token_refused(session)
            reply(outcome)
            self._listener.progressed()

        run(self._send(submission), self._host, lambda: self._submission is submission and player.is_playing, ended)

    def abandon(self) -> Change | None:
        """Returns the form's change if it may have been made, or may yet be."""
        submission, self._submission, self._waiting = self._submission, None, False
        if not (submission and submission.is_in_doubt):
            return None
        # Only to call the request off if it is still on its way. Nobody reads the answer.
        run(submission.find_out(), self._host, lambda: False, lambda _: None)
        return submission.change

    def _send(self, submission: Submission) -> Exchange[Done]:
        if done := (yield from submission.find_out()):
            return done
        match submission.change:
            case SignOutEverywhere():
                yield from self.player.round()  # the last chance to send anything with this token
            case Delete(keep=True):
                yield from self.player.round(with_results=False)  # the last chance to fetch the games
            case _:
                yield from check_connection()
        return (yield from submission.send(token=self.player.token, device=known_device(self._saves)))

    def _apply(self, change: Change, done: Done, session: Session | None) -> None:
        saves, now = self._saves, self._host.now()
        session = done.session or session
        assert session
        if isinstance(change, Entering):
            transitions.enter(saves, session, now, is_new=isinstance(change, SignUp), bring=change.bring)
        elif isinstance(change, SignOutEverywhere):
            transitions.sign_out(saves, session)
        elif isinstance(change, Delete):
            transitions.close_account(saves, session.account, now, keep=change.keep)
        if done.recovery_code:
            recovery_code.show(Store(saves, session.account), done.recovery_code)
        self.follow()
        self._sign_outs.start()

    # What needs no answer

    def sign_out(self) -> None:
        if session := self.session:
            transitions.sign_out(self._saves, session)
        self.follow()
        self._sign_outs.start()

    def code_kept(self) -> None:
        recovery_code.kept(self.player.store)
        self.player.deliver()

    def close_deleted(self, *, keep: bool) -> None:
        """Gives a deleted account's games to the guest, or removes them."""
        if isinstance(state := self.state, Deleted):
            transitions.close_account(self._saves, state.account, self._host.now(), keep=keep)
            self._change_player()

    def _token_refused(self, session: Session) -> None:
        # The open form may be what ended the token, and then its answer says what happens to the games.
        if self.session and not self._waiting:
            transitions.lose_token(self._saves, session)
            self.follow()
            self._lost.add(session.account)

    def _change_player(self) -> None:
        self.abandon()
        self.player.retire()
        self.player = self._new_player(open_store(self._saves))
        self._listener.player_changed(self.player.store)
        self.player.deliver()

    def _new_player(self, store: Store) -> Player:
        listener = self._listener
        return Player(
            self._host, store, arrived=listener.arrived, refused=self._token_refused, progressed=listener.progressed
        )
