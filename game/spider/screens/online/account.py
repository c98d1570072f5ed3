"""The account of whoever is signed in: how its sync stands, and all that can be done with it."""

from __future__ import annotations

import json
from functools import partial
from typing import TYPE_CHECKING

from spider.host import device, page
from spider.online.account import Account
from spider.online.courier import Courier
from spider.online.sync import has_unsent
from spider.rules.days import date_of

from . import courier_of, forms, recovery_code

if TYPE_CHECKING:
    from spider.app import App


def open(app: App, _: str) -> None:
    courier_of(app).deliver()
    page.set_text("#account-news", "")
    forms.open(app, "account")
    begin(app, "")


def begin(app: App, _: str) -> None:
    update(app, "")


def update(app: App, _: str) -> None:
    """Fills the account's dialog and its part of Settings."""
    courier = courier_of(app)
    session, state = courier.session, "in" if courier.signed_in else "lapsed" if courier.session else "out"
    if page.has_focus(f'[data-signed]:not([data-signed~="{state}"])'):
        page.focus(f"#{page.open_dialog()}-title")
    page.set_shown(f'[data-signed~="{state}"]', True)
    page.set_shown(f'[data-signed]:not([data-signed~="{state}"])', False)
    if session:
        for dialog in ("account", "settings"):
            page.set_text(f"#{dialog} .account-name", session.name)
            page.set_text(f"#{dialog} .account-status", _status(courier))
        if not app.state(forms.Waiting).busy:
            page.set_value("#account-listed", "on" if session.listed else "off")


def ask(app: App, dialog: str) -> None:
    page.set_value(f'#{dialog} [name="keep"]', "on")
    forms.open(app, dialog)


def sync(app: App, _: str) -> None:
    courier_of(app).deliver()


def set_listed(app: App, value: str) -> None:
    forms.send(app, Account(courier_of(app)).set_listed(value == "on"), lambda _: update(app, ""))


def download(app: App, _: str) -> None:
    name = f"spider-solitaire-account-{date_of(app.sitting.today)}.json"
    forms.send(app, Account(courier_of(app)).download(), partial(device.download, name))


def change_password(app: App, filled: str) -> None:
    form = json.loads(filled)
    errand = Account(courier_of(app)).change_password(form["password"], form["new_password"])
    forms.send(app, errand, lambda _: _back(app, "Your password is changed, and your other devices are signed out."))


def replace_code(app: App, filled: str) -> None:
    errand = Account(courier_of(app)).replace_recovery_code(json.loads(filled)["password"])
    forms.send(app, errand, partial(recovery_code.show, app))


def sign_out(app: App, where: str) -> None:
    def signed_out(erased: bool) -> None:
        kept = "Your games stay hidden on this device until you sign in again, since some may not be synced."
        _leave(app, f"Signed out {where}. {'Your games are in your account.' if erased else kept}")

    forms.send(app, Account(courier_of(app)).sign_out(everywhere=where == "everywhere"), signed_out)


def delete(app: App, filled: str) -> None:
    form = json.loads(filled)
    errand = Account(courier_of(app)).delete(form["password"], keep="keep" in form)
    forms.send(app, errand, lambda _: _leave(app, "Your account is deleted."))


def _status(courier: Courier) -> str:
    if not courier.signed_in:
        return "This device was signed out. Your games are safe here, and will sync once you sign in again."
    if courier.trouble and not courier.busy:
        return f"{courier.trouble} Your games are safe here, and syncing will be tried again."
    return "Syncing…" if courier.busy or has_unsent(courier.link.store) else "Everything is synced."


def _back(app: App, news: str) -> None:
    open(app, "")
    page.set_text("#account-news", news)


def _leave(app: App, news: str) -> None:
    page.close_dialogs()
    app.notices.say(news, stays=True)
