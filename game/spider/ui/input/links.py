"""Opens `#deal=`, `#result=`, `#puzzle=`, `#daily`, `#daily2` and `#daily4`, from the address or pasted."""

import re

from spider.controller.commands import OpenChallenge, OpenDaily, OpenDeal
from spider.history.sharing.result import parse_result
from spider.rules.errors import Explained
from spider.rules.game import Game
from spider.rules.notation import SuitsUnclear, link_fields, parse_start
from spider.text.messages import _
from spider.ui.ui import Ui

_DAILY = re.compile(r"#daily([124]?)\W*$", re.IGNORECASE)


def open_puzzle_link(ui: Ui, link: str) -> bool:
    """Whether it is one. The puzzles may have to be fetched first, so no command can stand for it."""
    number = link_fields(link).get("puzzle")
    if number is not None:
        ui.follow("puzzles.number", number)
    return number is not None


def open_link(ui: Ui, link: str) -> None:
    if open_puzzle_link(ui, link):
        return
    try:
        if _DAILY.search(link) or link_fields(link):
            ui.page.close_dialogs()
            ui.controller.do(command_for(link))
    except SuitsUnclear:
        ui.follow("deals.open", link)  # the dialog asks
    except Explained as error:
        ui.notices.say(_("This link can’t be opened. {cause}", cause=error), stays=True)


def command_for(text: str, suits: int | None = None) -> OpenDaily | OpenDeal | OpenChallenge:
    """Raises Illegal or Malformed. After SuitsUnclear, call it again with the player's answer as `suits`."""
    if daily := _DAILY.search(text):
        return OpenDaily(suits=int(daily[1] or 1))
    fields = link_fields(text)
    if "result" in fields:
        return OpenChallenge(parse_result(fields["result"]))
    deal, actions = parse_start(text, suits)
    return OpenDeal(deal, tuple(Game.replay(deal, actions).actions))
