"""The player's own moves: each is checked and saved before the listeners hear of it."""

from collections.abc import Sequence
from typing import assert_never

from spider.controller.commands import CardCommand, DealRow, MoveCards, MoveSequence, Redo, TapCards, Undo
from spider.controller.context import Context
from spider.controller.events import Jumped, Played, Undone
from spider.controller.jobs import Job
from spider.rules.actions import DEAL, UNDO, Action, Move, Play
from spider.rules.errors import Illegal, Reason
from spider.rules.position import Position
from spider.rules.sequences import routes
from spider.rules.tap import tap_move

AUTOPLAY_MS = 190

NO_REDO = Reason("There is nothing to redo.")
NO_ROUTE = Reason("You need more empty columns or spare cards to move that sequence there.")


def plays_for(command: MoveCards | MoveSequence | TapCards | DealRow, position: Position) -> tuple[Play, ...]:
    """Raises Illegal if the rules refuse it."""
    match command:
        case MoveCards(source, target, size):
            return (position.checked(Move(source, target, size)),)
        case MoveSequence(source, target, size):
            if route := routes(position, source, size).get(target):
                return route
            raise Illegal(NO_ROUTE)
        case TapCards(column, size):
            return (tap_move(position, column, size),)
        case DealRow():
            return (DEAL,)
        case _:
            assert_never(command)


def do(context: Context, command: CardCommand) -> None:
    context.interrupt()
    current = context.games.current
    match command:
        case Undo():
            _undo(context, current.to_undo)
        case Redo():
            if not current.to_redo:
                raise Illegal(NO_REDO)
            play(context, current.to_redo, redo=True)
        case _:
            play(context, plays_for(command, current.game.position))


def play(context: Context, plays: Sequence[Play], *, redo: bool = False) -> None:
    """As one: a single Undo takes them all back."""
    games = context.games
    before, cursor = games.game.position, games.game.cursor
    games.act(*plays, as_one=True)
    positions = tuple(games.game.positions[cursor : games.game.cursor + 1])
    # Another tab may already have played on from here.
    as_asked = len(positions) == len(plays) + 1 and positions[0] == before
    context.emit(Played(tuple(plays), positions, redo) if as_asked else Jumped())
    context.emit_if_won()


def play_in_turn(context: Context, plays: Sequence[Play]) -> None:
    """One by one, until the player does anything else."""
    play(context, plays[:1])
    if plays[1:] and not context.games.current.won:
        context.later(Job.AUTOPLAY, AUTOPLAY_MS * context.pace, lambda: play_in_turn(context, plays[1:]))


def _undo(context: Context, plays: Sequence[Play]) -> None:
    games = context.games
    expected = games.game.cursor - len(plays)
    undos: list[Action] = [UNDO] * max(1, len(plays))  # with nothing to undo, the rules say so
    games.act(*undos)
    context.emit(Undone(tuple(plays), games.game.position) if games.game.cursor == expected else Jumped())
