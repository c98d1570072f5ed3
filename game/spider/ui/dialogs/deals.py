"""Open a game by number: play one by its number here or in another program, or pass on the one on the table."""

import json
from collections.abc import Sequence

from spider.rules.deals import KPAT, PYSOL, Deal
from spider.rules.errors import Explained, Malformed, Reason
from spider.rules.notation import SuitsUnclear, is_table, plain, table_deals, write_start
from spider.rules.saved_games import is_saved_game
from spider.rules.variants import Variant
from spider.text.games import deal_name, suits, variant_name
from spider.text.messages import _, sentences
from spider.text.sources import column_order
from spider.ui.input.links import command_for, open_puzzle_link
from spider.ui.markup import button, join, tag
from spider.ui.screen import Routes, Screen
from spider.ui.ui import Ui

from . import sharing

OURS, PLSPIDER, TYPED = "", "plspider", "typed"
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

NOTHING_GIVEN = Reason("Type or paste a game number first.")


class DealsDialog(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._whose = OURS
        self._games: list[Variant] = []  # those that the program has
        self._game = 0
        self._asked_about = ""  # text that leaves the suit count open

    def routes(self) -> Routes:
        return {
            "deals.open": self._open,
            "deals.type": self._open_to_type,
            "deals.choose": self._choose,
            "deals.play": self._play,
            "deals.play_reading": lambda suits: self._open_text(self._asked_about, int(suits)),
            "deals.share": lambda _: self._share(),
            "deals.share_position": lambda _: self._share_position(),
        }

    def _open(self, link: str) -> None:
        """`link` is one that leaves the number of suits open, or else empty."""
        page = self.page
        page.set_text("#deals-current", self.controller.games.game.deal.id)
        page.set_html("#deals-shared", "")
        page.set_value("#deals-text", "")
        self._show_program(OURS if link else self._whose)
        self.ui.show_dialog("deals")
        if link:
            page.set_value("#deals-text", link)
            self._open_text(link)

    def _open_to_type(self, text: str) -> None:
        """`text` is that of a file, or else empty. What was typed earlier stays, so a stray tap loses nothing."""
        self._whose = TYPED
        self._open("")
        if text:
            self.page.set_value("#deals-file", text)
            self._open_text(text)

    def _choose(self, choice: str) -> None:
        """Any change to the form. An earlier answer no longer holds."""
        name, _equals, value = choice.partition("=")
        if name == "whose":
            self._show_program(value)
        elif name == "their_game":
            self._game = int(value)
        self.page.set_text("#deals-about", self._about())
        self.page.set_text("#deals .refusal", "")
        self._ask_suits([])

    def _play(self, form: str) -> None:
        text = json.loads(form)["file" if self._whose == TYPED else "deal"]
        if text.strip() or self._whose == TYPED:
            self._open_text(text)
        else:
            self.ui.feedback.refuse(Malformed(NOTHING_GIVEN))

    def _open_text(self, text: str, suits: int | None = None) -> None:
        try:
            if not is_table(text) and not is_saved_game(text.encode(errors="replace")):
                if self._whose == TYPED:
                    table_deals(text)  # so that text of another kind is told what typed cards look like
                text = self._as_id(plain(text))
            if not open_puzzle_link(self.ui, text):
                self.controller.do(command_for(text, suits))
        except SuitsUnclear as unclear:
            self._asked_about = text
            self._ask_suits(unclear.deals)
        except Explained as error:
            self.ui.feedback.refuse(error)

    def _share(self) -> None:
        deal = self.controller.games.game.deal
        title = _("Spider Solitaire: {deal}", deal=deal_name(deal))
        sharing.share_link(self.ui, [title], write_start(deal), "#deals-shared")

    def _share_position(self) -> None:
        game = self.controller.games.game
        sharing.share_link(self.ui, [], write_start(game.deal, game.line[: game.cursor]), "#deals-shared")

    def _show_program(self, whose: str) -> None:
        page = self.page
        games = {
            PYSOL: PYSOL_GAMES,
            KPAT: {suits(variant): variant for variant in KPAT_GAMES},
            PLSPIDER: {"Spider": Variant(suits=4)},
        }.get(whose, {})
        if whose != self._whose:
            self._game = 0
        self._whose, self._games = whose, list(games.values())
        page.set_value("#deals-whose", whose)
        page.set_text("#deals-title", _("Type the cards") if whose == TYPED else _("Open a game by number"))
        page.set_html("#deals-game", join(tag("option", name, value=place) for place, name in enumerate(games)))
        page.set_value("#deals-game", str(self._game))
        page.set_shown("#deals-game-field", len(games) > 1)
        page.set_shown("#deals-text-field", whose != TYPED)
        page.set_shown("#deals-file-field", whose == TYPED)
        page.set_text("#deals-about", self._about())
        self._ask_suits([])

    def _about(self) -> str:
        if self._whose == OURS:
            return _(
                "If you type only a number, you get {variant}.", variant=variant_name(self.controller.settings.variant)
            )
        if self._whose == TYPED:
            return _(
                "Write one line for each column, deepest card first. Use ? for a face-down card and - for an empty "
                "column."
            )
        if self._whose == KPAT:
            return _("As in KPat, you may deal while a column is empty.")
        prefix = _("Include the “ms” if the number has one.") if self._whose == PYSOL else ""
        return sentences(prefix, column_order(PYSOL, self._games[self._game]))

    def _as_id(self, text: str) -> str:
        """A number alone is the chosen program's. An ID or a link says itself whose it is."""
        number = "".join(sign for sign in text.lower() if not sign.isspace() and sign not in "#,.-_")
        if self._whose == OURS:
            is_number = number.isdigit() and "-" not in text
            return f"{self.controller.settings.variant.id}-{number}" if is_number else text
        if not number.removeprefix("ms").isdigit():
            return text
        variant = self._games[self._game].id
        if self._whose == PLSPIDER:
            return f"{variant}-{PYSOL}-ms{number.removeprefix('ms')}"
        return f"{variant}-{self._whose}-{number}"

    def _ask_suits(self, readings: Sequence[Deal]) -> None:
        page = self.page
        answers = (button(suits(deal.variant), "deals.play_reading", deal.variant.suits) for deal in readings)
        page.set_html("#deals-readings", join(answers))
        page.set_shown("#deals-suits", bool(readings))
        page.set_shown("#deals-play", not readings)
        if readings:
            page.focus("#deals-readings button")
