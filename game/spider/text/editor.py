"""What the editor says: what to do next, and what it has worked out."""

from spider.controller.editor.editor_mode import EditorMode
from spider.rules.position import Position

from .cards import named
from .messages import _, ngettext, sentences


def title(editor: EditorMode) -> str:
    if editor.work.step == "cards":
        return _("Column {column}", column=editor.work.column + 1)
    if editor.is_correcting:
        return _("Correct the cards")
    return _("Copy a game") if editor.work.step == "suits" else _("Check the table")


def prompt(editor: EditorMode) -> str:
    """What to do next in the chosen column."""
    table, column = editor.work.draft.table, editor.work.column
    face_up = table.face_up(column)
    if editor.size:
        return _("Replace the {card}: press the right card.", card=named((face_up[-editor.size],), table))
    if not table.columns[column]:
        return _("How many cards are face down? Skip an empty column.")
    if not face_up:
        return _("Now press the face-up cards, from the top.")
    return _("For a run, press just its first and last card.")


def leftovers(position: Position) -> str:
    """The player compares this with the other app, since a wrong count of cards shows up here."""
    return sentences(
        ngettext("You have {count} deal left.", "You have {count} deals left.", position.deals_left),
        ngettext("You’ve finished {count} run.", "You’ve finished {count} runs.", len(position.runs)),
    )
