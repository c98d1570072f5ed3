"""What it takes, and what it costs, to get from where a game stands to another point of it."""

from dataclasses import dataclass

from spider.rules.actions import UNDO, Action, Move, Play, shared_length
from spider.rules.game import Game, score_of
from spider.rules.position import Position

from .branches import Line


@dataclass(frozen=True)
class Price:
    points: int  # that the score goes down by; negative if it goes up
    runs_back: int  # finished runs that return to the table


@dataclass(frozen=True)
class Way:
    """So many undos, and then these plays."""

    undos: int
    plays: tuple[Play, ...] = ()

    @property
    def actions(self) -> list[Action]:
        undos: list[Action] = [UNDO] * self.undos
        return [*undos, *self.plays]

    @property
    def moves(self) -> int:
        return sum(isinstance(play, Move) for play in self.plays)


def way_to(game: Game, line: Line) -> Way:
    fork = shared_length(game.line[: game.cursor], line)
    return Way(game.cursor - fork, line[fork:])


def price_of(game: Game, way: Way, end: Position) -> Price:
    """`end` is where the way leads."""
    score = score_of(game.moves + way.moves, game.undos + way.undos, len(end.runs))
    return Price(game.score - score, runs_back=max(0, len(game.position.runs) - len(end.runs)))
