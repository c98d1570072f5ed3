"""What the account's dialogs share: opening clean, waiting for the service, and saying what went wrong."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from spider.host import page
from spider.online.errand import Errand, Trouble

from . import courier_of

if TYPE_CHECKING:
    from spider.app import App

T = TypeVar("T")

# The field to put right after each refusal.
_BLAMED = {
    "name_taken": '[name="name"]',
    "bad_name": '[name="name"]',
    "bad_password": '[autocomplete="new-password"]',
    "wrong_password": '[autocomplete="current-password"]',
    "wrong_code": '[name="code"]',
}
_FIELDS = {
    "sign-up": ("name_taken", "bad_name", "bad_password"),
    "sign-in": ("wrong_password",),
    "recover": ("wrong_code", "bad_password"),
    "change-password": ("wrong_password", "bad_password"),
    "new-code": ("wrong_password",),
    "delete-account": ("wrong_password",),
}


class Waiting:
    busy = False


def open(app: App, dialog: str) -> None:
    forget_secrets()
    session = courier_of(app).session
    page.set_value(f'#{dialog} [name="name"]', session.name if session else "")
    page.set_attribute(f"#{dialog} input", "aria-invalid", None)
    page.set_text(f"#{dialog} .trouble", "")
    page.show_dialog(dialog)


def forget_secrets() -> None:
    page.set_value('.account :is([type="password"], [name="code"])', "")
    page.set_text("#recovery-code-text", "")
    page.set_html("#recovery-code-shared", "")


def send(app: App, errand: Errand[T], done: Callable[[T], None]) -> None:
    """For the dialog that is open. A second press, while the first is out, does nothing."""
    dialog, waiting = page.open_dialog(), app.state(Waiting)
    if waiting.busy:
        return

    def answered(outcome: T | Trouble) -> None:
        waiting.busy = False
        _show_busy(False)
        if isinstance(outcome, Trouble):
            _refuse(app, dialog, outcome)
        else:
            forget_secrets()
            done(outcome)

    waiting.busy = True
    _show_busy(True)
    page.set_attribute(f"#{dialog} input", "aria-invalid", None)
    page.set_text(f"#{dialog} .trouble", "")
    courier_of(app).run(errand, answered)


def _show_busy(busy: bool) -> None:
    page.set_usable(".account [data-waits]", not busy)
    page.set_shown(".account .waiting", busy)


def _refuse(app: App, dialog: str, trouble: Trouble) -> None:
    if page.open_dialog() != dialog:
        app.notices.say(str(trouble), stays=True)
    elif trouble.code == "signed_out":
        app.run("online.account.open")
    else:
        page.set_text(f"#{dialog} .trouble", str(trouble))
        if trouble.code in _FIELDS.get(dialog, ()):
            page.set_attribute(f"#{dialog} {_BLAMED[trouble.code]}", "aria-invalid", "true")
            page.focus(f"#{dialog} {_BLAMED[trouble.code]}")
        if dialog == "account":
            app.run("online.account.update")
            page.focus("#account .trouble")  # it may have been scrolled out of sight
