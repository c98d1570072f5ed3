"""Opens `#deal=`, `#result=` and `#daily`, from the address or pasted."""

from spider.controller.commands import OpenChallenge, OpenDaily, OpenDeal
from spider.history.sharing.result import parse_result
from spider.rules.errors import Explained
from spider.rules.game import Game
from spider.rules.notation import SuitsUnclear, link_fields, parse_start
from spider.text.messages import _
from spider.ui.ui import Ui


def open_link(ui: Ui, link: str) -> None:
    try:
        if link.lower() == "#daily" or link_fields(link):
            ui.page.close_dialogs()
            ui.controller.do(command_for(link))
    except SuitsUnclear:
        ui.follow("deals.open", link)  # the dialog asks
    except Explained as error:
        ui.notices.say(_("This link can’t be opened. {cause}", cause=error), stays=True)


def command_for(text: str, suits: int | None = None) -> OpenDaily | OpenDeal | OpenChallenge:
    """Raises Illegal or Malformed. After SuitsUnclear, call it again with the player's answer as `suits`."""
    if text.lower().endswith("#daily"):
        return OpenDaily()
    fields = link_fields(text)
    if "result" in fields:
        return OpenChallenge(parse_result(fields["result"]))
    deal, actions = parse_start(text, suits)
    return OpenDeal(deal, tuple(Game.replay(deal, actions).actions))
