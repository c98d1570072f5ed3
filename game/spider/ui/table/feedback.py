"""What the player hears and feels of an action, and sees of a refusal."""

from spider.controller.controller import Controller
from spider.rules.errors import Explained, Illegal
from spider.table.marks import BLAME, Mark
from spider.table.placement import Spot
from spider.text.messages import explain
from spider.ui.notices import Notices
from spider.ui.ports import Host

from .table_view import TableView

BLAME_MS = 3000
_BUZZ_MS = {"move": 6, "deal": 12, "run": 24, "win": 60, "refuse": 30}


class Feedback:
    def __init__(self, host: Host, controller: Controller, table: TableView, notices: Notices) -> None:
        self._host, self._controller, self._table, self._notices = host, controller, table, notices

    def signal(self, name: str) -> None:
        settings = self._controller.settings
        if settings.on("sound"):
            self._host.sound.play(name)
        if settings.on("haptics") and name in _BUZZ_MS and not self._controller.viewer:
            self._host.device.vibrate(_BUZZ_MS[name])

    def refuse(self, error: Explained) -> None:
        """Says why, in the dialog if one is open, and rings whatever is to blame."""
        if dialog := self._host.page.current_dialog():
            self._host.page.set_text(f"#{dialog} .refusal", explain(error))
            return
        if isinstance(error, Illegal):
            blamed: list[Mark] = [(BLAME, Spot(gap, 0)) for gap in error.gaps]
            self._table.mark_for(BLAME_MS, [*blamed, (BLAME, error.cards)] if error.cards else blamed)
        self._notices.refuse(explain(error))
        self.signal("refuse")

    def shake(self, spot: Spot) -> None:
        if spot.size:
            self._table.shake(self._table.position.columns[spot.column][-spot.size :])
