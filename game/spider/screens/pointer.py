"""A mouse, a finger or a pen on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spider.host import schedule
from spider.table.gestures import HOLD_MS
from spider.table.layout import Box
from spider.table.placement import Spot

if TYPE_CHECKING:
    from spider.app import App


class Pointer:
    def __init__(self, app: App) -> None:
        self._app = app
        self._hands = app.hands
        self._gestures = app.hands.gestures
        self._spot: Spot | None = None  # where the press began

    def handle(self, phase: str, pointer: int, kind: str, x: float, y: float, time: float = 0, clicks: int = 1) -> None:
        """`x` and `y` are in CSS pixels from the table's corner. `clicks` counts a mouse's clicks in a row."""
        gestures, hands = self._gestures, self._hands
        if phase == "move":
            gesture = gestures.move(pointer, x, y)
            if gesture == "lift":
                self._lift()
            if gesture and hands.dragging:
                self._carry(x, y)
        elif phase == "down":
            if gestures.press(pointer, kind, x, y):
                self._press(x, y)
        elif phase == "up":
            gesture = gestures.release(pointer)
            if gesture == "tap":
                self._tap(kind, time, clicks)
            elif gesture == "drop" and hands.dragging:
                self._drop(x, y)
        elif gestures.cancel(pointer):
            hands.drop_drag()

    def _press(self, x: float, y: float) -> None:
        placement = self._app.stage.placement
        self._hands.use_keys(False)
        self._spot = spot = placement.spot_at(x * placement.layout.ratio, y * placement.layout.ratio)
        if spot and spot.column != placement.fanned and placement.is_cramped(spot.column):
            schedule.later("hold", HOLD_MS, lambda: self._hold(spot.column))
        else:
            schedule.cancel("hold")

    def _hold(self, column: int) -> None:
        if self._gestures.hold():
            self._spot = None  # the cards have moved from under the finger
            self._hands.fan_out(column)

    def _lift(self) -> None:
        if self._spot and self._spot.size and self._hands.is_free():
            self._hands.pick_up(self._spot, drag=True)

    def _carry(self, x: float, y: float) -> Box:
        assert self._hands.held
        stage, (start_x, start_y) = self._app.stage, self._gestures.start
        ratio = stage.placement.layout.ratio
        return stage.carry(self._hands.held, (x - start_x) * ratio, (y - start_y) * ratio)

    def _drop(self, x: float, y: float) -> None:
        assert self._hands.held
        spot, placement = self._hands.held, self._app.stage.placement
        target = placement.drop_column(self._carry(x, y), spot.column, placement.position.targets(*spot))
        if target is None:
            self._hands.put_back()
        else:
            self._hands.put_down(target)

    def _tap(self, kind: str, time: float, clicks: int) -> None:
        app, hands, spot = self._app, self._hands, self._spot
        fanned = app.stage.placement.fanned
        if not spot or (fanned is not None and spot.column != fanned and not hands.held):
            hands.put_back()
        elif self._gestures.is_echo(time, clicks) or not hands.is_free():
            return
        elif hands.held:
            hands.press(spot)
        elif not app.position.columns[spot.column]:
            return
        elif app.sitting.settings["tap"] == "select":
            hands.press(spot)
        elif spot.size:
            if hands.tap(spot):
                self._gestures.moved_by_tap(time)
        elif kind != "mouse":
            # Strips are thin for a finger, so the whole column beneath its cards is a handle too.
            hands.press(spot)
