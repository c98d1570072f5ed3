"""Opens `#deal=`, `#result=` and `#daily`, from the address or pasted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spider.rules.actions import Action
from spider.rules.deals import Deal
from spider.rules.errors import Illegal, Malformed
from spider.rules.game import Game
from spider.rules.notation import link_fields, parse_start

from . import words
from .toolbar import announce_change

if TYPE_CHECKING:
    from spider.app import App


def open(app: App, link: str) -> None:
    try:
        if link.lower() == "#daily":
            app.run("daily.play")
        elif link_fields(link):
            follow(app, link)
    except (Illegal, Malformed) as trouble:
        app.notices.say(f"That link cannot be opened. {trouble}", stays=True)


def follow(app: App, text: str) -> None:
    """Raises Illegal or Malformed, with nothing changed."""
    fields = link_fields(text)
    if "result" in fields:
        from spider.history.result import parse_result

        from .friend import invite

        invite(app, parse_result(fields["result"]))
        return
    deal, actions = parse_start(text)
    app.sitting.check_day(deal)
    visit(app, deal, Game.replay(deal, actions).actions)


def visit(app: App, deal: Deal, actions: list[Action]) -> None:
    if app.change_game(lambda: app.sitting.visit(deal, actions)):
        practice = " A position from a link is practice." * bool(actions)
        announce_change(app, f"{words.deal_name(deal)}.{practice}", shown=bool(actions))
