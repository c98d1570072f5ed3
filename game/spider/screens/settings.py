"""The Settings dialog. Every choice is saved, and shown on the table, as it is made."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spider.history.settings import CHOICES
from spider.host import page, sound

from .appearance import apply_appearance

if TYPE_CHECKING:
    from spider.app import App


def open(app: App, _: str) -> None:
    app.interrupt()
    _fill(app)
    page.show_dialog("settings")
    app.tell_online("settings_shown")


def choose(app: App, choice: str) -> None:
    name, _, value = choice.partition("=")
    if value in CHOICES.get(name, ()):
        app.sitting.choose(name, value)
        apply(app, "")
        if choice == "sound=on":
            sound.play("run")
        app.tell_online("settings")


def apply(app: App, _: str) -> None:
    app.hands.put_back()
    app.stage.fit(apply_appearance(app.sitting.settings))
    app.hands.show_cursor()
    _fill(app)
    app.run("thinking.prove_ahead")


def _fill(app: App) -> None:
    settings = app.sitting.settings
    for name in CHOICES:
        page.set_value(f'#settings [name="{name}"]', settings[name])
    page.set_text("#settings-start", f"Start {settings.variant.title}")
