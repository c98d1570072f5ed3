"""The editor's panel, beside the table: the suits, then each column's cards, and then a check of the whole."""

import json
from contextlib import suppress

from spider.controller import commands
from spider.controller.editor.draft import dealing_matters, run_suits
from spider.controller.editor.editor_mode import EditorMode
from spider.controller.events import DraftChanged, ModeEntered
from spider.rules.cards import ACE, KING, SPADES, make_face
from spider.rules.cards import suit as suit_of
from spider.rules.errors import Explained
from spider.rules.position import Position
from spider.rules.typed import write_column
from spider.table.marks import HELD, TARGET
from spider.table.placement import Spot
from spider.text import editor as words
from spider.text import formats
from spider.text.cards import named, suit_name
from spider.text.messages import _, explain, sentences
from spider.text.play import column_label
from spider.ui.charts.suits import index, sign
from spider.ui.markup import Markup, join, tag
from spider.ui.ports import ROOT
from spider.ui.screen import Heard, Routes, Screen
from spider.ui.ui import Ui

MOST_FACE_DOWN = 6  # in Spiderette's last column
TITLE = "#editor-title"


class EditorPanel(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._suit = SPADES  # whose cards the picker shows

    def routes(self) -> Routes:
        do = self.controller.do
        return {
            "editor.open": lambda _: do(commands.OpenEditor()),
            "editor.correct": lambda _: do(commands.OpenEditor(correcting=True)),
            "editor.close": lambda _: self.close(),
            "editor.undo": lambda _: do(commands.Undo()),
            "editor.suits": lambda suits: do(commands.SetSuits(int(suits))),
            "editor.ask_suits": lambda _: do(commands.ChooseStep("suits")),
            "editor.previous": lambda _: self._step(-1),
            "editor.next": lambda _: self._step(1),
            "editor.check": lambda _: do(commands.ChooseStep("check")),
            "editor.edit": lambda _: do(commands.ChooseStep("cards")),
            "editor.recount": lambda _: self._recount(),
            "editor.face_down": lambda number: do(commands.SetFaceDown(int(number))),
            "editor.suit": self._show_suit,
            "editor.pick": lambda rank: do(commands.PickCard(make_face(int(rank), self._suit))),
            "editor.only_last": lambda _: do(commands.DropCardsBetween()),
            "editor.remove": lambda _: do(commands.RemoveCard()),
            "editor.type": self._type,
            "editor.finished": lambda suits: do(commands.SetFinishedSuits(tuple(map(int, suits)))),
            "editor.dealing": lambda answer: do(commands.SetFreeDealing(answer == "yes")),
            "editor.clear": lambda _: do(commands.ClearDraft()),
            "editor.play": lambda _: do(commands.PlayFromHere()),
        }

    @property
    def is_closable(self) -> bool:
        return self.controller.editor is not None

    def close(self) -> None:
        self.controller.do(commands.Close())

    def _show_suit(self, suit: str) -> None:
        self._suit = int(suit)

    def _step(self, columns: int) -> None:
        """The question of the suits comes before the first column, and the check after the last."""
        if editor := self.controller.editor:
            column = editor.work.column + columns
            if column in range(len(editor.work.draft.table.columns)):
                self.controller.do(commands.ChooseColumn(column))
            else:
                self.controller.do(commands.ChooseStep("suits" if column < 0 else "check"))

    def _recount(self) -> None:
        """The deals and the runs follow from the number of cards, so the mistake is in a column."""
        self.controller.do(commands.ChooseColumn(0))
        self.ui.notices.say(_("Check each column for a missing or extra card, face up or face down."))

    def _type(self, form: str) -> None:
        if self.controller.do(commands.TypeColumn(json.loads(form)["column"])):
            self._step(1)

    def hear(self, event: Heard) -> None:
        editor = self.controller.editor
        if not editor or not isinstance(event, DraftChanged | ModeEntered):
            return
        draft, step, column = editor.work
        if step == "cards":
            label = column_label(self.controller.position, column)
            prompt = words.prompt(editor) if editor.size or editor.filled_in else ""
            self.ui.notices.announce(sentences(f"{label}.", prompt))
            self.page.set_value("#editor-text", write_column(draft.table.columns[column]))
        elif step == "check":
            self.ui.notices.announce(_verdict(editor))
        if editor.size:
            self._suit = suit_of(draft.table.columns[column][-editor.size])

    def refresh(self) -> None:
        writer, controller, editor = self.ui.writer, self.controller, self.controller.editor
        writer.shown("#editor-correct", controller.is_playing and controller.games.can_be_corrected)
        writer.flag(ROOT, "data-editor", editor is not None)
        writer.shown("#editor", editor is not None)
        is_new_step = writer.is_new("#editor", "step", editor and editor.work.step)
        if not editor:
            return
        draft, step, column = editor.work
        was_typing = self.page.has_focus("#editor-text")
        writer.attribute(ROOT, "data-editor-suits", str(draft.table.variant.suits))
        writer.text("#caption", "")
        writer.text(TITLE, words.title(editor))
        writer.usable("#editor-undo", editor.can_undo)
        for name in ("suits", "cards", "check"):
            writer.shown(f"#editor [data-step={name}]", name == step, heir=TITLE)
        writer.shown("#editor .column-step", step == "cards", heir=TITLE)
        if step == "cards":
            self._show_picker(editor)
            self._ring(column, editor.size)
        elif step == "check":
            self._show_check(editor)
        if is_new_step:
            self.page.focus("#editor-play" if was_typing and not draft.obstacle() else TITLE)

    def _ring(self, column: int, size: int) -> None:
        pile = self.controller.position.columns[column]
        if size:
            self.ui.table.mark([(HELD, (pile[-size],))])
        else:
            self.ui.table.mark([(TARGET, Spot(column, len(pile)))])

    def _show_picker(self, editor: EditorMode) -> None:
        writer, (draft, _step, column) = self.ui.writer, editor.work
        table, variant = draft.table, draft.table.variant
        if self._suit >= variant.suits:
            self._suit = SPADES
        # The buttons stay and only their attributes change, so that the focus stays too.
        for number in range(MOST_FACE_DOWN + 1):
            button = f'#editor-down [data-value="{number}"]'
            writer.shown(button, number < max(variant.heights))
            writer.attribute(button, "aria-pressed", str(number == table.hidden[column]).lower())
        writer.shown("#editor-suits", variant.suits > 1)
        for suit in range(4):
            button = f'#editor-suits [data-value="{suit}"]'
            writer.shown(button, suit < variant.suits)
            writer.attribute(button, "aria-label", suit_name(suit))
            writer.attribute(button, "aria-pressed", str(suit == self._suit).lower())
        for rank in range(ACE, KING + 1):
            button = f'#editor-ranks [data-value="{rank}"]'
            writer.html(button, join([index(rank), sign(self._suit)]), heir=button)
            writer.attribute(button, "aria-label", str(named((make_face(rank, self._suit),), table)))
        writer.flag("#editor", "data-four-colours", self.controller.settings.on("four_colours"))
        writer.text("#editor-prompt", words.prompt(editor))
        writer.shown("#editor-only", bool(editor.filled_in), heir="#editor-ranks button")
        for way_on in "#editor-next", "#editor-done":
            writer.attribute(way_on, "class", "button" if editor.filled_in else "button primary")
        is_last = editor.was_checked or column == len(table.columns) - 1
        writer.shown("#editor-done", is_last)
        writer.shown("#editor-next", not is_last, heir="#editor-done")

    def _show_check(self, editor: EditorMode) -> None:
        writer, draft = self.ui.writer, editor.work.draft
        readings: list[Position] = []
        with suppress(Explained):
            readings = draft.readings()
        is_fault = draft.fault() is not None
        writer.text("#editor-verdict", _verdict(editor))
        writer.attribute("#editor-verdict", "class", "trouble" if is_fault else None)
        writer.shown("#editor-runs", len(readings) > 1)
        choices = (_runs_button(run_suits(reading), draft.finished) for reading in readings)
        writer.html("#editor-runs div", join(choices), heir=TITLE)
        asks_dealing = bool(readings) and dealing_matters(readings[0])
        writer.shown("#editor-dealing", asks_dealing)
        for answer, value in ("yes", True), ("no", False):
            is_chosen = draft.free_dealing is value
            writer.attribute(f'#editor-dealing [data-value="{answer}"]', "aria-pressed", str(is_chosen).lower())
        writer.shown("#editor-compare", not is_fault, heir=TITLE)
        writer.shown("#editor-warning", editor.is_correcting)
        writer.shown("#editor-play", not is_fault, heir=TITLE)
        writer.attribute("#editor-edit", "class", "button primary" if is_fault else "button")


def _verdict(editor: EditorMode) -> str:
    if fault := editor.work.draft.fault():
        return explain(fault)
    return words.leftovers(editor.work.draft.readings()[0])


def _runs_button(suits: tuple[int, ...], chosen: tuple[int, ...] | None) -> Markup:
    return tag(
        "button",
        *map(sign, suits),
        type="button",
        data_action="editor.finished",
        data_value="".join(map(str, suits)),
        aria_label=formats.all_of(map(suit_name, suits)),
        aria_pressed=str(suits == chosen).lower(),
    )
