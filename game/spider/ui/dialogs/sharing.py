"""Hands text to the share sheet or the clipboard, and says what became of it."""

from spider.text.messages import _
from spider.ui.markup import tag
from spider.ui.ui import Ui


def share_link(ui: Ui, lines: list[str], ending: str, where: str) -> None:
    """`ending` is the link from its # on. `where` selects the element that reports the outcome."""
    address = ui.host.shell.public_url()
    how = [] if address else [_("Press the suits, then More options and “Open a game by number”, and paste this:")]
    text = "\n".join([*lines, *how, address + ending])
    ui.host.device.share(text, lambda outcome: _report(ui, outcome, text, where))


def copy(ui: Ui, text: str, where: str) -> None:
    ui.host.device.copy(text, lambda outcome: _report(ui, outcome, text, where))


def _report(ui: Ui, outcome: str, text: str, where: str) -> None:
    if outcome == "refused":
        box = tag("textarea", text, rows=3, readonly=True)
        told = tag("label", _("Your browser wouldn’t copy the text, so please copy it from here."), box, class_="field")
    else:
        said = {"copied": _("Copied. Paste it wherever you like."), "shared": _("Shared.")}.get(outcome, "")
        told = tag("p", said, class_="note")
    ui.page.set_html(where, told)
