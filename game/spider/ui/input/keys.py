"""The whole game by keyboard. Any key that is not used here stays the browser's."""

from collections.abc import Sequence
from typing import NamedTuple

from spider.controller.commands import ChooseColumn, PlayOrPause, StepBy
from spider.table.placement import Spot
from spider.text import reading
from spider.text.cards import named
from spider.text.messages import _, ngettext
from spider.ui.screen import Routes, Screen
from spider.ui.table.accessible_table import column_button
from spider.ui.ui import Ui

SHORTCUTS = {
    "d": "game.deal", "u": "game.undo", "z": "game.undo", "backspace": "game.undo", "r": "game.redo", "y": "game.redo",
    "h": "hints.next", "g": "hints.play", "n": "game.new", "f2": "game.new", "p": "game.pause",
    "l": "timeline.open", "b": "timeline.bookmark", "?": "keys.list", "f": "keys.fan", "/": "finder.open",
    "c": "keys.read_column", "t": "keys.read_tops", "m": "keys.read_moves", "s": "keys.read_score",
}  # fmt: skip
_SLIDER = "watch-step"
_REPEATS = ("game.undo", "game.redo")
_FIELDS = ("finder-rank", "finder-suit", "editor-text")  # they use arrows and letters themselves


class Key(NamedTuple):
    name: str  # what it types
    code: str  # where it is
    zone: str  # what has the focus: a column's number, "page" for nothing, or a control's ID
    chord: bool  # with Ctrl or Command
    shift: bool
    repeat: bool

    @property
    def letter(self) -> str:
        """On a keyboard with another alphabet, the Latin letter in that place."""
        if self.name.isascii() or not self.code.startswith("Key"):
            return self.name.lower()
        return self.code.removeprefix("Key").lower()

    @property
    def is_plain_press(self) -> bool:
        """Enter or Space, where no control has the focus."""
        return self.name in ("Enter", " ") and not self.repeat and (self.zone == "page" or self.zone.isdigit())

    @property
    def digit(self) -> int | None:
        """By its place, since AZERTY's digits need Shift."""
        sign = self.code[-1] if self.code.startswith("Digit") else self.name
        return int(sign) if len(sign) == 1 and sign in "0123456789" else None


