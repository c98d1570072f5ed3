"""An invisible copy of the table in HTML, for assistive technology. Its columns stay put, so the focus does too."""

from spider.rules.cards import code
from spider.table.layout import Box, Layout
from spider.table.placement import Placement
from spider.text import play as words
from spider.text.cards import Cards
from spider.ui.markup import join, tag
from spider.ui.ports import CURSOR_COLUMN, Page
from spider.ui.writer import Writer


def column_button(column: int) -> str:
    return f'[data-column="{column + 1}"] > [role="button"]'


def css_box(box: Box, ratio: float, origin: Box | None = None) -> str:
    x, y = (origin.x, origin.y) if origin else (0, 0)
    return f"{(box.x - x) / ratio:.2f} {(box.y - y) / ratio:.2f} {box.w / ratio:.2f} {box.h / ratio:.2f}"


class AccessibleTable:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._cursor = 0
        self._layout: Layout | None = None
        self._column_count = 0
        self._writer = Writer(page)

    def show(self, placement: Placement) -> None:
        position = placement.position
        if placement.layout is not self._layout:
            self._arrange(placement.layout)
        for column, pile in enumerate(position.columns):
            state = pile, position.hidden[column], placement.strips[column], position.variant
            if self._writer.is_new(column_button(column), "cards", state):
                self._show_column(placement, column)
        room = css_box(placement.notice_room, placement.layout.ratio)
        if self._writer.is_new("#notices", "place", room):
            self._page.place("#notices", room)
        row = len(position.runs), position.variant.runs, position.deals_left
        if self._writer.is_new("#deck", "labels", row):
            self._page.set_attribute("#runs", "aria-label", words.runs_finished(position))
            self._page.set_attribute("#deck", "data-stock", str(position.deals_left))
            self._page.set_attribute("#deck", "aria-label", words.deck_label(position.deals_left))

    def on_language_change(self, placement: Placement) -> None:
        self._layout = None
        self.show(placement)

    def put_cursor(self, column: int) -> None:
        self._cursor = column
        self._page.set_attribute(CURSOR_COLUMN, "tabindex", "-1")
        self._page.set_attribute(column_button(column), "tabindex", "0")

    def _arrange(self, layout: Layout) -> None:
        count, ratio = len(layout.lefts), layout.ratio
        if count != self._column_count:
            focused = self._page.has_focus("#columns")
            self._page.set_html("#columns", join(map(_empty_column, range(count))))
            self.put_cursor(min(self._cursor, count - 1))
            if focused:
                self._page.focus(CURSOR_COLUMN)
        self._layout, self._column_count = layout, count
        self._writer.forget_all()
        for column in range(count):
            self._page.place(f'[data-column="{column + 1}"]', css_box(layout.lane(column), ratio))
        self._page.set_variable("--above-columns", f"{layout.top / ratio:.0f}px")
        self._page.place("#runs", css_box(layout.tray, ratio))
        self._page.place("#deck", css_box(layout.deck_target, ratio))
        self._page.place("#scoreboard", css_box(layout.scoreboard, ratio))

    def _show_column(self, placement: Placement, column: int) -> None:
        position, lane, ratio = placement.position, placement.layout.lane(column), placement.layout.ratio
        pile, down, strips = position.columns[column], position.hidden[column], placement.strips[column]
        parts = [
            f'<span role="img" aria-label="{Cards(pile[at : at + 1])}" data-card="{code(pile[at])}"'
            f' data-size="{len(pile) - at}" data-box="{css_box(strips[at], ratio, lane)}"></span>'
            for at in range(down, len(pile))
        ]
        self._page.set_html(f'[data-column="{column + 1}"] > .cards', "".join(parts))
        self._page.set_attribute(column_button(column), "aria-label", words.column_label(position, column))


def _empty_column(column: int) -> str:
    press = tag("div", role="button", tabindex=-1)
    return tag("div", press, tag("div", class_="cards"), data_column=column + 1)
