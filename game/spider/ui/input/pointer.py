"""Turns the taps, drags and holds of a mouse, a finger or a pen on the table into what they mean in the game."""

from spider.controller.commands import ChooseColumn
from spider.table.gestures import HOLD_MS
from spider.table.layout import Box
from spider.table.placement import Spot
from spider.ui.jobs import PageJob
from spider.ui.ui import Ui


class Pointer:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._selection = ui.selection
        self._gestures = ui.selection.gestures
        self._spot: Spot | None = None  # where the press began
        self._tapped_from: int | None = None  # the column from which the last tap moved cards

    def handle(self, phase: str, pointer: int, kind: str, x: float, y: float, press: str = "first") -> None:
        """`x` and `y` are in CSS pixels from the table's corner.

        `press` is "first", or for the second half of a double press "again" or "stray": see web/bridge/presses.js.
        """
        match phase:
            case "down":
                if self._gestures.press(pointer, kind, x, y):
                    self._press(x, y)
            case "move":
                self._move(pointer, x, y)
            case "up":
                self._release(pointer, kind, x, y, press)
            case "cancel":
                if self._gestures.cancel(pointer):
                    self._selection.drop_drag()

    def _press(self, x: float, y: float) -> None:
        placement, scheduler = self._ui.table.placement, self._ui.host.scheduler
        self._selection.use_keys(False)
        self._spot = spot = placement.spot_at(x * placement.layout.ratio, y * placement.layout.ratio)
        if spot and spot.column != placement.fanned and placement.is_cramped(spot.column):
            scheduler.later(PageJob.HOLD, HOLD_MS, lambda: self._hold(spot.column))
        else:
            scheduler.cancel(PageJob.HOLD)

    def _move(self, pointer: int, x: float, y: float) -> None:
        gesture = self._gestures.move(pointer, x, y)
        if gesture == "lift":
            self._lift()
        if gesture and self._selection.dragging:
            self._carry(x, y)

    def _release(self, pointer: int, kind: str, x: float, y: float, press: str) -> None:
        gesture = self._gestures.release(pointer)
        is_unwanted = self._is_unwanted(press)
        self._tapped_from = None
        if gesture == "tap" and not is_unwanted:
            self._tap(kind)
        elif gesture == "drop" and self._selection.dragging:
            self._drop(x, y)

    def _is_unwanted(self, press: str) -> bool:
        """Whether this is the second half of a double press, and lands on something that the first half uncovered."""
        if press == "again" and self._spot:
            return self._spot.column == self._tapped_from
        return press == "stray"

    def _hold(self, column: int) -> None:
        if self._gestures.hold():
            self._spot = None  # the cards have moved from under the finger
            self._selection.fan_out(column)

    def _lift(self) -> None:
        if self._spot and self._spot.size and self._selection.is_free():
            self._selection.pick_up(self._spot, drag=True)

    def _carry(self, x: float, y: float) -> Box:
        assert self._selection.held
        table, (start_x, start_y) = self._ui.table, self._gestures.start
        ratio = table.placement.layout.ratio
        return table.carry(self._selection.held, (x - start_x) * ratio, (y - start_y) * ratio)

    def _drop(self, x: float, y: float) -> None:
        assert self._selection.held
        spot, placement = self._selection.held, self._ui.table.placement
        target = placement.drop_column(self._carry(x, y), spot.column, list(self._selection.reach))
        if target is None:
            self._selection.put_back()
        else:
            self._selection.put_down(target)

    def _tap(self, kind: str) -> None:
        selection, spot = self._selection, self._spot
        if not spot or self._closes_fan(spot):
            selection.put_back()
            return
        if self._ui.controller.editor:
            self._ui.controller.do(ChooseColumn(*spot))
        if not selection.is_free():
            return
        if selection.held:
            selection.press(spot)
        elif self._ui.controller.position.columns[spot.column]:
            self._tap_column(spot, kind)

    def _closes_fan(self, spot: Spot) -> bool:
        """A tap beside a fanned column only closes it, unless the tap puts cards down."""
        fanned = self._ui.table.placement.fanned
        return fanned is not None and spot.column != fanned and not self._selection.held

    def _tap_column(self, spot: Spot, kind: str) -> None:
        """With nothing in hand. A spot of size 0 is in the column, but on no face-up card."""
        if self._ui.controller.settings["tap"] == "select":
            self._selection.press(spot)
        elif spot.size:
            if self._selection.tap(spot):
                self._tapped_from = spot.column
        elif kind != "mouse":
            # Strips are thin for a finger, so the whole column beneath its cards is a handle too.
            self._selection.press(spot)
