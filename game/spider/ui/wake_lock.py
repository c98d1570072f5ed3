"""Keeps the screen awake while a game is being played or watched, and lets it sleep when the player has gone."""

from spider.controller.events import GameShown, HintFound, ModeEntered, Played, Stepped, Undone

from .jobs import PageJob
from .screen import DialogChanged, Heard, Screen, VisibilityChanged

IDLE_MS = 5 * 60_000  # long enough to think over a hard move


class WakeLock(Screen):
    def hear(self, event: Heard) -> None:
        match event:
            case DialogChanged("paused") | VisibilityChanged(False):
                self._let_sleep()
            case DialogChanged("") | VisibilityChanged(True):
                self._stay_awake()
            case GameShown() | ModeEntered() | Played() | Undone() | Stepped() | HintFound():
                self._stay_awake()

    def _stay_awake(self) -> None:
        if self.page.current_dialog() != "paused":
            self.ui.host.device.keep_awake(True)
            self.ui.host.scheduler.later(PageJob.LET_SLEEP, IDLE_MS, self._let_sleep)

    def _let_sleep(self) -> None:
        self.ui.host.scheduler.cancel(PageJob.LET_SLEEP)
        self.ui.host.device.keep_awake(False)
