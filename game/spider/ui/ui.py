"""What input and dialogs work with: the controller, and the parts of the page that are always there."""

from collections.abc import Callable

from spider.controller.commands import Interrupt
from spider.controller.controller import Controller

from .notices import Notices
from .ports import Host
from .table.appearance import apply_appearance
from .table.feedback import Feedback
from .table.selection import Selection
from .table.table_view import TableView


class Ui:
    def __init__(self, host: Host, controller: Controller) -> None:
        self.host, self.page, self.controller = host, host.page, controller
        self.notices = Notices(host)
        self.table = TableView(host, controller.position, apply_appearance(host.page, controller.settings))
        self.feedback = Feedback(host, controller, self.table, self.notices)
        self.selection = Selection(host.page, controller, self.table, self.notices, self.feedback)
        # A dialog that starts a replay may ask to be shown again when it is closed.
        self.after_replay: Callable[[], None] | None = None
        # Whatever keeps words on the page outside a dialog writes them again when the language changes.
        self.retellers: list[Callable[[], None]] = []

    def interrupt(self) -> None:
        """Ends whatever is half done, and saves the clock. Not for a listener, since it is a command."""
        self.selection.put_back()
        self.controller.do(Interrupt())

    def show_dialog(self, name: str) -> None:
        self.page.set_text(f"#{name} .refusal", "")
        self.page.show_dialog(name)
