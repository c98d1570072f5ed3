"""Your data: back up, import and erase."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from spider.history.backup import MOST_BYTES, TOO_BIG, Backup, parse_backup
from spider.history.text import decode
from spider.host import device, page, shell
from spider.rules.days import date_of
from spider.rules.errors import Malformed

from . import sharing, words

if TYPE_CHECKING:
    from spider.app import App


def open(app: App, _: str) -> None:
    page.set_html("#data-shared", "")
    page.set_text("#data-outcome", "")
    page.show_dialog("data")


def download(app: App, _: str) -> None:
    device.download(f"spider-solitaire-{date_of(app.sitting.today)}.txt", _backup(app))


def copy(app: App, _: str) -> None:
    sharing.copy(_backup(app), "#data-shared")


def paste(app: App, form: str) -> None:
    if _import(app, json.loads(form)["code"]):
        page.set_value("#data-code", "")


def read(app: App, content: bytes) -> None:
    if len(content) > MOST_BYTES:
        _report(TOO_BIG.message, refused=True)
    else:
        _import(app, decode(content))


def ask_erase(_app: App, _: str) -> None:
    page.show_dialog("erase")


def erase(app: App, _: str) -> None:
    app.background.cancel("prove")
    app.saves.erase()
    shell.forget()
    page.close_dialogs()
    app.change_player()
    app.tell_online("erased")
    app.notices.say("Your data has been erased from this browser.")


def _backup(app: App) -> str:
    app.sitting.save_clock()
    return Backup(app.store.settings(), app.store.records()).write()


def _import(app: App, text: str) -> bool:
    try:
        backup = parse_backup(text)
    except Malformed as trouble:
        _report(f"{trouble} Nothing was changed.", refused=True)
        return False
    games = {record.id for record in backup.records}
    new = games - {record.id for record in app.store.records()}
    app.store.absorb(backup.records)
    app.store.save_settings(backup.settings)
    app.refresh()
    app.run("today.check")
    app.tell_online("saved")
    unsaved = " It could not all be saved in this browser, so keep the backup." * (not app.saves.saving)
    _report(f"Imported {words.count(len(games), 'game')}, {len(new):,} of them new here.{unsaved}", refused=False)
    return True


def _report(text: str, *, refused: bool) -> None:
    page.set_attribute("#data-outcome", "class", "answer trouble" if refused else "answer")
    page.set_text("#data-outcome", text)
