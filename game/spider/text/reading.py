"""The table, read aloud."""

from spider.rules.actions import Move
from spider.rules.position import Position

from . import formats, play
from .cards import named
from .messages import _, ngettext, sentences


def column(position: Position, at: int) -> str:
    if not position.columns[at]:
        return _("Column {column} is empty.", column=at + 1)
    down, up = position.hidden[at], position.face_up(at)
    parts = []
    if down:
        parts.append(play.face_down(down))
    if up:
        parts.append(str(named(up, position)))
    return _("Column {column}: {cards}.", column=at + 1, cards=formats.series(parts))


def tops(position: Position) -> str:
    told = [_("Top cards.")]
    for at, pile in enumerate(position.columns):
        if up := position.face_up(at):
            told.append(_("{column}: {card}.", column=at + 1, card=named(up[-1:], position)))
        else:
            told.append(_("{column}: face down.", column=at + 1) if pile else _("{column}: empty.", column=at + 1))
    return sentences(*told)


def moves(position: Position) -> str:
    """An empty column takes anything, so it is named once and not with every card."""
    places: dict[tuple[int, int], list[int]] = {}
    for move in position.legal():
        if isinstance(move, Move) and position.columns[move.target] and position.face_up(move.source):
            places.setdefault((move.source, move.size), []).append(move.target + 1)
    told = [
        _(
            "{cards}, column {source} to {targets}.",
            cards=named(position.columns[source][-size:], position),
            source=source + 1,
            targets=formats.any_of(targets),
        )
        for (source, size), targets in places.items()
    ]
    if empty := [at for at, pile in enumerate(position.columns, 1) if not pile and not position.won]:
        told.append(_("Anything to empty column {targets}.", targets=formats.any_of(empty)))
    if position.stock and not position.blocking_gaps():
        told.append(_("You can deal."))
    return sentences(*told) or _("No moves.")


def score(position: Position, points: int, made: int) -> str:
    runs, done = position.variant.runs, len(position.runs)
    return sentences(
        _("Score {score}.", score=points),
        ngettext("{count:,} move.", "{count:,} moves.", made),
        ngettext("{done} of {count} run finished.", "{done} of {count} runs finished.", runs, done=done),
        play.deals_left(position),
    )
