"""What the player has hold of, whether by pointer, key or screen reader: a run, a fanned column, the cursor."""

from spider.controller.commands import ChooseColumn, Interrupt, MoveCards, MoveSequence, TapCards
from spider.controller.controller import Controller
from spider.controller.viewer.viewer_mode import ONLY_LOOKING
from spider.rules.cards import fits
from spider.rules.errors import Illegal
from spider.rules.position import misfit
from spider.rules.sequences import routes
from spider.table.gestures import Gestures
from spider.table.marks import HELD, TARGET, Mark, Reach
from spider.table.placement import Spot
from spider.text import play as words
from spider.text.cards import named
from spider.text.messages import _, explain
from spider.ui.notices import Notices
from spider.ui.ports import ROOT, Page

from .accessible_table import css_box
from .feedback import Feedback
from .table_view import TableView


class Selection:
    def __init__(
        self, page: Page, controller: Controller, table: TableView, notices: Notices, feedback: Feedback
    ) -> None:
        self._page, self._controller, self._table, self._notices, self._feedback = (
            page,
            controller,
            table,
            notices,
            feedback,
        )
        self.gestures = Gestures()
        self.held: Spot | None = None  # picked up, or being dragged
        self.reach: dict[int, int] = {}  # the columns that take what is held, and in how many moves
        self.dragging = False
        self.cursor = Spot(0, 0)  # the keyboard's; a size of 0 stands for the column's whole run
        self._keys_in_use = False

    @property
    def at_cursor(self) -> Spot:
        return Spot(self.cursor.column, self.cursor.size or self._controller.position.movable(self.cursor.column))

    def next_size(self, spot: Spot, step: int) -> int:
        """The nearest size up or down that can be picked up: part of a run, or a sequence with a way to go. Or 0."""
        position, column = self._controller.position, spot.column
        sizes = range(spot.size + step, len(position.face_up(column)) + 1 if step > 0 else 0, step)
        return next(
            (size for size in sizes if size <= position.movable(column) or self._sequence_moves(Spot(column, size))), 0
        )

    def send(self, spot: Spot) -> None:
        """A tap, for those who cannot drag. A sequence is picked up instead, so that its price is told first."""
        if self._sequence_moves(spot):
            self.pick_up(spot)
        else:
            self.tap(spot)

    def tap(self, spot: Spot) -> bool:
        """Sends cards to the best place. False if they have none."""
        is_done = self._controller.do(TapCards(*spot))
        if not is_done:
            self._feedback.shake(spot)
        return is_done

    def press(self, spot: Spot) -> None:
        """Picks cards up or puts them down. Pressing their whole column again leaves one card behind."""
        held = self.held
        if not held:
            self.pick_up(Spot(spot.column, spot.size or self._controller.position.movable(spot.column)))
        elif spot.column != held.column:
            self.put_down(spot.column)
        elif (size := spot.size or self.next_size(held, -1)) not in (0, held.size):
            self.pick_up(Spot(spot.column, size))
        else:
            self.put_back()
            self._notices.announce(_("Put back."))

    def activate(self, column_number: int, size: int) -> None:
        """A screen reader's or a voice command's press on a card, or with no size on a column."""
        spot = Spot(column_number - 1, size)
        if self._controller.editor:
            self._controller.do(ChooseColumn(*spot))
        if not self.is_free():
            return
        if size and not self.held and self._controller.settings["tap"] == "move":
            self.send(spot)
        else:
            self.press(spot)

    def is_free(self) -> bool:
        """Whether cards may be handled now."""
        if self._controller.viewer:
            self._notices.refuse(explain(ONLY_LOOKING))
            return False
        return not self._controller.editor and not self._controller.position.won

    def pick_up(self, spot: Spot, *, drag: bool = False) -> bool:
        position = self._controller.position
        ways = self._sequence_moves(spot)
        try:
            position.check_named()
            if not ways:
                position.check_lift(*spot)
        except Illegal as refusal:
            self.put_back()
            self._feedback.refuse(refusal)
            self._feedback.shake(spot)
            return False
        self._controller.do(Interrupt())
        self._notices.clear_passing()
        self.held, self.dragging = spot, drag
        self.reach = ways or dict.fromkeys(position.targets(*spot), 1)
        marks: list[Mark] = [
            Reach(target, moves) if ways else (TARGET, Spot(target, 1))
            for target, moves in self.reach.items()
            if not self._table.placement.fan
        ]
        self._table.mark(marks if drag else [*marks, (HELD, spot)])
        if drag:
            self._page.set_flag(ROOT, "data-dragging", True)
        else:
            cards = named(position.columns[spot.column][-spot.size :], position)
            self._notices.announce(
                words.holding_sequence(cards, ways) if ways else words.holding(cards, list(self.reach))
            )
        return True

    def put_down(self, target: int) -> None:
        """If the held cards do not fit there but more or fewer of the run do, those go, unless they are dragged."""
        assert self.held
        position, (source, size) = self._controller.position, self.held
        onto = position.columns[target][-1:]
        if not self.dragging and onto:
            sizes = range(1, position.movable(source) + 1)
            size = next((each for each in sizes if target in position.targets(source, each)), size)
        head = position.columns[source][-size]
        if size <= position.movable(source):
            self._controller.do(MoveCards(source, target, size))
        elif not onto or fits(head, onto[0]):
            self._controller.do(MoveSequence(source, target, size))
        else:
            self.put_back()
            self._feedback.refuse(misfit(head, onto[0]))

    def put_back(self) -> None:
        """Lets go of everything, and closes a fan."""
        held, moved = self.held, self.dragging or self._table.placement.fan
        self._let_go()
        if moved:
            self._table.show(self._table.position)
        elif held:
            self._table.mark([])
        self.show_cursor()

    def drop_drag(self) -> None:
        self.gestures.cancel()
        if self.dragging:
            self.put_back()

    def position_changed(self) -> None:
        self._let_go()
        self.cursor = Spot(min(self.cursor.column, len(self._table.position.columns) - 1), 0)
        self.show_cursor()

    def fan_out(self, column: int) -> None:
        self.held = None
        self._table.show(self._controller.position, fanned=column)
        self.show_cursor()

    def move_cursor(self, spot: Spot) -> None:
        if spot.column != self.cursor.column:
            self._table.accessible.put_cursor(spot.column)
        self.cursor = spot
        self.show_cursor()

    def use_keys(self, in_use: bool) -> None:
        """The cursor shows only to a player who is using the keyboard."""
        if in_use != self._keys_in_use:
            self._keys_in_use = in_use
            self._page.set_flag("#cursor", "data-keys", in_use)
            self.show_cursor()

    def show_cursor(self) -> None:
        if self._keys_in_use:
            placement, (column, size) = self._table.placement, self.cursor
            around = placement.around(Spot(column, size or placement.position.movable(column)))
            self._page.place("#cursor", css_box(around, placement.layout.ratio))

    def _sequence_moves(self, spot: Spot) -> dict[int, int]:
        """For cards that do not move together, the columns that single moves can take them to, and how many."""
        position = self._controller.position
        if spot.size <= position.movable(spot.column) or not self._controller.is_playing:
            return {}
        return {target: len(moves) for target, moves in routes(position, *spot).items()}

    def _let_go(self) -> None:
        self.gestures.cancel()
        if self.dragging:
            self._page.set_flag(ROOT, "data-dragging", False)
        self.held, self.dragging = None, False
