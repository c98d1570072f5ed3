"""The whole game by keyboard. Any key that is not used here stays the browser's."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from spider.host import page
from spider.table.placement import Spot

from . import words
from .twin import column_button

if TYPE_CHECKING:
    from spider.app import App

LETTERS = {
    "d": "toolbar.deal", "u": "toolbar.undo", "z": "toolbar.undo", "r": "toolbar.redo", "y": "toolbar.redo",
    "h": "hints.next", "g": "hints.play", "n": "toolbar.new_game", "p": "toolbar.pause",
    "f": "keys.fan", "?": "keys.list_keys",
    "c": "reading.column", "t": "reading.tops", "m": "reading.moves", "s": "reading.score",
}  # fmt: skip
_REPEATS = ("toolbar.undo", "toolbar.redo")
_WHILE_WATCHING = {"ArrowLeft": "back", "ArrowRight": "forward", " ": "toggle", "Escape": "close"}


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
    def digit(self) -> int | None:
        """By its place, since AZERTY's digits need Shift."""
        sign = self.code[-1] if self.code.startswith("Digit") else self.name
        return int(sign) if len(sign) == 1 and sign in "0123456789" else None


def press(app: App, key: Key) -> bool:
    """True if the key was the game's."""
    on_table = key.zone.isdigit()
    app.hands.use_keys(True)
    if on_table and int(key.zone) - 1 != app.hands.cursor.column:
        app.hands.move_cursor(Spot(int(key.zone) - 1, 0))
    if key.chord:
        return _chord(app, key)
    if app.replay and _watching(app, key):
        return True
    if key.name == "Escape":
        if app.hands.held:
            app.notices.announce("Put back.")
        app.interrupt()
        app.notices.clear()
        app.hands.show_cursor()
        return False
    if key.name.startswith("Arrow") or (on_table and key.name in ("Home", "End")):
        return _arrow(app, key)
    if on_table and key.name in ("Enter", " "):
        if not key.repeat and app.hands.is_free():
            _enter_or_space(app, key.name)
        return True
    return (on_table or app.sitting.settings.on("shortcuts")) and _shortcut(app, key)


def fan(app: App, _: str) -> None:
    column, placement = app.hands.cursor.column, app.stage.placement
    if placement.fanned == column:
        app.hands.put_back()
        app.hands.show_cursor()
    elif placement.is_cramped(column):
        app.hands.put_back()
        app.hands.fan_out(column)


def list_keys(_app: App, _: str) -> None:
    page.show_dialog("keys")


def _chord(app: App, key: Key) -> bool:
    if key.letter not in ("z", "y") or app.replay:
        return False
    app.run("toolbar.redo" if key.letter == "y" or key.shift else "toolbar.undo")
    return True


def _watching(app: App, key: Key) -> bool:
    # A button keeps its Space, the slider its arrows, and the columns can be read as ever.
    mine = key.name == "Escape" or key.zone == "page" or (key.name != " " and not key.zone)
    if mine and key.name in _WHILE_WATCHING:
        app.run(f"watch.{_WHILE_WATCHING[key.name]}")
        return True
    return False


def _arrow(app: App, key: Key) -> bool:
    hands, position = app.hands, app.position
    column, size = hands.at_cursor
    if key.zone == "watch-step":
        return False
    if not key.zone.isdigit():
        page.focus(column_button(column))
    elif key.name in ("ArrowUp", "ArrowDown"):
        size = max(1, min(position.movable(column), size + (1 if key.name == "ArrowUp" else -1)))
        if position.columns[column]:
            hands.move_cursor(Spot(column, size))
            if hands.held and hands.held.column == column:
                hands.pick_up(hands.cursor)
            else:
                app.notices.announce(f"{words.cards(position.columns[column][-size:], position)}.")
    else:
        count = len(position.columns)
        column = {"ArrowLeft": column - 1, "ArrowRight": column + 1, "Home": 0, "End": -1}[key.name] % count
        hands.move_cursor(Spot(column, 0))
        page.focus(column_button(column))
    return True


def _enter_or_space(app: App, name: str) -> None:
    hands = app.hands
    if hands.held and hands.held.column == hands.cursor.column:
        if name == "Enter":
            hands.tap(hands.held)
        else:
            hands.press(hands.held)
    elif hands.held or name == " ":
        hands.press(hands.at_cursor)
    else:
        hands.tap(hands.at_cursor)


def _shortcut(app: App, key: Key) -> bool:
    action = LETTERS.get(key.letter)
    if key.digit is not None and not action:
        if not key.repeat and app.hands.is_free():
            _digit(app, (key.digit - 1) % 10)
        return True
    if not action or (app.replay and action.startswith(("toolbar", "hints"))):
        return False
    if not key.repeat or action in _REPEATS:
        app.run(action)
    return True


def _digit(app: App, column: int) -> None:
    """The first picks up a column's run, the second puts down as much of it as fits."""
    hands, count = app.hands, len(app.position.columns)
    if column >= count:
        app.notices.say(f"This game has only {count} columns.")
    else:
        hands.press(Spot(column, 0))
