"""Opens `#deal=`, `#result=` and `#daily`, from the address or pasted."""

from spider.controller.commands import OpenDaily, OpenDeal, OpenResult
from spider.rules.errors import Explained
from spider.rules.game import Game
from spider.rules.notation import link_fields, parse_start
from spider.text.messages import _
from spider.ui.ui import Ui


def open_link(ui: Ui, link: str) -> None:
    try:
        if link.lower() == "#daily" or link_fields(link):
            ui.page.close_dialogs()
            ui.controller.do(command_for(link))
    except Explained as error:
        ui.notices.say(_("That link cannot be opened. {cause}", cause=error), stays=True)


def command_for(text: str) -> OpenDaily | OpenDeal | OpenResult:
    """Raises Illegal or Malformed."""
    if text.lower().endswith("#daily"):
        return OpenDaily()
    fields = link_fields(text)
    if "result" in fields:
        from spider.history.sharing.result import parse_result

        return OpenResult(parse_result(fields["result"]))
    deal, actions = parse_start(text)
    return OpenDeal(deal, tuple(Game.replay(deal, actions).actions))
