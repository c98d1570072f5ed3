"""Asks which card has turned up, in a position that has unknown cards."""

import json

from spider.controller.commands import AllowFreeDealing, DealRow, NameCard, TakeBackName
from spider.controller.events import CardNamed, NameTakenBack, Played, Refused
from spider.rules.cards import ACE, KING, Card, make_face, parse_card, rank, suit
from spider.rules.errors import Explained, Malformed, Reason
from spider.rules.notation import plain
from spider.rules.position import GAP, GAPS
from spider.rules.typed import card_words
from spider.rules.unknown import candidates, has_unknown, unnamed
from spider.text.cards import named
from spider.text.messages import _, explain, sentences
from spider.ui.charts.suits import index, sign
from spider.ui.markup import Markup, join, tag
from spider.ui.notices import Offer
from spider.ui.screen import Heard, Routes, Screen
from spider.ui.ui import Ui

EXAMPLES = "8S", "10S", "KS"  # every game has spades

NOTHING_TYPED = Reason("Type a card, such as 8S, or press one.")
TOO_MANY = Reason("Only {count} card is waiting for a name.", "Only {count} cards are waiting for a name.")


class NamingDialog(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._named = 0  # since the dialog opened

    def routes(self) -> Routes:
        return {
            "naming.open": lambda _: self._open(),
            "naming.choose": lambda face: self._choose(int(face)),
            "naming.type": self._type,
            "naming.take_back": lambda _: self.controller.do(TakeBackName()),
            "naming.deal_freely": lambda _: self.controller.do(AllowFreeDealing()) and self.controller.do(DealRow()),
        }

    def _open(self) -> None:
        if unnamed(self.controller.position):
            self._named = 0
            self.page.set_value("#naming-text", "")
            self._fill("")
            self.ui.show_dialog("naming")

    def _choose(self, face: Card) -> bool:
        waiting = unnamed(self.controller.position)
        return bool(waiting) and self.controller.do(NameCard(waiting[0].column, face))

    def _type(self, form: str) -> None:
        """One card or several, for the columns in order. What could not be used stays in the field."""
        try:
            words = card_words(plain(json.loads(form)["cards"]))
            if not words:
                raise Malformed(NOTHING_TYPED)
            if len(words) > (waiting := len(unnamed(self.controller.position))):
                raise Malformed(TOO_MANY, count=waiting)
            faces = list(map(self._read, words))
        except Explained as error:
            self.ui.feedback.refuse(error)
            return
        while faces and self._choose(faces.pop(0)):
            del words[0]
        self.page.set_value("#naming-text", " ".join(words))

    def hear(self, event: Heard) -> None:
        match event:
            case Played() if self.controller.situation == "unnamed":
                self._open()
            case CardNamed():
                self._card_named(event)
            case NameTakenBack():
                self._name_taken_back()
            case Refused(error) if error.reason in (GAP, GAPS):
                self._ask_about_dealing(error)

    def _ask_about_dealing(self, refusal: Explained) -> None:
        """Apps differ in this rule, and until now it has made no difference to a game that was copied from one."""
        if self.controller.is_playing and has_unknown(self.controller.position):
            text = sentences(explain(refusal), _("Does your other app let you deal while a column is empty?"))
            self.ui.notices.say(text, [Offer(_("Yes, deal now"), "naming.deal_freely")])

    def _card_named(self, event: CardNamed) -> None:
        position = self.controller.position
        self._named += 1
        done = _("Column {column}: {cards}.", column=event.column + 1, cards=named((event.face,), position))
        if unnamed(position):
            self._fill(done)
        else:
            self.page.close_dialogs()
            self.ui.notices.say(done, [Offer(_("Change it"), "naming.take_back")])

    def _name_taken_back(self) -> None:
        self._named = max(0, self._named - 1)
        if self.page.current_dialog() == "naming" and unnamed(self.controller.position):
            self._fill("")
        else:
            self.page.close_dialogs()
            self._open()
            self.ui.notices.announce(_("The card is unknown again."))

    def _read(self, word: str) -> Card:
        """With one suit, the rank is enough."""
        is_rank = self.controller.position.variant.suits == 1 and (len(word) == 1 or word == "10")
        return parse_card(word + "S" if is_rank else word)

    def _fill(self, done: str) -> None:
        page, position = self.page, self.controller.position
        first, *others = unnamed(position)
        question = _("Which card is in column {column}?", column=first.column + 1)
        look = _("Look in your other app, after making the same moves there.")
        more = _("Cards left to name: {count}.", count=1 + len(others))
        page.set_html(
            "#naming-question",
            join([tag("b", question), " ", tag("small", sentences(done or look, more if others else ""))]),
        )
        page.set_text("#naming .refusal", "")
        self.ui.writer.shown("#naming-back", self._named > 0, heir="#naming-question")
        page.set_flag("#naming", "data-four-colours", self.controller.settings.on("four_colours"))
        possible = candidates(position)
        self.ui.writer.attribute("#naming-text", "placeholder", " ".join(EXAMPLES[: 1 + len(others)]))
        rows = (
            tag(
                "div",
                *(self._button(make_face(each, row), possible) for each in range(KING, ACE - 1, -1)),
                class_="picker",
            )
            for row in range(position.variant.suits)
        )
        self.ui.writer.html("#naming-cards", join(rows), heir="#naming-question")

    def _button(self, face: Card, possible: dict[Card, int]) -> Markup:
        return tag(
            "button",
            index(rank(face)),
            sign(suit(face)),
            type="button",
            data_action="naming.choose",
            data_value=face,
            aria_label=named((face,), self.controller.position),
            disabled=face not in possible,
        )
