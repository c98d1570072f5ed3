"""What every panel and dialog is, and how it learns what has happened."""

from collections.abc import Callable
from dataclasses import dataclass

from spider.controller.events import Event

from .ui import Ui


@dataclass(frozen=True)
class Settled:
    """The table has been on screen for a moment, so work that can wait may begin."""


@dataclass(frozen=True)
class DialogChanged:
    name: str  # of the dialog that is now open; empty for none


@dataclass(frozen=True)
class LanguageChanged:
    """Whatever is on the page has to be written again."""


@dataclass(frozen=True)
class PreferencesChanged:
    """The system's preference for motion, contrast or language has changed."""


@dataclass(frozen=True)
class VisibilityChanged:
    visible: bool


@dataclass(frozen=True)
class BackOnline:
    """The browser has a network again."""


@dataclass(frozen=True)
class OtherTabWrote:
    """The controller is about to catch up with storage."""


@dataclass(frozen=True)
class WonTablePressed:
    """The player has pressed a table that has no cards left to move."""


PageEvent = (
    Settled
    | DialogChanged
    | LanguageChanged
    | PreferencesChanged
    | VisibilityChanged
    | BackOnline
    | OtherTabWrote
    | WonTablePressed
)
Heard = Event | PageEvent

# A route is the name in a control's `data-action`, `data-input` or `data-submit`. It is given the control's value.
Routes = dict[str, Callable[[str], object]]


class Screen:
    """A panel or a dialog. Each overrides only what it needs."""

    def __init__(self, ui: Ui) -> None:
        self.ui, self.page, self.controller = ui, ui.page, ui.controller

    def routes(self) -> Routes:
        """What its controls do."""
        return {}

    def hear(self, event: Heard) -> None:
        """Called for each event in turn. It may give a command only for a PageEvent."""

    def refresh(self) -> None:
        """Called after each batch of events, to show how things now stand. `ui.writer` skips what is unchanged."""

    @property
    def is_closable(self) -> bool:
        """Whether it is a panel that is open, and that Escape or Android's Back would close."""
        return False

    def close(self) -> None:
        """Called only while it is closable."""
