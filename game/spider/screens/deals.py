"""Choose a deal: play one by number or link, or pass on the one on the table."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from spider.host import page
from spider.rules.errors import Illegal, Malformed
from spider.rules.notation import plain

from . import links, sharing, words

if TYPE_CHECKING:
    from spider.app import App


def open(app: App, _: str) -> None:
    page.set_text("#deals-about", f"A number alone deals {app.sitting.settings.variant.title}, as in Settings.")
    page.set_text("#deals-current", app.sitting.game.deal.id)
    page.set_text("#deals-trouble", "")
    page.set_html("#deals-shared", "")
    page.set_value("#deals-text", "")
    page.show_dialog("deals")


def play(app: App, form: str) -> None:
    try:
        text = plain(json.loads(form)["deal"])
        number = "".join(text.removeprefix("#").replace(",", "").split())
        links.follow(app, f"{app.sitting.settings.variant.id}-{number}" if number.isdigit() else text)
    except (Illegal, Malformed) as trouble:
        page.set_text("#deals-trouble", str(trouble))


def share(app: App, _: str) -> None:
    deal = app.sitting.game.deal
    sharing.share(f"Spider Solitaire: {words.deal_name(deal)}\n{sharing.deal_link(deal)}", "#deals-shared")


def share_position(app: App, _: str) -> None:
    game = app.sitting.game
    sharing.share(sharing.deal_link(game.deal, game.line[: game.cursor]), "#deals-shared")
