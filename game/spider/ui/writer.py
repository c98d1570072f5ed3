"""Two habits of whatever keeps a part of the page up to date: write only what has changed, and never drop the focus."""

from .ports import CURSOR_COLUMN, Page


def hand_on_focus(page: Page, leaving: str, heir: str = CURSOR_COLUMN) -> None:
    """Call it before hiding or replacing `leaving`. A browser would send the focus to the top of the page."""
    if page.has_focus(leaving):
        page.focus(heir)


class Writer:
    """Remembers what it wrote to each element, so an element that it writes must be written by nothing else."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._written: dict[tuple[str, str], object] = {}

    def is_new(self, selector: str, aspect: str, value: object) -> bool:
        """Whether `value` differs from the last time. Use it directly where the content is costly to work out."""
        key = selector, aspect
        if key in self._written and self._written[key] == value:
            return False
        self._written[key] = value
        return True

    def forget(self, selector: str) -> None:
        self._written = {key: value for key, value in self._written.items() if key[0] != selector}

    def forget_all(self) -> None:
        self._written.clear()

    def text(self, selector: str, text: str) -> None:
        if self.is_new(selector, "content", text):
            self._page.set_text(selector, text)

    def html(self, selector: str, markup: str, heir: str = CURSOR_COLUMN) -> None:
        if self.is_new(selector, "content", markup):
            hand_on_focus(self._page, selector, heir)
            self._page.set_html(selector, markup)

    def shown(self, selector: str, shown: bool, heir: str = CURSOR_COLUMN) -> None:
        if self.is_new(selector, "shown", shown):
            if not shown:
                hand_on_focus(self._page, selector, heir)
            self._page.set_shown(selector, shown)

    def usable(self, selector: str, usable: bool) -> None:
        if self.is_new(selector, "usable", usable):
            self._page.set_usable(selector, usable)

    def attribute(self, selector: str, name: str, value: str | None) -> None:
        if self.is_new(selector, f"attribute {name}", value):
            self._page.set_attribute(selector, name, value)

    def flag(self, selector: str, name: str, on: bool) -> None:
        self.attribute(selector, name, "" if on else None)
