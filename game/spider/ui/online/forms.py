"""What the account's forms share: opening clean, waiting for the service, and saying what went wrong."""

from collections.abc import Callable
from typing import TypeVar

from spider.online.exchange import Failure
from spider.text.messages import explain
from spider.ui.ui import Ui

T = TypeVar("T")

_NAME, _NEW, _CURRENT = '[name="name"]', '[autocomplete="new-password"]', '[autocomplete="current-password"]'
# The field to put right after each refusal.
_BLAMED = {
    "name_taken": _NAME,
    "bad_name": _NAME,
    "bad_password": _NEW,
    "wrong_password": _CURRENT,
    "wrong_code": '[name="code"]',
}
_REFUSALS = {
    "sign-up": ("name_taken", "bad_name", "bad_password"),
    "sign-in": ("wrong_password",),
    "recover": ("wrong_code", "bad_password"),
    "change-password": ("wrong_password", "bad_password"),
    "new-code": ("wrong_password",),
    "delete-account": ("wrong_password",),
}


class Forms:
    def __init__(self, ui: Ui) -> None:
        self._ui, self._page = ui, ui.page
        self.waiting = False

    def open(self, dialog: str, name: str = "") -> None:
        self._page.set_value(f'#{dialog} [name="name"]', name)
        self._page.set_value(f'#{dialog} [type="radio"]', "")
        self._clear(dialog)
        self._ui.show_dialog(dialog)

    def send(self, ask: Callable[[Callable[[T | Failure], None]], None], done: Callable[[T], None]) -> None:
        """For the dialog that is open. A second press, while the first is out, does nothing."""
        dialog = self._page.current_dialog()
        if self.waiting:
            return

        def replied(outcome: T | Failure) -> None:
            self._wait(False)
            if not isinstance(outcome, Failure):
                done(outcome)
            elif outcome.error != "signed_out":  # which is told with what it means for the games
                self.refuse(dialog, explain(outcome), outcome.error)

        self._wait(True)
        self._clear(dialog)
        ask(replied)

    def refuse(self, dialog: str, text: str, error: str = "") -> None:
        page = self._page
        if page.current_dialog() != dialog:
            self._ui.notices.say(text, stays=True)
            return
        page.set_text(f"#{dialog} .outcome", text)
        if error in _REFUSALS.get(dialog, ()):
            page.set_attribute(f"#{dialog} {_BLAMED[error]}", "aria-invalid", "true")
            page.focus(f"#{dialog} {_BLAMED[error]}")
        elif dialog == "account":
            page.focus("#account .outcome")  # it may have been scrolled out of sight

    def _clear(self, dialog: str) -> None:
        self._page.set_attribute(f"#{dialog} input", "aria-invalid", None)
        self._page.set_text(f"#{dialog} .outcome", "")

    def _wait(self, waiting: bool) -> None:
        self.waiting = waiting
        self._page.set_usable(".account [data-waits]", not waiting)
        self._page.set_shown(".account .waiting", waiting)