class Keys:
    def __init__(self, ui: Ui, screens: Sequence[Screen]) -> None:
        self._ui, self._controller, self._selection, self._screens = ui, ui.controller, ui.selection, screens

    def routes(self) -> Routes:
        controller, say = self._controller, self._ui.notices.say
        return {
            "keys.list": lambda _: self._ui.show_dialog("keys"),
            "keys.fan": lambda _: self._fan(),
            "keys.read_column": lambda _: say(reading.column(controller.position, self._selection.cursor.column)),
            "keys.read_tops": lambda _: say(reading.tops(controller.position)),
            "keys.read_moves": lambda _: say(reading.moves(controller.position)),
            "keys.read_score": lambda _: say(reading.score(*controller.mode.view)),
        }

    def press(self, key: Key) -> bool:
        """True if the key was the game's."""
        selection, on_table = self._selection, key.zone.isdigit()
        selection.use_keys(True)
        if on_table and int(key.zone) - 1 != selection.cursor.column:
            selection.move_cursor(Spot(int(key.zone) - 1, 0))
        if key.name == "Escape":
            self._escape()
            return True
        if key.zone in _FIELDS:
            return False
        if key.chord:
            return self._chord(key)
        if self._controller.editor:
            return on_table and self._edit(key)
        if self._controller.viewer and self._step(key):
            return True
        if key.name.startswith("Arrow") or (on_table and key.name in ("Home", "End")):
            return self._arrow(key)
        if on_table and key.name in ("Enter", " "):
            if not key.repeat and selection.is_free():
                self._enter_or_space(key.name)
            return True
        # Only keys that type can be set off by speech or by mistake.
        return (on_table or len(key.name) > 1 or self._controller.settings.on("shortcuts")) and self._shortcut(key)

    def _fan(self) -> None:
        column, placement, notices = self._selection.cursor.column, self._ui.table.placement, self._ui.notices
        self._selection.put_back()
        if placement.fanned == column:
            notices.announce(_("Column {column} is closed up again.", column=column + 1))
        elif placement.is_cramped(column):
            self._selection.fan_out(column)
            notices.announce(_("Column {column} is fanned out.", column=column + 1))
        else:
            notices.say(_("Column {column} already has room for all its cards.", column=column + 1))

    def _chord(self, key: Key) -> bool:
        if key.letter not in ("z", "y"):
            return False
        self._ui.follow("game.redo" if key.letter == "y" or key.shift else "game.undo", "held" if key.repeat else "")
        return True

    def _step(self, key: Key) -> bool:
        """In the viewer. A button keeps its Space and the slider its arrows. With Shift, arrows go to a column."""
        if key.name in ("ArrowLeft", "ArrowRight") and key.zone != _SLIDER and not key.shift:
            self._controller.do(StepBy(1 if key.name == "ArrowRight" else -1))
        elif key.name == " " and (key.zone in ("page", _SLIDER) or key.zone.isdigit()):
            self._controller.do(PlayOrPause())
        else:
            return False
        return True

    def _edit(self, key: Key) -> bool:
        """On the editor's table. Enter goes to the column's text, where any of its cards can be changed."""
        if key.name in ("Enter", " "):
            self._controller.do(ChooseColumn(self._selection.cursor.column))
            self._ui.page.focus("#editor-title")
            self._ui.page.focus("#editor-text")  # a phone does not show it
            return True
        return key.name in ("ArrowLeft", "ArrowRight", "Home", "End") and self._arrow(key)

    def _escape(self) -> None:
        """Closes what is on top: cards that are held, then a notice, then a panel."""
        ui = self._ui
        panels = [screen for screen in self._screens if screen.is_closable]
        if self._selection.held:
            ui.notices.announce(_("Put back."))
        elif panels and not (self._controller.is_playing and ui.notices.has_news):
            panels[-1].close()
            return
        ui.interrupt()
        ui.notices.clear()
        ui.table.mark([])

    def _arrow(self, key: Key) -> bool:
        selection, position, page = self._selection, self._controller.position, self._ui.page
        column, size = selection.at_cursor
        if key.zone == _SLIDER:
            return False
        if not key.zone.isdigit():
            page.focus(column_button(column))
        elif key.name in ("ArrowUp", "ArrowDown"):
            size = selection.next_size(Spot(column, size), 1 if key.name == "ArrowUp" else -1) or size
            if position.face_up(column):
                selection.move_cursor(Spot(column, size))
                if selection.held and selection.held.column == column:
                    selection.pick_up(selection.cursor)
                else:
                    self._ui.notices.announce(str(named(position.columns[column][-size:], position)))
        else:
            count = len(position.columns)
            column = {"ArrowLeft": column - 1, "ArrowRight": column + 1, "Home": 0, "End": -1}[key.name] % count
            selection.move_cursor(Spot(column, 0))
            page.focus(column_button(column))
        return True

    def _enter_or_space(self, name: str) -> None:
        selection, held = self._selection, self._selection.held
        if held and held.column == selection.cursor.column:
            if name == "Enter":
                selection.tap(held)
            else:
                selection.press(held)
        elif held or name == " ":
            selection.press(selection.at_cursor)
        else:
            selection.send(selection.at_cursor)

    def _shortcut(self, key: Key) -> bool:
        route = SHORTCUTS.get(key.letter)
        if key.digit is not None and not route:
            if not key.repeat and self._selection.is_free():
                self._digit((key.digit - 1) % 10)
            return True
        if not route or (route == "game.new" and not self._controller.is_playing):
            return False
        if not key.repeat or route in _REPEATS:
            self._ui.follow(route, "held" if key.repeat else "")
        return True

    def _digit(self, column: int) -> None:
        """The first picks up a column's run, the second puts down as much of it as fits."""
        count = len(self._controller.position.columns)
        if column >= count:
            self._ui.notices.say(
                ngettext("This game has only {count} column.", "This game has only {count} columns.", count)
            )
        else:
            self._selection.press(Spot(column, 0))
