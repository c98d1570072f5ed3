"""Asks which card has turned up, in a position that has unknown cards."""

import json

from spider.controller.commands import NameCard, TakeBackName
from spider.controller.events import CardNamed, NameTakenBack, Refused
from spider.rules.cards import ACE, KING, Card, make_face, parse_card, rank, suit
from spider.rules.errors import Explained, Malformed, Reason
from spider.rules.notation import plain
from spider.rules.unknown import candidates, unnamed
from spider.text.cards import named
from spider.text.messages import _, sentences
from spider.ui.charts.suits import index, sign
from spider.ui.markup import Markup, join, tag
from spider.ui.notices import Offer
from spider.ui.ui import Ui

NOTHING_TYPED = Reason("Type a card, such as 8H, or press one.")
TOO_MANY = Reason("Only {count} card is waiting for a name.", "Only {count} cards are waiting for a name.")


class NamingDialog:
    def __init__(self, ui: Ui) -> None:
        self._ui, self._controller, self._page = ui, ui.controller, ui.page
        self._named = 0  # since the dialog opened

    def open(self) -> None:
        if unnamed(self._controller.position):
            self._named = 0
            self._page.set_value("#naming-text", "")
            self._fill("")
            self._ui.show_dialog("naming")

    def choose(self, face: Card) -> bool:
        waiting = unnamed(self._controller.position)
        told = self._controller.do(NameCard(waiting[0].column, face)) if waiting else []
        return not any(isinstance(event, Refused) for event in told)

    def type(self, form: str) -> None:
        """One card or several, for the columns in order. What could not be used stays in the field."""
        try:
            words = plain(json.loads(form)["cards"]).replace(",", " ").split()
            if not words:
                raise Malformed(NOTHING_TYPED)
            if len(words) > (waiting := len(unnamed(self._controller.position))):
                raise Malformed(TOO_MANY, count=waiting)
            faces = list(map(self._read, words))
        except Explained as error:
            self._ui.feedback.refuse(error)
            return
        while faces and self.choose(faces.pop(0)):
            del words[0]
        self._page.set_value("#naming-text", " ".join(words))

    def take_back(self) -> None:
        self._controller.do(TakeBackName())

    def hear(self, event: CardNamed | NameTakenBack) -> None:
        position, is_open = self._controller.position, self._page.current_dialog() == "naming"
        if isinstance(event, NameTakenBack):
            self._named = max(0, self._named - 1)
            if is_open and unnamed(position):
                self._fill("")
            else:
                self._page.close_dialogs()
                self.open()
                self._ui.notices.announce(_("That card is unknown again."))
            return
        self._named += 1
        done = _("Column {column}: {cards}.", column=event.column + 1, cards=named((event.face,), position))
        if unnamed(position):
            self._fill(done)
        else:
            self._page.close_dialogs()
            self._ui.notices.say(done, [Offer(_("Change it"), "naming.take_back")])

    def _read(self, word: str) -> Card:
        """With one suit, the rank is enough."""
        is_rank = self._controller.position.variant.suits == 1 and (len(word) == 1 or word == "10")
        return parse_card(word + "S" * is_rank)

    def _fill(self, done: str) -> None:
        page, position = self._page, self._controller.position
        first, *others = unnamed(position)
        question = _("Which card is in column {column}?", column=first.column + 1)
        more = _("Left to name: {count}.", count=1 + len(others))
        page.set_html(
            "#naming-question",
            join([tag("b", question), " ", tag("small", sentences(done, more if others else ""))]),
        )
        page.set_text("#naming .refusal", "")
        loses_focus = page.has_focus("#naming-cards") or (page.has_focus("#naming-back") and not self._named)
        page.set_shown("#naming-back", self._named > 0)
        page.set_flag("#naming", "data-four-colours", self._controller.settings.on("four_colours"))
        possible = candidates(position)
        rows = (
            tag("div", *(self._button(make_face(each, row), possible) for each in range(ACE, KING + 1)))
            for row in range(position.variant.suits)
        )
        page.set_html("#naming-cards", join(rows))
        if loses_focus:
            page.focus("#naming-question")

    def _button(self, face: Card, possible: dict[Card, int]) -> Markup:
        return tag(
            "button",
            index(rank(face)),
            sign(suit(face)),
            type="button",
            data_action="naming.choose",
            data_value=face,
            aria_label=named((face,), self._controller.position),
            disabled=face not in possible,
        )
