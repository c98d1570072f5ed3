"""What happens on the table, and what lies on it, for the eye and for a screen reader."""

from collections.abc import Mapping, Sequence

from spider.rules.actions import Move, Play
from spider.rules.cards import suit
from spider.rules.position import Position

from . import formats
from .cards import Cards, Suit, named
from .messages import _, ngettext, sentences


def moved(move: Move, position: Position) -> Cards:
    return named(position.columns[move.source][-move.size :], position)


def column_label(position: Position, column: int) -> str:
    """What can move comes first, since that is what a player listens for."""
    up, free, down = position.face_up(column), position.movable(column), position.hidden[column]
    if not position.columns[column]:
        return _("Column {column}: empty", column=column + 1)
    parts: list[object] = [named(up[-free:], position)] if up else []
    if len(up) > free:
        # Translators: part of a column's label: "Column 1: 6 to 4, on King, 2 more face up, 4 face down".
        parts.append(_("on {card}", card=named(up[-free - 1 : -free], position)))
    if (more := len(up) - free - 1) > 0:
        parts.append(ngettext("{count} more face up", "{count} more face up", more))
    if down:
        parts.append(face_down(down))
    return _("Column {column}: {cards}", column=column + 1, cards=formats.series(parts))


def face_down(count: int) -> str:
    return ngettext("{count} face down", "{count} face down", count)


def runs_finished(position: Position) -> str:
    done = len(position.runs)
    return ngettext(
        "{done} of {count} run finished", "{done} of {count} runs finished", position.variant.runs, done=done
    )


def deck_label(deals: int) -> str:
    # Translators: the deck's label: the verb, and how many deals are left.
    return ngettext("Deal, {count} left", "Deal, {count} left", deals) if deals else _("Deal, none left")


def deals_left(position: Position) -> str:
    left = position.deals_left
    return ngettext("{count} deal left.", "{count} deals left.", left) if left else _("No deals left.")


def played(plays: Sequence[Play], positions: Sequence[Position], redo: bool) -> str:
    play, before, after = plays[-1], positions[0], positions[-1]
    if plays[1:]:
        told = [ngettext("Moved the sequence in {count} move.", "Moved the sequence in {count} moves.", len(plays))]
    elif isinstance(play, Move):
        cards, column = moved(play, before), play.target + 1
        if redo:
            told = [_("Redone: {cards} to column {column}.", cards=cards, column=column)]
        else:
            told = [_("{cards} to column {column}.", cards=cards, column=column)]
    else:
        dealt = formats.series(named((card,), before) for card in before.stock[: len(before.columns)])
        told = [_("Dealt {cards}.", cards=dealt), deals_left(after)]
    for run in after.runs[len(before.runs) :]:
        told.append(_("Finished a run of {suit}.", suit=Suit(suit(run[0]))))
    if len(after.runs) > len(before.runs) and not after.won:
        told.append(ngettext("{count} run to go.", "{count} runs to go.", after.variant.runs - len(after.runs)))
    for at, pile in enumerate(after.columns):
        if after.hidden[at] < before.hidden[at]:
            told.append(_("Turned {card} in column {column}.", card=named(pile[-1:], after), column=at + 1))
        elif before.columns[at] and not pile and not after.won:
            told.append(_("Column {column} is empty.", column=at + 1))
    return sentences(*told)


def undone(plays: Sequence[Play], before: Position, after: Position) -> str:
    play = plays[0]
    if plays[1:]:
        told = [ngettext("Undone: a sequence of {count} move.", "Undone: a sequence of {count} moves.", len(plays))]
    elif isinstance(play, Move):
        told = [_("Undone: {cards} back to column {column}.", cards=moved(play, after), column=play.source + 1)]
    else:
        told = [_("Undone: the deal."), deals_left(after)]
    for run in before.runs[len(after.runs) :]:
        told.append(_("The run of {suit} is back on the table.", suit=Suit(suit(run[0]))))
    return sentences(*told)


def holding(cards: Cards, targets: Sequence[int]) -> str:
    columns = formats.series(target + 1 for target in targets)
    if not targets:
        fits = _("It fits nowhere.")
    else:
        fits = (
            _("Fits columns {columns}.", columns=columns) if targets[1:] else _("Fits column {column}.", column=columns)
        )
    return sentences(_("Holding {cards}.", cards=cards), fits)


def holding_sequence(cards: Cards, reach: Mapping[int, int]) -> str:
    """`reach` has the moves that it takes to each column."""
    ways = (
        ngettext(
            "To column {column} in {count} move.", "To column {column} in {count} moves.", moves, column=target + 1
        )
        for target, moves in reach.items()
    )
    return sentences(_("Holding {cards}.", cards=cards), *ways)
