"""Hands text to the share sheet or the clipboard, and says what became of it."""

from collections.abc import Iterable

from spider.host import device, page, shell
from spider.rules.actions import Play
from spider.rules.deals import Deal
from spider.rules.notation import write_start

from .markup import tag


def deal_link(deal: Deal, plays: Iterable[Play] = ()) -> str:
    return shell.public_url() + write_start(deal, plays)


def share(text: str, where: str) -> None:
    """`where` selects the element that reports the outcome."""
    device.share(text, lambda outcome: _report(outcome, text, where))


def copy(text: str, where: str) -> None:
    device.copy(text, lambda outcome: _report(outcome, text, where))


def _report(outcome: str, text: str, where: str) -> None:
    if outcome == "refused":
        box = tag("textarea", text, rows=3, readonly=True)
        page.set_html(where, tag("label", "The browser would not copy this. Copy it from here.", box, class_="field"))
    else:
        said = {"copied": "Copied. Paste it wherever you like.", "shared": "Shared."}.get(outcome, "")
        page.set_html(where, tag("p", said, class_="note"))
