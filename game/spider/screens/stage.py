"""The pygame loop: keeps the table, its canvas and its twin in step, and draws only while something changes."""

from collections.abc import Sequence

from spider.host import canvas, events, page, schedule, shell
from spider.host.background import Background
from spider.rules.cards import Card
from spider.rules.position import Position
from spider.table.layout import Box, pixel_size
from spider.table.marks import Mark
from spider.table.placement import Placement, Spot
from spider.table.table import Table

from .appearance import Appearance
from .twin import Twin


class Stage:
    def __init__(self, position: Position, appearance: Appearance, background: Background) -> None:
        self.table = Table(shell.ART, appearance.look, pixel_size(*canvas.measure()), position)
        self.table.motion.pace = appearance.pace
        self.twin = Twin()
        self._background = background
        self._frame_asked = False
        self._changed = False
        self._courts = "wanted"
        events.on("frame", self._frame)
        events.on("repaint", self._repaint)

    @property
    def placement(self) -> Placement:
        return self.table.placement

    @property
    def position(self) -> Position:
        return self.table.placement.position

    @property
    def pace(self) -> float:
        return self.table.motion.pace

    def open(self, position: Position, *, deal_out: bool = False) -> None:
        self.table.open(position, schedule.ticks(), deal_out=deal_out)
        self._laid()
        self._warm_up()

    def show(self, position: Position, landed: Position | None = None, fanned: int | None = None) -> None:
        self.table.show(position, schedule.ticks(), landed, fanned)
        self._laid()

    def celebrate(self) -> None:
        self.table.celebrate(schedule.ticks())
        self._redraw()

    def mark(self, marks: Sequence[Mark]) -> None:
        schedule.cancel("blame")
        if self.table.mark(marks):
            self._redraw()

    def shake(self, cards: tuple[Card, ...]) -> None:
        self.table.shake(cards, schedule.ticks())
        self._redraw()

    def nudge(self, spot: Spot, toward: Box) -> None:
        self.table.nudge(spot, toward, schedule.ticks())
        self._redraw()

    def carry(self, spot: Spot, dx: float, dy: float) -> Box:
        self._redraw()
        return self.table.carry(spot, dx, dy)

    def needs_fitting(self) -> bool:
        return pixel_size(*canvas.measure()) != self.table.size

    def fit(self, appearance: Appearance | None = None) -> None:
        """After a change of size or of look."""
        look, self.table.motion.pace = appearance or (self.table.look, self.pace)
        if self.table.arrange(look, pixel_size(*canvas.measure())):
            self._laid()
            self.draw()  # at once, or the old picture would be seen stretched
            self.fetch_courts()
            self._warm_up()

    def fetch_courts(self) -> None:
        if self._courts == "wanted" and self.table.layout.card.pictured:
            self._courts = "asked for"
            shell.load_part("courts", self._courts_came)

    def draw(self) -> None:
        table, now = self.table, schedule.ticks()
        if changed := table.draw(now):
            canvas.present(table.screen._pixels_address, table.screen.size, changed)
            self._changed = True
        self._background.hold_chores(now)
        if table.moving:
            self._redraw()
        elif self._changed and not table.motion.held:
            self._changed = False
            shell.table_settled()

    def _frame(self) -> None:
        self._frame_asked = False
        self.draw()

    def _redraw(self) -> None:
        if not self._frame_asked:
            self._frame_asked = True
            schedule.ask_for_frame()

    def _laid(self) -> None:
        self.twin.show(self.placement)
        self._redraw()

    def _warm_up(self) -> None:
        self._background.run("faces", self.table.warm_up(), chore=True)

    def _courts_came(self, arrived: bool) -> None:
        self._courts = "here" if arrived else "wanted"
        if arrived:
            self.table.courts_arrived()
            self._redraw()
            self._warm_up()
            page.set_flag("#canvas", "data-courts", True)

    def _repaint(self) -> None:
        screen = self.table.screen
        canvas.present(screen._pixels_address, screen.size, [(0, 0, *screen.size)])
