"""The mode of the editor. It shows a draft on the table, saves it at every change, and then opens it as a game."""

from contextlib import suppress
from itertools import count
from typing import assert_never

from spider.controller import commands, switching
from spider.controller.context import Context
from spider.controller.events import DraftChanged
from spider.controller.mode import Mode, View
from spider.rules.cards import UNKNOWN, Card, Pile
from spider.rules.errors import Explained, Illegal, Reason
from spider.rules.game import NOTHING_TO_UNDO
from spider.rules.notation import plain
from spider.rules.position import Position
from spider.rules.typed import parse_column
from spider.rules.written import spare_faces

from . import stored_drafts
from .draft import Draft, run_down_to, run_suits
from .stored_drafts import Step, Stored, Work

NOT_IN_EDITOR = Reason("Finish copying the cards first, or close the editor.")
NOT_A_COPY = Reason("You can correct the cards only in a game that you copied from another app.")
NOTHING_TO_REMOVE = Reason("This column has no face-up card to remove.")

Answered = commands.EditorCommand | commands.Undo | commands.PlayFromHere | commands.Close


def open_editor(context: Context, *, correcting: bool) -> None:
    if correcting and not context.games.can_be_corrected:
        raise Illegal(NOT_A_COPY)
    context.enter(EditorMode(context, _point_in_game(context) if correcting else ""))


def reopen_editor(context: Context) -> None:
    """A phone often reloads the page while the player is looking at the other app."""
    for corrects in ("", _point_in_game(context)):
        stored = stored_drafts.load(context.games.store.saves, corrects)
        if stored and stored.is_open:
            context.enter(EditorMode(context, corrects))
            return


def _point_in_game(context: Context) -> str:
    record = context.games.record
    return f"{record.id} {record.steps} {record.deal_id}"


