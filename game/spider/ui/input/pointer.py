"""A mouse, a finger or a pen on the table."""

from spider.table.gestures import HOLD_MS
from spider.table.layout import Box
from spider.table.placement import Spot
from spider.ui.ui import Ui


class Pointer:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._selection = ui.selection
        self._gestures = ui.selection.gestures
        self._spot: Spot | None = None  # where the press began
        self._tapped_from: int | None = None  # the column from which the last tap moved cards

    def handle(self, phase: str, pointer: int, kind: str, x: float, y: float, press: str = "first") -> None:
        """`x` and `y` are in CSS pixels from the table's corner. `press` is as bridge/presses.js has it."""
        gestures, selection = self._gestures, self._selection
        if phase == "move":
            gesture = gestures.move(pointer, x, y)
            if gesture == "lift":
                self._lift()
            if gesture and selection.dragging:
                self._carry(x, y)
        elif phase == "down":
            if gestures.press(pointer, kind, x, y):
                self._press(x, y)
        elif phase == "up":
            gesture = gestures.release(pointer)
            tapped_from, self._tapped_from = self._tapped_from, None
            # After a tap has moved cards, a second press would land on the card that they uncovered.
            is_echo = press == "stray" or (press == "again" and self._spot and self._spot.column == tapped_from)
            if gesture == "tap" and not is_echo:
                self._tap(kind)
            elif gesture == "drop" and selection.dragging:
                self._drop(x, y)
        elif gestures.cancel(pointer):
            selection.drop_drag()

    def _press(self, x: float, y: float) -> None:
        placement, scheduler = self._ui.table.placement, self._ui.host.scheduler
        self._selection.use_keys(False)
        self._spot = spot = placement.spot_at(x * placement.layout.ratio, y * placement.layout.ratio)
        if spot and spot.column != placement.fanned and placement.is_cramped(spot.column):
            scheduler.later("hold", HOLD_MS, lambda: self._hold(spot.column))
        else:
            scheduler.cancel("hold")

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
        controller, selection, spot = self._ui.controller, self._selection, self._spot
        fanned = self._ui.table.placement.fanned
        if not spot or (fanned is not None and spot.column != fanned and not selection.held):
            selection.put_back()
        elif not selection.is_free():
            return
        elif selection.held:
            selection.press(spot)
        elif not controller.position.columns[spot.column]:
            return
        elif controller.settings["tap"] == "select":
            selection.press(spot)
        elif spot.size:
            self._tapped_from = spot.column if selection.tap(spot) else None
        elif kind != "mouse":
            # Strips are thin for a finger, so the whole column beneath its cards is a handle too.
            selection.press(spot)
