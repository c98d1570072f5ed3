"""Choose a deal: play one by number or link, or pass on the one on the table."""

import json

from spider.rules.errors import Explained
from spider.rules.notation import plain, write_start
from spider.text.games import deal_name, variant_name
from spider.text.messages import _

from ..input.links import command_for
from ..ui import Ui
from . import sharing


class DealsDialog:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui

    def open(self) -> None:
        page, game = self._ui.page, self._ui.game
        page.set_text("#deals-about", _("A number alone deals {variant}.", variant=variant_name(game.settings.variant)))
        page.set_text("#deals-current", game.games.game.deal.id)
        page.set_html("#deals-shared", "")
        page.set_value("#deals-text", "")
        self._ui.show_dialog("deals")

    def play(self, form: str) -> None:
        game = self._ui.game
        try:
            text = plain(json.loads(form)["deal"])
            number = "".join(text.removeprefix("#").replace(",", "").split())
            game.do(command_for(f"{game.settings.variant.id}-{number}" if number.isdigit() else text))
        except Explained as error:
            self._ui.feedback.refuse(error)

    def share(self) -> None:
        deal = self._ui.game.games.game.deal
        title = _("Spider Solitaire: {deal}", deal=deal_name(deal))
        sharing.share_link(self._ui, [title], write_start(deal), "#deals-shared")

    def share_position(self) -> None:
        game = self._ui.game.games.game
        sharing.share_link(self._ui, [], write_start(game.deal, game.line[: game.cursor]), "#deals-shared")