class EditorMode(Mode):
    def __init__(self, context: Context, corrects: str) -> None:
        self._context, self._corrects = context, corrects
        self._saves = context.games.store.saves
        self._earlier: list[Work] = []
        self._is_played = False
        self.size = 0  # the chosen card, counted from the end of the column; 0 to add cards at the end
        self.added: Pile = ()  # by the last command
        if stored := stored_drafts.load(self._saves, corrects):
            self.work = stored.work
        elif corrects:
            self.work = Work(Draft.of(context.games.game.position), "check")
        else:
            self.work = Work(Draft.empty(), "suits")
        self.was_checked = bool(corrects) or self.work.step == "check"

    @property
    def is_correcting(self) -> bool:
        return bool(self._corrects)

    @property
    def filled_in(self) -> Pile:
        """The cards that the last press added to make a run, besides the one that was pressed."""
        return self.added[:-1]

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def view(self) -> View:
        """The deck and the finished runs appear at the check. Until then they would change with every card."""
        draft, table = self.work.draft, self.work.draft.table
        if self.work.step == "check":
            with suppress(Explained):
                readings = draft.readings()
                chosen = [each for each in readings if len(readings) == 1 or run_suits(each) == draft.finished]
                table = chosen[0] if chosen else readings[0]._replace(runs=())
        return View(_told_apart(table), 0, 0)

    def enter(self) -> None:
        self._save()

    def leave(self) -> None:
        """It reads the draft again, since another tab may have changed it or the player's data may be erased."""
        stored = stored_drafts.load(self._saves, self._corrects)
        if self._is_played:
            stored_drafts.forget(self._saves, self._corrects)
        elif stored:
            stored_drafts.save(self._saves, stored._replace(is_open=False))

    def do(self, command: commands.ModeCommand) -> None:
        if not isinstance(command, Answered):
            raise Illegal(NOT_IN_EDITOR)
        if isinstance(command, commands.Close):
            self._context.close_mode()
        elif isinstance(command, commands.PlayFromHere):
            self._play()
        else:
            self._edit(command)
            self._save()
            self._context.emit(DraftChanged())

    def _edit(self, command: commands.EditorCommand | commands.Undo) -> None:
        draft, _, column = self.work
        pile, down = draft.table.columns[column], draft.table.hidden[column]
        match command:
            case commands.SetSuits(suits):
                self._change(draft.with_suits(suits), "check" if self.was_checked else "cards")
            case commands.ChooseColumn(chosen, size):
                self._choose(chosen, size)
            case commands.ChooseStep(step):
                self._go(self.work._replace(step=step))
            case commands.SetFaceDown(number):
                self._change(draft.with_column(column, (UNKNOWN,) * number + pile[down:], number))
            case commands.PickCard(face):
                self._pick(face)
            case commands.DropCardsBetween():
                if self.filled_in:
                    self._change(draft.with_column(column, pile[: -len(self.added)] + pile[-1:], down))
            case commands.RemoveCard():
                if len(pile) == down:
                    raise Illegal(NOTHING_TO_REMOVE)
                self._change(draft.with_column(column, self._after_removal(pile), down))
            case commands.TypeColumn(text):
                cards, hidden = parse_column(plain(text), one_suit=draft.table.variant.suits == 1)
                self._change(draft.with_column(column, cards, hidden))
            case commands.SetFinishedSuits(suits):
                self._change(draft._replace(finished=suits), "check")
            case commands.SetFreeDealing(is_allowed):
                self._change(draft._replace(free_dealing=is_allowed), "check")
            case commands.ClearDraft():
                self._earlier.append(self.work)
                self._go(Work(Draft.empty(), "suits"))
                self.was_checked = False
            case commands.Undo():
                if not self._earlier:
                    raise Illegal(NOTHING_TO_UNDO)
                self._go(self._earlier.pop())
            case _:
                assert_never(command)

    def _choose(self, column: int, size: int) -> None:
        """While the table is being filled in, a press on another column is meant for the column, not for its card."""
        draft, step, before = self.work
        is_same_column = step == "cards" and column == before
        is_card = (is_same_column or self.was_checked) and size <= len(draft.table.face_up(column))
        is_second_press = is_same_column and size == self.size
        if step != "suits":
            self._go(Work(draft, "cards", column))
            self.size = size if is_card and not is_second_press else 0

    def _pick(self, face: Card) -> None:
        draft, _, column = self.work
        pile, down = draft.table.columns[column], draft.table.hidden[column]
        if self.size:
            at = len(pile) - self.size
            self._change(draft.with_column(column, (*pile[:at], face, *pile[at + 1 :]), down))
            return
        cards = run_down_to(pile[down:], face)
        if not set(cards) <= set(spare_faces(draft.table)):
            cards = (face,)
        self._change(draft.with_column(column, pile + cards, down))
        self.added = cards

    def _after_removal(self, pile: Pile) -> Pile:
        """Without the chosen card, or else all that the last press added, or else the last card."""
        if self.size:
            at = len(pile) - self.size
            return pile[:at] + pile[at + 1 :]
        return pile[: -max(1, len(self.added))]

    def _change(self, draft: Draft, step: Step = "cards") -> None:
        if draft != self.work.draft:
            self._earlier.append(self.work)
        self._go(Work(draft, step, self.work.column))

    def _go(self, work: Work) -> None:
        self.work, self.size, self.added = work, 0, ()
        self.was_checked |= work.step == "check"

    def _play(self) -> None:
        context, deal = self._context, self.work.draft.deal()
        self._is_played = True
        if self.is_correcting and Draft.of(deal.opening()) == Draft.of(context.games.game.position):
            context.close_mode()  # so the game keeps its moves, and whatever is known of its face-down cards
        elif self.is_correcting:
            switching.show_corrected(context, deal)
        else:
            switching.do(context, commands.OpenDeal(deal))

    def _save(self) -> None:
        stored_drafts.save(self._saves, Stored(self.work, self._corrects, is_open=True))


def _told_apart(table: Position) -> Position:
    """The table draws each card once, so copies need different places in the pack."""
    places = count()

    def placed(pile: Pile) -> Pile:
        return tuple(next(places) << 6 | card for card in pile)

    return table._replace(
        columns=tuple(map(placed, table.columns)), stock=placed(table.stock), runs=tuple(map(placed, table.runs))
    )
