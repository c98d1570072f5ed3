"""The three ways into an account: sign up, sign in and recover."""

from __future__ import annotations

import json
from functools import partial
from typing import TYPE_CHECKING

from spider.host import page
from spider.online.account import Account

from .. import words
from . import courier_of, forms, recovery_code

if TYPE_CHECKING:
    from spider.app import App


def open(app: App, dialog: str) -> None:
    games = Account(courier_of(app)).games_without_account()
    page.set_shown(f"#{dialog} .bring", bool(games))
    page.set_text(f"#{dialog} .bring-label", f"Bring this device’s history ({words.count(games, 'game')})")
    # Whoever signs in may be at somebody else's device, and games once brought cannot be told apart again.
    page.set_value(f'#{dialog} [name="bring"]', "on" if dialog == "sign-up" else "off")
    page.set_value(f'#{dialog} [name="listed"]', "off")
    forms.open(app, dialog)


def sign_up(app: App, filled: str) -> None:
    form, account = json.loads(filled), Account(courier_of(app))
    errand = account.sign_up(form["name"], form["password"], listed="listed" in form, bring="bring" in form)
    forms.send(app, errand, partial(_admitted, app))


def sign_in(app: App, filled: str) -> None:
    form, account = json.loads(filled), Account(courier_of(app))
    forms.send(app, account.sign_in(form["name"], form["password"], bring="bring" in form), partial(_admitted, app))


def recover(app: App, filled: str) -> None:
    form, account = json.loads(filled), Account(courier_of(app))
    errand = account.recover(form["name"], form["code"], form["password"], bring="bring" in form)
    forms.send(app, errand, partial(_admitted, app))


def _admitted(app: App, code: str) -> None:
    if code:
        recovery_code.show(app, code)
    elif session := courier_of(app).session:
        page.close_dialogs()
        app.notices.say(f"Signed in as {session.name}.")
