"""The account's form that is open: sends it, waits, says what went wrong, and abandons it when it closes or changes."""

from collections.abc import Callable
from typing import TypeVar

from spider.online.account import Account
from spider.online.changes import NOT_CONFIRMED, Change, Done
from spider.online.exchange import Exchange, Failure
from spider.text import account as words
from spider.text.messages import explain
from spider.ui.ui import Ui

T = TypeVar("T")

_NAME, _CODE = '[name="name"]', '[name="code"]'
_NEW_PASSWORD, _PASSWORD = '[autocomplete="new-password"]', '[autocomplete="current-password"]'
# For each dialog, the field to put right after each refusal.
_BLAMED = {
    "sign-up": {"name_taken": _NAME, "bad_name": _NAME, "bad_password": _NEW_PASSWORD},
    "sign-in": {"wrong_password": _PASSWORD},
    "recover": {"wrong_code": _CODE, "bad_password": _NEW_PASSWORD},
    "change-password": {"wrong_password": _PASSWORD, "bad_password": _NEW_PASSWORD},
    "new-code": {"wrong_password": _PASSWORD},
    "delete-account": {"wrong_password": _PASSWORD},
}


class Forms:
    def __init__(self, ui: Ui, account: Account) -> None:
        self._ui, self._page, self._account = ui, ui.page, account
        self._dialog = ""  # the one that is open, if it is one of the account's
        self._awaited: Change | Exchange[object] | None = None

    @property
    def is_waiting(self) -> bool:
        return self._awaited is not None

    def open(self, dialog: str, name: str = "") -> None:
        self._page.set_value(f"#{dialog} {_NAME}", name)
        self._page.set_value(f'#{dialog} [type="radio"]', "")
        self._dialog = dialog
        self._clear()
        self._ui.show_dialog(dialog)
        self.abandon()

    def dialog_changed(self) -> None:
        self._page.set_value(f'.account:not([open]) :is([type="password"], {_CODE})', "")
        if self._dialog and self._page.current_dialog() != self._dialog:
            self._dialog = ""
            self.abandon()

    def abandon(self) -> None:
        in_doubt, was_waiting = self._account.abandon(), self.is_waiting
        self._wait_for(None)
        if in_doubt and was_waiting:
            self.refuse(words.not_confirmed(in_doubt))

    def submit(self, change: Change, done: Callable[[Change, Done], None]) -> None:
        """A second press, while the first is out, does nothing."""

        def replied(outcome: Done | Failure) -> None:
            self._wait_for(None)
            if isinstance(outcome, Done):
                self._ui.notices.clear()  # it may say that an earlier try was not confirmed
                done(change, outcome)
            else:
                self._failed(outcome, words.not_confirmed(change))

        if change != self._awaited:
            self._clear()
            self._wait_for(change)
            self._account.submit(change, replied)

    def run(self, exchange: Exchange[T], ended: Callable[[T | Failure], None], not_confirmed: str = "") -> None:
        """For a request that moves nobody in or out of an account. It goes on if the dialog closes."""

        def replied(outcome: T | Failure) -> None:
            if self._awaited is exchange:
                self._wait_for(None)
            if isinstance(outcome, Failure):
                self._failed(outcome, not_confirmed)
            ended(outcome)

        if not self.is_waiting:
            self._clear()
            self._wait_for(exchange)
            self._account.player.run(exchange, replied)

    def refuse(self, text: str, error: str = "") -> None:
        page, dialog = self._page, self._dialog
        if not dialog or page.current_dialog() != dialog:
            self._ui.notices.say(text, stays=True)
            return
        page.set_text(f"#{dialog} .outcome", text)
        if field := _BLAMED.get(dialog, {}).get(error):
            page.set_attribute(f"#{dialog} {field}", "aria-invalid", "true")
            page.focus(f"#{dialog} {field}")
        elif dialog == "account":
            page.focus("#account .outcome")  # it may have been scrolled out of sight

    def _failed(self, failure: Failure, not_confirmed: str) -> None:
        if failure.reason == NOT_CONFIRMED:
            self.refuse(not_confirmed)
        elif failure.error != "signed_out":  # that is told later, with what it means for the games
            self.refuse(explain(failure), failure.error)

    def _clear(self) -> None:
        if self._dialog:
            self._page.set_attribute(f"#{self._dialog} input", "aria-invalid", None)
            self._page.set_text(f"#{self._dialog} .outcome", "")

    def _wait_for(self, awaited: Change | Exchange[object] | None) -> None:
        self._awaited = awaited
        self._page.set_usable(".account [data-waits]", not self.is_waiting)
        self._page.set_shown(".account .waiting", self.is_waiting)
