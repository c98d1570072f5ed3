"""The buttons used in play, where a press is more than one command."""

from collections.abc import Sequence

from spider.controller.commands import DealRow, Redo, Resume, Undo
from spider.controller.events import Refused
from spider.controller.games.games import GONE
from spider.rules.actions import DEAL, Play
from spider.rules.errors import Illegal
from spider.ui.ui import Ui

PAUSE_AT_DEAL_MS = 800


class Toolbar:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._paused_at: float | None = None

    def deal(self) -> None:
        ui = self._ui
        if ui.selection.is_free() and any(isinstance(event, Refused) for event in ui.controller.do(DealRow())):
            ui.table.shake(ui.table.position.stock[:1])

    def undo(self, held: bool) -> None:
        if self._goes_on(held, self._ui.controller.games.current.to_undo):
            self._ui.controller.do(Undo())

    def redo(self, held: bool) -> None:
        if self._goes_on(held, self._ui.controller.games.current.to_redo):
            self._ui.controller.do(Redo())

    def resume(self, game_id: str) -> None:
        if lines := self._ui.controller.store.lines_of(game_id):
            self._ui.controller.do(Resume(lines[0]))
        else:
            self._ui.feedback.refuse(Illegal(GONE))

    def _goes_on(self, held: bool, coming: Sequence[Play]) -> bool:
        """A held button or key pauses before a deal, and stops quietly at the end."""
        now = self._ui.host.scheduler.ticks()
        if held and not (coming and self._ui.controller.is_playing):
            return False
        if held and DEAL in coming:
            self._paused_at = now if self._paused_at is None else self._paused_at
            if now - self._paused_at < PAUSE_AT_DEAL_MS:
                return False
        self._paused_at = None
        return True
