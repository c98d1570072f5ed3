"""What the editor says: what to do next, and what it has worked out."""

from spider.controller.editor.editor_mode import EditorMode
from spider.rules.cards import Pile
from spider.rules.position import Position

from . import formats
from .cards import named, rank_name
from .messages import _, ngettext

MOST_NAMED = 2  # a phone has no room to name more of the cards that were filled in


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
    if editor.filled_in:
        return _filled_in(editor.filled_in)
    if editor.size:
        return _("Press the card that should replace the {card}.", card=named((face_up[-editor.size],), table))
    if not table.columns[column]:
        return _("How many cards are face down? If the column is empty, move on.")
    if not face_up:
        return _("Now press the face-up cards, from the top.")
    return _("For a run, press just its first and last card.")


def _filled_in(cards: Pile) -> str:
    if len(cards) > MOST_NAMED:
        return ngettext("Added {count} card to make a run.", "Added {count} cards to make a run.", len(cards))
    # Translators: {ranks} is one or two ranks, such as "3 and 2".
    return _("Added {ranks} to make a run.", ranks=formats.all_of(map(rank_name, cards)))


def leftovers(position: Position) -> str:
    """The player compares this with the other app, since a wrong count of cards shows up here."""
    return _(
        "Worked out from your cards: {deals} and {runs}.",
        deals=ngettext("{count} deal left", "{count} deals left", position.deals_left),
        runs=ngettext("{count} finished run", "{count} finished runs", len(position.runs)),
    )
