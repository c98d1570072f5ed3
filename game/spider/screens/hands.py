"""What the player has hold of, whether by pointer, key or screen reader: a run, a fanned column, the cursor."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spider.host import page, schedule
from spider.rules.actions import Move
from spider.rules.errors import Illegal
from spider.rules.tap import tap_move
from spider.table.gestures import Gestures
from spider.table.marks import HELD, TARGET
from spider.table.placement import Spot

from . import feedback, words
from .twin import CURSOR_COLUMN, column_button, css_box

if TYPE_CHECKING:
    from spider.app import App


class Hands:
    def __init__(self, app: App) -> None:
        self._app = app
        self.gestures = Gestures()
        self.held: Spot | None = None  # picked up, or being dragged
        self.dragging = False
        self.cursor = Spot(0, 0)  # the keyboard's; a size of 0 stands for the column's whole run
        self._keys_in_use = False

    @property
    def at_cursor(self) -> Spot:
        return Spot(self.cursor.column, self.cursor.size or self._app.position.movable(self.cursor.column))

    def tap(self, spot: Spot) -> bool:
        """Sends cards to the best place. False if they have none."""
        try:
            move = tap_move(self._app.position, *spot)
        except Illegal as refusal:
            self.held = None
            feedback.refuse(self._app, refusal, spot)
            return False
        self._app.play(move)
        return True

    def press(self, spot: Spot) -> None:
        """Picks cards up or puts them down. Pressing their whole column again leaves one card behind."""
        held = self.held
        if not held:
            self.pick_up(Spot(spot.column, spot.size or self._app.position.movable(spot.column)))
        elif spot.column != held.column:
            self.put_down(spot.column)
        elif (size := spot.size or held.size - 1) not in (0, held.size):
            self.pick_up(Spot(spot.column, size))
        else:
            self.put_back()
            self._app.notices.announce("Put back.")

    def activate(self, column_number: int, size: int) -> None:
        """A screen reader's or a voice command's press on a card, or with no size on a column."""
        if not self.is_free():
            return
        spot = Spot(column_number - 1, size)
        if size and not self.held and self._app.sitting.settings["tap"] == "move":
            self.tap(spot)
        else:
            self.press(spot)

    def is_free(self) -> bool:
        """Whether cards may be handled now."""
        if self._app.replay:
            how = "Take over" if self._app.replay.is_ahead else "Close it"
            self._app.notices.say(f"This is a replay. {how} to play.")
        return not self._app.replay and not self._app.position.won

    def pick_up(self, spot: Spot, *, drag: bool = False) -> bool:
        app, position = self._app, self._app.position
        try:
            position.check_lift(*spot)
        except Illegal as refusal:
            self.put_back()
            feedback.refuse(app, refusal, spot)
            return False
        app.background.cancel("hint")
        app.notices.clear_passing()
        schedule.cancel("finish")
        self.held, self.dragging = spot, drag
        placement, targets = app.stage.placement, position.targets(*spot)
        marks = [(TARGET, placement.around(Spot(target, 1))) for target in targets if not placement.fan]
        app.stage.mark(marks if drag else [*marks, (HELD, placement.around(spot))])
        if drag:
            page.set_flag(page.ROOT, "data-dragging", True)
        else:
            where = ", ".join(str(target + 1) for target in targets)
            fits = f"Fits column{'s' * (len(targets) > 1)} {where}" if targets else "It fits nowhere"
            app.notices.announce(
                f"Holding {words.cards(position.columns[spot.column][-spot.size :], position)}. {fits}."
            )
        return True

    def put_down(self, target: int) -> None:
        """If the held cards do not fit there but more or fewer of the run do, those go, unless they are dragged."""
        assert self.held
        position, move = self._app.position, Move(self.held.column, target, self.held.size)
        if not self.dragging and position.columns[target]:
            sizes = range(1, position.movable(move.source) + 1)
            fitting = (size for size in sizes if target in position.targets(move.source, size))
            move = move._replace(size=next(fitting, move.size))
        self._app.play(move)

    def put_back(self) -> None:
        """Lets go of everything, and closes a fan."""
        stage = self._app.stage
        moved = self.dragging or stage.placement.fan
        self._let_go()
        if moved:
            stage.show(stage.position)
        stage.mark([])

    def drop_drag(self) -> None:
        self.gestures.cancel()
        if self.dragging:
            self.put_back()

    def empty(self) -> None:
        """The position is about to change."""
        self._let_go()
        self.cursor = Spot(min(self.cursor.column, len(self._app.position.columns) - 1), 0)

    def fan_out(self, column: int) -> None:
        self.held = None
        self._app.stage.show(self._app.position, fanned=column)
        self.show_cursor()

    def move_cursor(self, spot: Spot) -> None:
        if spot.column != self.cursor.column:
            page.set_attribute(CURSOR_COLUMN, "tabindex", "-1")
            page.set_attribute(column_button(spot.column), "tabindex", "0")
        self.cursor = spot
        self.show_cursor()

    def use_keys(self, in_use: bool) -> None:
        """The cursor shows only to a player who is using the keyboard."""
        if in_use != self._keys_in_use:
            self._keys_in_use = in_use
            page.set_flag("#cursor", "data-keys", in_use)
            self.show_cursor()

    def show_cursor(self) -> None:
        if self._keys_in_use:
            placement = self._app.stage.placement
            page.place("#cursor", css_box(placement.around(self.at_cursor), placement.layout.ratio))

    def _let_go(self) -> None:
        self.gestures.cancel()
        if self.dragging:
            page.set_flag(page.ROOT, "data-dragging", False)
        self.held, self.dragging = None, False
