"""The device's side of accounts, as one state machine. state.py has the states, and transitions.py the steps."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Protocol, TypeVar

from spider.history.storage.store import Store

from . import changes, results, sign_out, transitions
from .api import ask, expect, fetch, parse_answer
from .changes import ENTERING, NOT_DONE, NOT_KNOWN, Done
from .exchange import OVERTAKEN, Exchange, Failure, Host, run
from .outbox import Outbox
from .player import Player
from .retry import Ended, Retrying
from .session import Session, known_device, load_session, open_store, save_session, stored_session
from .state import (
    Deleted,
    Kind,
    SignedOut,
    State,
    Unsure,
    ending_sessions,
    former_accounts,
    read_state,
    read_unsure,
    set_ending,
    set_former,
    set_unsure,
)

T = TypeVar("T")
Reply = Callable[[T | Failure], None]


class Listener(Protocol):
    def player_changed(self, store: Store) -> None:
        """This store's games are to be shown, and no other's."""

    def arrived(self, forked: bool) -> None:
        """Games or settings from another device have been stored."""

    def lost_account(self, state: SignedOut | Deleted) -> None:
        """By something that was done elsewhere."""

    def found_out(self, kind: Kind, done: bool) -> None:
        """The outcome of a change that nobody is waiting for any more."""

    def progressed(self) -> None:
        """The state, or how the sync stands, may have changed."""


class Account:
    def __init__(self, store: Store, host: Host, listener: Listener) -> None:
        """`store` is from `open_store`."""
        self._saves, self._host, self._listener = store.saves, host, listener
        self.player = self._new_player(store)
        self._asking = False  # a change of this tab's is under way
        self._unchecked: set[str] = set()  # accounts that were signed out from elsewhere, and may have been deleted
        self._untold: set[str] = set()
        self._finding_out = Retrying(host, "online.outcome", self._find_out_later, listener.progressed)
        self._checking = Retrying(host, "online.former", self._check_former, listener.progressed)
        self._signing_out = Retrying(host, "online.sign-out", self._finish_signing_out, listener.progressed)

    @property
    def state(self) -> State:
        return read_state(self._saves)

    @property
    def session(self) -> Session | None:
        """Of whoever is playing. There may be one while the state is Unsure."""
        return load_session(self._saves) if self.player.is_playing else None

    @property
    def recovery_code(self) -> str:
        """One that is still to be shown."""
        return transitions.unkept_code(self.player.store) if self.session else ""

    def count_games(self, account: str = "") -> int:
        """An account's on this device, or the guest's."""
        return len({record.id for record in Store(self._saves, account).records()})

    def count_unsynced(self) -> int:
        """The games of all accounts on this device, hidden ones too, that are nowhere else."""
        deleted = {former.account for former in former_accounts(self._saves) if isinstance(former, Deleted)}
        accounts = {key[1:].partition(":")[0] for key in self._saves.keys("@")}
        return sum(
            self.count_games(account) if account in deleted else len(Outbox(Store(self._saves, account)).ids())
            for account in accounts
        )

    # What happens to the page

    def start(self) -> None:
        self._unchecked = {former.account for former in former_accounts(self._saves)}
        self.wake()

    def wake(self) -> None:
        """The network is back, or the page is in view again."""
        if not self.follow():
            self.player.deliver()
        for job in (self._finding_out, self._checking, self._signing_out):
            job.start()

    def set_visible(self, visible: bool) -> None:
        self.player.set_visible(visible)
        if visible:
            self.wake()

    def follow(self) -> bool:
        """Makes the player the one that storage names. True if that is somebody else."""
        if (lapsed := stored_session(self._saves)) and not lapsed.token:
            self._lose(lapsed)
            save_session(self._saves, None)
        if self.player.is_playing:
            return False
        self._change_player()
        return True

    def importing(self) -> AbstractContextManager[None]:
        return results.importing(self.player.store)

    @contextmanager
    def erasing(self) -> Iterator[None]:
        """Round the erasure of all that is stored. The tokens outlast it until the service has ended them."""
        sessions = [*ending_sessions(self._saves), *filter(None, [load_session(self._saves)])]
        yield
        set_ending(self._saves, sessions)
        self._change_player()
        self._signing_out.start()

    # What the player does

    def sign_up(self, name: str, password: str, *, listed: bool, bring: bool, reply: Reply[Done]) -> None:
        self._change("sign-up", {"name": name, "password": password, "listed": listed}, reply, move_games=bring)

    def sign_in(self, name: str, password: str, *, bring: bool, reply: Reply[Done]) -> None:
        self._change("sign-in", {"name": name, "password": password}, reply, move_games=bring)

    def recover(self, name: str, code: str, password: str, *, bring: bool, reply: Reply[Done]) -> None:
        form: dict[str, object] = {"name": name, "recovery_code": code, "new_password": password}
        self._change("recover", form, reply, move_games=bring)

    def change_password(self, password: str, new_password: str, *, reply: Reply[Done]) -> None:
        self._change("password", {"password": password, "new_password": new_password}, reply)

    def replace_recovery_code(self, password: str, *, reply: Reply[Done]) -> None:
        self._change("recovery-code", {"password": password}, reply)

    def sign_out_everywhere(self, *, reply: Reply[Done]) -> None:
        self._change("sign-out-everywhere", {}, reply)

    def delete(self, password: str, *, keep: bool, reply: Reply[Done]) -> None:
        self._change("delete", {"password": password}, reply, move_games=keep)

    def sign_out(self) -> None:
        """At once, whatever the service does."""
        if session := self.session:
            transitions.sign_out(self._saves, session)
        self.follow()
        self._signing_out.start()

    def code_kept(self) -> None:
        transitions.keep_code(self.player.store, "")

    def close_deleted(self, *, keep: bool) -> None:
        """Gives a deleted account's games to the guest, or removes them."""
        if isinstance(state := self.state, Deleted):
            transitions.close_account(self._saves, state.account, self._host.now(), keep=keep)
            self._change_player()

    def set_listed(self, listed: bool, *, reply: Reply[None]) -> None:
        def exchange() -> Exchange[None]:
            answer = yield from ask("account/listing", {"listed": listed}, token=self.player.token)
            if session := self.session:
                save_session(self._saves, session._replace(listed=answer.flag("listed")))

        def ended(outcome: Failure | None) -> None:
            reply(outcome)
            self._listener.progressed()

        self.player.run(exchange(), ended)

    def download(self, *, reply: Reply[str]) -> None:
        def exchange() -> Exchange[str]:
            yield from self.player.round()
            text = yield from fetch("account/download", token=self.player.token)
            expect(parse_answer(text).has("backup"))
            return text

        self.player.run(exchange(), reply)

    # A change to the account

    def _change(self, kind: Kind, form: dict[str, object], reply: Reply[Done], *, move_games: bool = False) -> None:
        player, session = self.player, self.session
        if self._asking or not player.is_playing or (kind in ENTERING) == bool(session):
            reply(Failure(OVERTAKEN))
            return
        change = Unsure(kind, os.urandom(24).hex(), session.account if session else "", move_games)

        def ended(outcome: Done | Failure) -> None:
            self._asking = False
            if isinstance(outcome, Failure) and outcome.error == "signed_out" and session:
                self._token_refused(session)
            self._finding_out.start()
            reply(outcome)
            self._listener.progressed()

        self._asking = True
        # Once it is sent, its answer matters whoever is playing.
        run(self._ask(change, form), self._host, lambda: player.is_playing or self.state == change, ended)

    def _ask(self, change: Unsure, form: dict[str, object]) -> Exchange[Done]:
        if earlier := read_unsure(self._saves):
            done = yield from self._find_out(earlier)
            if done and done.kind == change.kind != "password":
                return done
            if done:
                self._listener.found_out(done.kind, True)
                if (change.kind in ENTERING) == bool(self.session):
                    raise Failure(OVERTAKEN)
        if change.kind == "sign-out-everywhere" or (change.kind == "delete" and change.move_games):
            yield from self.player.round(with_results=change.kind != "delete")
        else:
            # Without this, every try while offline would end as not known.
            (yield from ask("health")).number("now")
        set_unsure(self._saves, change)
        device = known_device(self._saves) if change.move_games else ""
        try:
            done = yield from changes.send(change, form, token=self.player.token, device=device)
        except Failure as failure:
            if not changes.is_final(failure):
                return (yield from self._after_silence(change, failure))
            set_unsure(self._saves, None)
            raise
        self._apply(change, done)
        return done

    def _after_silence(self, change: Unsure, failure: Failure) -> Exchange[Done]:
        try:
            done = yield from self._find_out(change)
        except Failure:
            if change.kind != "sign-in":
                raise Failure(NOT_KNOWN) from None
            # It changes nothing that matters, and by the time that the service answers somebody else may be here.
            set_unsure(self._saves, None)
            raise failure from None
        if not done:
            raise failure if failure.error else Failure(NOT_DONE)
        return done

    def _find_out(self, change: Unsure) -> Exchange[Done | None]:
        try:
            done = yield from changes.find_out(change)
        except Failure as failure:
            if failure.error == "not_found":  # a service of the first release, which cannot tell
                set_unsure(self._saves, None)
            raise
        if self.state == change:
            self._apply(change, done)
        return done

    def _find_out_later(self, ended: Ended) -> None:
        change = read_unsure(self._saves)
        if not change or self._asking:
            ended(None)
            return

        def found(outcome: Done | Failure | None) -> None:
            if not isinstance(outcome, Failure):
                self._listener.found_out(change.kind, bool(outcome))
            ended(outcome if isinstance(outcome, Failure) else None)

        run(self._find_out(change), self._host, lambda: self.state == change and not self._asking, found)

    def _apply(self, change: Unsure, done: Done | None) -> None:
        saves, now, session = self._saves, self._host.now(), load_session(self._saves)
        own = session if session and session.account == change.account else None
        if done and done.session:
            own = done.session
            transitions.enter(saves, own, now, is_new=done.kind == "sign-up", bring=change.move_games)
        elif done and done.kind == "delete":
            transitions.close_account(saves, change.account, now, keep=change.move_games)
        elif done and done.kind == "sign-out-everywhere" and own:
            transitions.sign_out(saves, own)
        if done and done.recovery_code and own:
            transitions.keep_code(Store(saves, own.account), done.recovery_code)
        set_unsure(saves, None)  # last, so that a browser killed before this does it all again
        if not self.follow() and done and change.move_games:
            self._change_player()
        self._signing_out.start()

    # What was done elsewhere

    def _token_refused(self, session: Session) -> None:
        if read_unsure(self._saves):
            self._finding_out.start()  # it may be this device's own doing
        elif self.session:
            self._lose(session)
            self.follow()

    def _lose(self, session: Session) -> None:
        transitions.lose_token(self._saves, session)
        self._unchecked.add(session.account)
        self._untold.add(session.account)
        self._checking.start()

    def _check_former(self, ended: Ended) -> None:
        def exchange() -> Exchange[None]:
            for former in former_accounts(self._saves):
                if former.account in self._unchecked and isinstance(former, SignedOut):
                    exists = yield from _exists(former.account)
                    self._unchecked.discard(former.account)
                    if not exists and former in former_accounts(self._saves):
                        set_former(self._saves, former.account, Deleted(*former))
                        self._untold.add(former.account)

        def checked(failure: Failure | None) -> None:
            untold, self._untold = self._untold, set()
            if isinstance(state := self.state, SignedOut | Deleted) and state.account in untold:
                self._listener.lost_account(state)
            ended(failure)

        run(exchange(), self._host, lambda: True, checked)

    def _finish_signing_out(self, ended: Ended) -> None:
        for session in ending_sessions(self._saves)[:1]:
            back = sign_out.is_back(self._saves, session)

            def finished(failure: Failure | None) -> None:
                if not failure or failure.reason == OVERTAKEN:
                    self._signing_out.start()  # the next
                ended(failure)

            def wanted(session: Session = session, back: bool = back) -> bool:
                return session in ending_sessions(self._saves) and back == sign_out.is_back(self._saves, session)

            run(sign_out.finish(self._saves, session, self._host), self._host, wanted, finished)
            return
        ended(None)

    def _change_player(self) -> None:
        self.player.retire()
        self.player = self._new_player(open_store(self._saves))
        self._listener.player_changed(self.player.store)
        self.player.deliver()

    def _new_player(self, store: Store) -> Player:
        listener = self._listener
        return Player(
            self._host, store, arrived=listener.arrived, refused=self._token_refused, progressed=listener.progressed
        )


def _exists(account: str) -> Exchange[bool]:
    try:
        return (yield from ask(f"accounts/{account}")).flag("exists")
    except Failure as failure:
        if failure.is_transient:
            raise
        return True  # a service of the first release, which cannot tell
