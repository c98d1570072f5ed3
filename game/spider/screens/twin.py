"""The table's invisible twin in HTML, for assistive technology. Its columns stay put, so the focus does too."""

from spider.host import page
from spider.rules.cards import code, name
from spider.table.layout import Box, Layout
from spider.table.placement import Placement

from . import words
from .markup import join, tag

CURSOR_COLUMN = '#columns [tabindex="0"]'  # the one that Tab reaches
NOTICE_HEIGHT = 84  # CSS pixels. With less room than this below the cards, notices go above them.


def column_button(column: int) -> str:
    return f'[data-column="{column + 1}"] > [role="button"]'


def css_box(box: Box, ratio: float, origin: Box | None = None) -> str:
    x, y = (origin.x, origin.y) if origin else (0, 0)
    return f"{(box.x - x) / ratio:.2f} {(box.y - y) / ratio:.2f} {box.w / ratio:.2f} {box.h / ratio:.2f}"


class Twin:
    def __init__(self) -> None:
        self._layout: Layout | None = None
        self._columns: list[object] = []
        self._row: object = None
        self._crowded = False

    def show(self, placement: Placement) -> None:
        position = placement.position
        if placement.layout is not self._layout:
            self._arrange(placement.layout)
        for column, pile in enumerate(position.columns):
            state = pile, position.hidden[column], placement.strips[column], position.variant
            if state != self._columns[column]:
                self._columns[column] = state
                self._show_column(placement, column)
        crowded = placement.room_below < NOTICE_HEIGHT * placement.layout.ratio
        if crowded != self._crowded:
            self._crowded = crowded
            page.set_flag("#notices", "data-crowded", crowded)
        row = len(position.runs), position.variant.runs, position.deals_left
        if row != self._row:
            self._row = runs, needed, deals = row
            page.set_attribute("#runs", "aria-label", f"{runs} of {needed} runs finished")
            page.set_attribute("#deck", "data-stock", str(deals))
            page.set_attribute("#deck", "aria-label", f"Deal, {deals or 'none'} left")

    def _arrange(self, layout: Layout) -> None:
        count, ratio = len(layout.lefts), layout.ratio
        if count != len(self._columns):
            focused = page.has_focus("#columns")
            page.set_html("#columns", join(map(_empty_column, range(count))))
            if focused:
                page.focus(column_button(0))
        self._layout, self._columns = layout, [None] * count
        for column in range(count):
            page.place(f'[data-column="{column + 1}"]', css_box(layout.lane(column), ratio))
        page.place("#runs", css_box(layout.tray, ratio))
        page.place("#deck", css_box(layout.deck_target, ratio))
        page.place("#standing", css_box(layout.scoreboard, ratio))
        deck = layout.deck_target
        page.set_variable("--row-height", f"{layout.top / ratio:.0f}px")
        page.set_variable("--deck-reach", f"{min(deck.right, layout.width - deck.x) / ratio:.0f}px")
        page.set_variable("--deck-clearance", f"{layout.deck_clearance / ratio:.0f}px")

    def _show_column(self, placement: Placement, column: int) -> None:
        position, lane, ratio = placement.position, placement.layout.lane(column), placement.layout.ratio
        pile, down, strips = position.columns[column], position.hidden[column], placement.strips[column]
        parts = [
            f'<span role="img" aria-label="{name(pile[at])}" data-card="{code(pile[at])}"'
            f' data-size="{len(pile) - at}" data-box="{css_box(strips[at], ratio, lane)}"></span>'
            for at in range(down, len(pile))
        ]
        page.set_html(f'[data-column="{column + 1}"] > .cards', "".join(parts))
        page.set_attribute(column_button(column), "aria-label", words.column_label(position, column))


def _empty_column(column: int) -> str:
    press = tag("div", role="button", tabindex=-1 if column else 0)
    return tag("div", press, tag("div", class_="cards"), data_column=column + 1)
