"""What a player can do with an account, and what each does to this device.

The signed-out player and each account have a profile of their own in the store, so histories mix only when asked to.
"""

from __future__ import annotations

from spider.history.store import Store

from . import results
from .api import Answer, ask, expect, fetch, parse_answer, tell
from .courier import Courier
from .errand import Errand, Trouble
from .moving import move
from .outbox import Outbox
from .session import DEVICE_KEY, Session, known_device, save_session
from .sync import read_session, start_over


class Account:
    """Every errand here is for `Courier.run`."""

    def __init__(self, courier: Courier) -> None:
        self._courier = courier
        self._link = courier.link
        self._saves = courier.link.store.saves

    def games_without_account(self) -> int:
        return len({record.id for record in Store(self._saves).records()})

    def sign_up(self, name: str, password: str, *, listed: bool, bring: bool) -> Errand[str]:
        """Returns the recovery code. `bring` moves in what was played here without an account."""
        return self._admit("sign-up", {"name": name, "password": password, "listed": listed}, bring)

    def sign_in(self, name: str, password: str, *, bring: bool) -> Errand[str]:
        return self._admit("sign-in", {"name": name, "password": password}, bring)

    def recover(self, name: str, code: str, password: str, *, bring: bool) -> Errand[str]:
        """Returns the next recovery code."""
        return self._admit("recover", {"name": name, "recovery_code": code, "new_password": password}, bring)

    def sign_out(self, *, everywhere: bool = False) -> Errand[bool]:
        """True if the account's games were taken off this device, which happens only once the service has them all.

        Signing out here works without the service. Signing out everywhere cannot.
        """
        store, token = self._link.store, self._token()
        try:
            yield from self._courier.round()
            delivered = bool(token)
        except Trouble:
            delivered = False
        try:
            if token or everywhere:
                yield from tell("account/sign-out" + "-everywhere" * everywhere, {}, token=token)
        except Trouble:
            if everywhere:
                raise
        delivered = delivered and not Outbox(store).ids()
        self._leave(erase=delivered)
        return delivered

    def change_password(self, password: str, new_password: str) -> Errand[None]:
        return tell("account/password", {"password": password, "new_password": new_password}, token=self._token())

    def replace_recovery_code(self, password: str) -> Errand[str]:
        answer = yield from ask("account/recovery-code", {"password": password}, token=self._token())
        return answer.word("recovery_code", 64)

    def set_listed(self, listed: bool) -> Errand[None]:
        answer = yield from ask("account/listing", {"listed": listed}, token=self._token())
        if session := self._courier.session:
            save_session(self._saves, session._replace(listed=answer.flag("listed")))

    def download(self) -> Errand[str]:
        yield from self._catch_up()
        text = yield from fetch("account/download", token=self._token())
        expect(parse_answer(text).has("backup"))
        return text

    def delete(self, password: str, *, keep: bool) -> Errand[None]:
        """`keep` leaves the games on this device, for playing on without an account."""
        if keep:
            yield from self._catch_up()
        yield from tell("account/delete", {"password": password}, token=self._token())
        if keep:
            store, guest = self._link.store, Store(self._saves)
            # The player has just had these results removed, so they are not sent again.
            results.settle(guest, sorted(results.counting_wins(store)), "deleted")
            move(store, guest)
        self._leave(erase=self._saves.saving or not keep)

    def _catch_up(self) -> Errand[None]:
        try:
            yield from self._courier.round()
        except Trouble as trouble:
            if trouble.code in ("unreachable", "signed_out"):
                raise

    def _token(self) -> str:
        session = self._courier.session
        return session.token if session else ""

    def _admit(self, path: str, form: dict[str, object], bring: bool) -> Errand[str]:
        answer = yield from ask(path, form, device=known_device(self._saves) if bring else "")
        session, code = _read_admission(answer)
        expect(bool(code) or path == "sign-in")
        store, guest = Store(self._saves, session.account), Store(self._saves)
        # In this order, so that if the writes stop halfway, all that has moved is in view and will be sent.
        start_over(store)
        Outbox(store).add(record.id for record in guest.records() if bring)
        save_session(self._saves, session)
        if bring:
            move(guest, store)
            for key in (DEVICE_KEY, "sent"):
                self._saves.set_notes(key, [])
        self._link.change_player()
        self._courier.begin_again()
        return code

    def _leave(self, *, erase: bool) -> None:
        prefix = self._link.store.prefix
        save_session(self._saves, None)
        self._link.change_player()
        if erase and prefix:
            self._saves.erase(prefix)
        self._courier.begin_again()


def _read_admission(answer: Answer) -> tuple[Session, str]:
    code = answer.word("recovery_code", 64) if answer.has("recovery_code") else ""
    return read_session(answer.part("account"), answer.word("token", 128)), code
