"""What the screens work with: the controller, and the parts of the page that are always there."""

from collections.abc import Callable

from spider.controller.commands import Interrupt
from spider.controller.controller import Controller

from .notices import Notices
from .ports import Host
from .table.appearance import apply_appearance
from .table.feedback import Feedback
from .table.selection import Selection
from .table.table_view import TableView
from .writer import Writer


class Ui:
    def __init__(self, host: Host, controller: Controller) -> None:
        self.host, self.page, self.controller = host, host.page, controller
        self.writer = Writer(host.page)
        self.notices = Notices(host, self.writer)
        self.table = TableView(host, controller.position, apply_appearance(host.page, controller.settings))
        self.feedback = Feedback(host, controller, self.table, self.notices)
        self.selection = Selection(host.page, controller, self.table, self.notices, self.feedback)
        self.routes: dict[str, Callable[[str], object]] = {}
        # Whatever opens the viewer may ask to be shown again when the viewer is closed.
        self.after_viewer: Callable[[], None] | None = None

    def follow(self, route: str, value: str = "") -> None:
        self.routes[route](value)

    def interrupt(self) -> None:
        """Ends whatever is half done, and saves the clock. This gives a command."""
        self.selection.put_back()
        self.controller.do(Interrupt())

    def show_dialog(self, name: str) -> None:
        self.page.set_text(f"#{name} .refusal", "")
        self.page.show_dialog(name)
