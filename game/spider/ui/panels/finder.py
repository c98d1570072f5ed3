"""Find cards: a panel beside the table that counts the unseen cards, and lights the copies of one."""

from spider.controller.events import GameShown, ModeEntered
from spider.rules import counting
from spider.rules.cards import ACE, KING, make_face
from spider.text import finding
from spider.text.cards import rank_name, suit_name
from spider.text.messages import _, pgettext
from spider.ui.charts.suits import index, sign
from spider.ui.markup import Markup, join, tag
from spider.ui.ports import ROOT
from spider.ui.screen import Heard, LanguageChanged, Routes, Screen
from spider.ui.ui import Ui
from spider.ui.writer import hand_on_focus

RANKS = range(ACE, KING + 1)


class Finder(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._is_open = False
        self._rank: int | None = None
        self._suit: int | None = None  # none for all
        self._listed_suits = 0

    def routes(self) -> Routes:
        return {
            "finder.open": lambda _: self._open(),
            "finder.close": lambda _: self.close(),
            "finder.choose": self._choose,
            "finder.pick": self._pick,
        }

    def _open(self) -> None:
        if not self.controller.is_playing:
            self.ui.notices.refuse(_("Go back to your game first, and then open Find cards."))
            return
        self._is_open, self._listed_suits = True, 0
        self.page.close_dialogs()
        self.page.set_shown("#finder", True)
        self.ui.interrupt()
        self.page.focus("#finder-title")
        self.ui.notices.announce(finding.whole_suits(self.controller.position))

    def close(self) -> None:
        self._is_open, self._rank, self._suit = False, None, None
        hand_on_focus(self.page, "#finder")
        self.page.set_shown("#finder", False)
        self.page.set_attribute(ROOT, "data-finder", None)
        self.ui.table.light(())

    def _choose(self, choice: str) -> None:
        """From one of the two lists."""
        name, _equals, value = choice.partition("=")
        number = int(value) if value else None
        self._find(*((number, self._suit) if name == "rank" else (self._rank, number)))

    def _pick(self, cell: str) -> None:
        """A cell of the counts, or a rank above them. Picking it again puts the lights out."""
        rank, _dash, suit = cell.partition("-")
        picked = int(rank), int(suit) if suit and self._listed_suits > 1 else None
        self._find(*((None, None) if picked == (self._rank, self._suit) else picked))

    def _find(self, rank: int | None, suit: int | None) -> None:
        self._rank, self._suit = rank, suit
        self._show()
        if rank:
            self.ui.notices.announce(finding.found(self.controller.position, rank, suit))

    def hear(self, event: Heard) -> None:
        if isinstance(event, ModeEntered) and self._is_open:  # only one panel is open at a time
            self.close()
        elif isinstance(event, LanguageChanged):
            self._listed_suits = 0
        elif isinstance(event, GameShown):  # the table forgets its lights whenever it opens a game
            self.ui.writer.forget("#finder")

    @property
    def is_closable(self) -> bool:
        return self._is_open

    def refresh(self) -> None:
        if self._is_open:
            self._show()

    def _show(self) -> None:
        page, position = self.page, self.controller.position
        suits = position.variant.suits
        if suits != self._listed_suits:
            self._list(suits)
        rank, suit = self._rank, self._suit
        if not self.ui.writer.is_new("#finder", "counts", (position, rank, suit)):
            return
        self.ui.table.light([make_face(rank, each) for each in range(suits) if suit in (None, each)] if rank else ())
        page.set_value("#finder-rank", str(rank or ""))
        page.set_value("#finder-suit", "" if suit is None else str(suit))
        page.set_html("#finder-counts", self._counts())
        page.set_text(
            "#finder-found",
            finding.found(position, rank, suit) if rank else _("Pick a card or a rank to see where it is."),
        )
        page.set_text("#finder-whole", finding.whole_suits(position))

    def _list(self, suits: int) -> None:
        page, self._listed_suits = self.page, suits
        self.ui.writer.forget("#finder")
        if suits == 1 or (self._suit or 0) >= suits:
            self._suit = None
        ranks = (tag("option", rank_name(rank), value=rank) for rank in RANKS)
        page.set_html("#finder-rank", join([tag("option", pgettext("to choose", "Rank"), value=""), *ranks]))
        names = (tag("option", suit_name(suit), value=suit) for suit in range(suits))
        page.set_html("#finder-suit", join([tag("option", _("any suit"), value=""), *names]))
        page.set_shown("#finder-suit", suits > 1)
        page.set_attribute(ROOT, "data-finder", str(suits))

    def _counts(self) -> Markup:
        position = self.controller.position
        unseen, whole = counting.unseen(position), counting.whole_suits(position)

        def cell(name: str, *content: object, rank: int, suit: int | None, **more: object) -> Markup:
            is_lit = rank == self._rank and self._suit in (None, suit)
            value = rank if suit is None else f"{rank}-{suit}"
            return tag(name, *content, data_action="finder.pick", data_value=value, data_lit=is_lit, **more)

        def heading(rank: int) -> Markup:
            seen, heard = tag("span", index(rank), aria_hidden="true"), tag("span", rank_name(rank), class_="unseen")
            return cell("th", seen, heard, rank=rank, suit=None, scope="col")

        def row(suit: int) -> Markup:
            name = tag("th", sign(suit), tag("span", suit_name(suit), class_="unseen"), scope="row")
            counts = ((rank, unseen[make_face(rank, suit)]) for rank in RANKS)
            cells = (cell("td", count, rank=rank, suit=suit, data_none=not count) for rank, count in counts)
            return tag("tr", name, *cells, data_whole=suit in whole)

        head = tag("thead", tag("tr", tag("td"), *map(heading, RANKS)))
        body = tag("tbody", *map(row, range(position.variant.suits)))
        return tag("table", tag("caption", _("Cards not yet seen")), head, body)
