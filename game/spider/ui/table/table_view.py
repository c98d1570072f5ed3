"""The pygame loop: keeps the canvas and the accessible table in step, and draws only while something changes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from spider.rules.actions import Play
from spider.rules.cards import Card
from spider.rules.position import Position
from spider.table.layout import Box, Layout, pixel_size
from spider.table.marks import Mark, moved_cards
from spider.table.placement import Placement, Spot
from spider.ui.jobs import PageJob
from spider.ui.ports import Host

from .accessible_table import AccessibleTable
from .appearance import Appearance

if TYPE_CHECKING:
    from spider.table.table import Table


class TableView:
    """Input needs only the places of the cards, so pygame is not loaded until something is to be drawn."""

    def __init__(self, host: Host, position: Position, appearance: Appearance) -> None:
        self._host = host
        self._ticks = host.scheduler.ticks
        self._look, self.pace = appearance
        self._size = pixel_size(*host.canvas.measure())
        self._drawn: Table | None = None
        self._undrawn = self._placed(position)
        self._deal_out = False
        self.accessible = AccessibleTable(host.page)
        self._frame_asked = False
        self._changed = False
        self._courts = "wanted"
        host.events.on("frame", self._frame)
        host.events.on("repaint", self._repaint)

    @property
    def placement(self) -> Placement:
        return self._drawn.placement if self._drawn else self._undrawn

    @property
    def position(self) -> Position:
        return self.placement.position

    def open(self, position: Position, *, deal_out: bool = False) -> None:
        """A position of another deal."""
        if self._drawn:
            self._drawn.open(position, self._ticks(), deal_out=deal_out)
            self._warm_up()
        else:
            self._undrawn, self._deal_out = self._placed(position), deal_out
        self._laid()

    def show(self, position: Position, landed: Position | None = None, fanned: int | None = None) -> None:
        self._table.show(position, self._ticks(), landed, fanned)
        self._laid()

    def show_in_turn(self, positions: Sequence[Position]) -> None:
        self._table.show_in_turn(positions, self._ticks())
        self._laid()

    def mark_moved(self, before: Position) -> None:
        self._table.mark_moved(moved_cards(before, self.position))

    def light(self, faces: Sequence[Card]) -> None:
        self._table.light(faces)
        self._redraw()

    def celebrate(self) -> float:
        """Returns how many milliseconds the dance will take."""
        self._redraw()
        return self._table.celebrate(self._ticks())

    def end_celebration(self) -> None:
        self._table.end_celebration()
        self._redraw()

    def mark(self, marks: Sequence[Mark]) -> None:
        self._host.scheduler.cancel(PageJob.CLEAR_MARKS)
        if (marks or self._drawn) and self._table.mark(marks):
            self._redraw()

    def mark_for(self, milliseconds: int, marks: Sequence[Mark]) -> None:
        self.mark(marks)
        self._host.scheduler.later(PageJob.CLEAR_MARKS, milliseconds, lambda: self.mark([]))

    def point(self, play: Play) -> None:
        self._host.scheduler.cancel(PageJob.CLEAR_MARKS)
        self._table.point(play, self._ticks())
        self._redraw()

    def shake(self, cards: tuple[Card, ...]) -> None:
        self._table.shake(cards, self._ticks())
        self._redraw()

    def carry(self, spot: Spot, dx: float, dy: float) -> Box:
        self._redraw()
        return self._table.carry(spot, dx, dy)

    def needs_fitting(self) -> bool:
        return pixel_size(*self._host.canvas.measure()) != self._size

    def fit(self, appearance: Appearance | None = None) -> None:
        """After a change of size or of look."""
        table = self._table
        self._look, self.pace = appearance or (self._look, self.pace)
        self._size, table.motion.pace = pixel_size(*self._host.canvas.measure()), self.pace
        if table.arrange(self._look, self._size):
            self._laid()
            self.draw()  # at once, or the old picture would be seen stretched
            self.fetch_courts()
            self._warm_up()

    def fetch_courts(self) -> None:
        if self._courts == "wanted" and self.placement.layout.card.pictured:
            self._courts = "asked for"
            self._host.shell.load_part("courts", self._courts_came)

    def draw(self) -> None:
        table, host = self._table, self._host
        if changed := table.draw(self._ticks()):
            host.canvas.present(table.screen._pixels_address, table.screen.size, changed)
            self._changed = True
        host.scheduler.hold_chores()
        if table.moving:
            self._redraw()
        elif self._changed and not table.motion.held:
            self._changed = False
            host.shell.table_settled()

    @property
    def _table(self) -> Table:
        if not self._drawn:
            # Loading pygame is the slowest step of a start, so it waits until the table takes input.
            from spider.table.table import Table

            self._drawn = Table(self._host.shell.ART, self._look, self._size, self._undrawn.position)
            self._drawn.motion.pace = self.pace
            if self._deal_out:
                self._drawn.open(self.position, self._ticks(), deal_out=True)
            self._warm_up()
        return self._drawn

    def _placed(self, position: Position) -> Placement:
        return Placement(Layout(*self._size, position.variant, self._look), position)

    def _frame(self) -> None:
        self._frame_asked = False
        self.draw()

    def _redraw(self) -> None:
        if not self._frame_asked:
            self._frame_asked = True
            self._host.scheduler.ask_for_frame()

    def _laid(self) -> None:
        self.accessible.show(self.placement)
        self._redraw()

    def _warm_up(self) -> None:
        self._host.scheduler.chore(PageJob.PAINT_FACES, self._table.warm_up())

    def _courts_came(self, arrived: bool) -> None:
        self._courts = "here" if arrived else "wanted"
        self._host.page.set_flag("#canvas", "data-courts", arrived)
        if arrived and self._drawn:
            self._drawn.courts_arrived()
            self._redraw()
            self._warm_up()

    def _repaint(self) -> None:
        screen = self._table.screen
        self._host.canvas.present(screen._pixels_address, screen.size, [(0, 0, *screen.size)])
