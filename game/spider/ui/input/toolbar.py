"""The buttons that are used in play."""

from collections.abc import Sequence

from spider.controller.commands import DealRow, FinishForMe, MyGame, NewGame, Redo, Restart, Undo
from spider.rules.actions import DEAL, Play
from spider.ui.screen import Routes, Screen
from spider.ui.ui import Ui

PAUSE_AT_DEAL_MS = 800


class Toolbar(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._paused_at: float | None = None

    def routes(self) -> Routes:
        do = self.controller.do
        return {
            "game.deal": lambda _: self._deal(),
            "game.undo": lambda value: self._undo(held=value == "held"),
            "game.redo": lambda value: self._redo(held=value == "held"),
            "game.new": lambda _: do(NewGame()),
            "game.restart": lambda _: do(Restart()),
            "game.mine": lambda _: do(MyGame()),
            "game.finish": lambda _: do(FinishForMe()),
            "game.pause": lambda _: self._pause(),
        }

    def refresh(self) -> None:
        writer, controller = self.ui.writer, self.controller
        writer.usable("#undo", self._can_undo())
        writer.usable("#redo", controller.is_playing and bool(controller.games.current.to_redo))
        writer.shown("#finish", controller.is_playing and controller.finish_offered)
        writer.shown("#my-game", controller.is_away, heir="#daily-button")

    def _can_undo(self) -> bool:
        controller, games = self.controller, self.controller.games
        if not controller.is_playing:
            return controller.exercise_mode is not None and len(controller.exercise_mode.moments) > 1
        return games.game.cursor > 0 or controller.situation == "restarted" or games.just_abandoned is not None

    def _deal(self) -> None:
        if self.ui.selection.is_free() and not self.controller.do(DealRow()):
            self.ui.table.shake(self.ui.table.position.stock[:1])

    def _undo(self, *, held: bool) -> None:
        if self._goes_on(held, self.controller.games.current.to_undo):
            self.controller.do(Undo())

    def _redo(self, *, held: bool) -> None:
        if self._goes_on(held, self.controller.games.current.to_redo):
            self.controller.do(Redo())

    def _pause(self) -> None:
        self.ui.interrupt()
        self.ui.show_dialog("paused")

    def _goes_on(self, held: bool, coming: Sequence[Play]) -> bool:
        """A held button or key pauses before a deal, and stops quietly at the end."""
        now = self.ui.host.scheduler.ticks()
        if held and not (coming and self.controller.is_playing):
            return False
        if held and DEAL in coming:
            if self._paused_at is None:
                self._paused_at = now
            if now - self._paused_at < PAUSE_AT_DEAL_MS:
                return False
        self._paused_at = None
        return True
