"""Choose a deal: play one by its number here or in another program, or pass on the one on the table."""

import json

from spider.controller.commands import OpenDeal
from spider.rules.deals import KPAT, PYSOL, Deal
from spider.rules.errors import Explained, Malformed, Reason
from spider.rules.notation import is_play0, plain, play0_deals, write_start
from spider.rules.variants import Variant
from spider.text.games import deal_name, suits, variant_name
from spider.text.messages import _, sentences
from spider.text.sources import column_order
from spider.ui.input.links import command_for
from spider.ui.markup import button, join, tag
from spider.ui.ui import Ui

from . import sharing

OURS, PLSPIDER, PLAY0 = "", "plspider", "play0"
# PySolFC's games, under the names that it gives them.
PYSOL_GAMES = {
    "Spider": Variant(suits=4),
    "Spider (2 Suits)": Variant(suits=2),
    "Spider (1 Suit)": Variant(suits=1),
    "Relaxed Spider": Variant(suits=4, gaps=True),
    "Black Widow": Variant(suits=4, relaxed=True),
    "Spiderette": Variant("spiderette", 4),
    "Baby Spiderette": Variant("spiderette", 4, relaxed=True),
}
KPAT_GAMES = [Variant(suits=count, gaps=True) for count in (4, 2, 1)]

NOTHING_GIVEN = Reason("Type or paste a deal first.")


class DealsDialog:
    def __init__(self, ui: Ui) -> None:
        self._ui, self._page = ui, ui.page
        self._whose = OURS
        self._games: list[Variant] = []  # those that the program has
        self._game = 0
        self._readings: list[Deal] = []  # of pasted text that leaves the suit count open

    def open(self) -> None:
        page = self._page
        page.set_text("#deals-current", self._ui.controller.games.game.deal.id)
        page.set_html("#deals-shared", "")
        page.set_value("#deals-text, #deals-file", "")
        self._show_program(self._whose)
        self._ui.show_dialog("deals")

    def choose(self, choice: str) -> None:
        """Any change to the form. An earlier answer no longer holds."""
        name, _equals, value = choice.partition("=")
        if name == "whose":
            self._show_program(value)
        elif name == "their_game":
            self._game = int(value)
        self._page.set_text("#deals-about", self._about())
        self._page.set_text("#deals .refusal", "")
        self._ask_suits([])

    def play(self, form: str) -> None:
        text = json.loads(form)["file" if self._whose == PLAY0 else "deal"]
        try:
            if not plain(text):
                raise Malformed(NOTHING_GIVEN)
            if self._whose != PLAY0 and not is_play0(text):
                self._ui.controller.do(command_for(self._as_id(plain(text))))
            elif len(readings := play0_deals(text)) > 1:
                self._ask_suits(readings)
            else:
                self._ui.controller.do(OpenDeal(readings[0]))
        except Explained as error:
            self._ui.feedback.refuse(error)

    def play_reading(self, place: int) -> None:
        self._ui.controller.do(OpenDeal(self._readings[place]))

    def share(self) -> None:
        deal = self._ui.controller.games.game.deal
        title = _("Spider Solitaire: {deal}", deal=deal_name(deal))
        sharing.share_link(self._ui, [title], write_start(deal), "#deals-shared")

    def share_position(self) -> None:
        game = self._ui.controller.games.game
        sharing.share_link(self._ui, [], write_start(game.deal, game.line[: game.cursor]), "#deals-shared")

    def _show_program(self, whose: str) -> None:
        page = self._page
        games = {
            PYSOL: PYSOL_GAMES,
            KPAT: {suits(variant): variant for variant in KPAT_GAMES},
            PLSPIDER: {"Spider": Variant(suits=4)},
        }.get(whose, {})
        self._game *= whose == self._whose
        self._whose, self._games = whose, list(games.values())
        page.set_value("#deals-whose", whose)
        page.set_html("#deals-game", join(tag("option", name, value=place) for place, name in enumerate(games)))
        page.set_value("#deals-game", str(self._game))
        page.set_shown("#deals-game-field", len(games) > 1)
        page.set_shown("#deals-text-field", whose != PLAY0)
        page.set_shown("#deals-file-field", whose == PLAY0)
        page.set_text("#deals-about", self._about())
        self._ask_suits([])

    def _about(self) -> str:
        if self._whose == OURS:
            return _("A number alone deals {variant}.", variant=variant_name(self._ui.controller.settings.variant))
        if self._whose == PLAY0:
            return _("Write XX for a card that you have not seen. You name it when it turns up.")
        if self._whose == KPAT:
            return _("As in KPat, you may deal while a column is empty.")
        prefix = _("Include the “ms” if the number has one.") * (self._whose == PYSOL)
        return sentences(prefix, column_order(PYSOL, self._games[self._game]))

    def _as_id(self, text: str) -> str:
        """A number alone is the chosen program's. An ID or a link says itself whose it is."""
        number = "".join(sign for sign in text.lower() if not sign.isspace() and sign not in "#,.-_")
        if self._whose == OURS:
            is_number = number.isdigit() and "-" not in text
            return f"{self._ui.controller.settings.variant.id}-{number}" if is_number else text
        if not number.removeprefix("ms").isdigit():
            return text
        variant = self._games[self._game].id
        if self._whose == PLSPIDER:
            return f"{variant}-{PYSOL}-ms{number.removeprefix('ms')}"
        return f"{variant}-{self._whose}-{number}"

    def _ask_suits(self, readings: list[Deal]) -> None:
        page, self._readings = self._page, readings
        answers = (button(suits(deal.variant), "deals.play_reading", place) for place, deal in enumerate(readings))
        page.set_html("#deals-readings", join(answers))
        page.set_shown("#deals-suits", bool(readings))
        page.set_shown("#deals-play", not readings)
        if readings:
            page.focus("#deals-readings button")
