"""Shows a new recovery code, once. It is never stored on the device."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spider.host import device, page, shell

from .. import sharing
from . import courier_of

if TYPE_CHECKING:
    from spider.app import App


class Shown:
    code = ""


def show(app: App, code: str) -> None:
    app.state(Shown).code = code
    page.set_text("#recovery-code-text", code)
    page.show_dialog("recovery-code")


def copy(app: App, _: str) -> None:
    sharing.copy(app.state(Shown).code, "#recovery-code-shared")


def save(app: App, _: str) -> None:
    if session := courier_of(app).session:
        lines = [f"Spider Solitaire, {shell.public_url()}", f"Name: {session.name}"]
        lines.append(f"Recovery code: {app.state(Shown).code}\n")
        device.download("spider-solitaire-recovery-code.txt", "\n".join(lines))
