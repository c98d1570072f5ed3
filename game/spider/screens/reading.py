"""Keys that read the table aloud."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spider.rules.actions import Move

from . import words

if TYPE_CHECKING:
    from spider.app import App


def column(app: App, _: str) -> None:
    position, at = app.position, app.hands.cursor.column
    down = f"{position.hidden[at]} face down, " * bool(position.hidden[at])
    app.notices.say(f"Column {at + 1}: {down}{words.cards(position.face_up(at), position) or 'empty'}.")


def tops(app: App, _: str) -> None:
    position = app.position
    named = (f"{at}: {words.cards(pile[-1:], position) or 'empty'}" for at, pile in enumerate(position.columns, 1))
    app.notices.say(f"Top cards. {'. '.join(named)}.")


def moves(app: App, _: str) -> None:
    """An empty column takes anything, so it is named once and not with every card."""
    position = app.position
    places: dict[tuple[int, int], list[str]] = {}
    for play in position.legal():
        if isinstance(play, Move) and position.columns[play.target]:
            places.setdefault((play.source, play.size), []).append(str(play.target + 1))
    sentences = [
        f"{words.cards(position.columns[source][-size:], position)}, column {source + 1} to {' or '.join(targets)}"
        for (source, size), targets in places.items()
    ]
    if gaps := [str(at) for at, pile in enumerate(position.columns, 1) if not pile and not position.won]:
        sentences.append(f"Anything to empty column {' or '.join(gaps)}")
    if position.stock and not position.blocking_gaps():
        sentences.append("Deal")
    app.notices.say(f"{'. '.join(sentences) or 'No moves'}.")


def score(app: App, _: str) -> None:
    position, game = app.position, app.replay.frame if app.replay else app.sitting.game
    runs = f"{len(position.runs)} of {position.variant.runs} runs finished"
    deals = f"{words.count(position.deals_left, 'deal')} left"
    app.notices.say(f"Score {game.score}. {words.count(game.moves, 'move')}. {runs}. {deals}.")
