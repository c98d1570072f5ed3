"""Help that looks at hidden cards, and Finish for me, which has none left to look at."""

from collections.abc import Callable
from typing import TypeVar, assert_never

from spider.controller.commands import (
    AskCanWin,
    AskShowMe,
    AskTakeBack,
    CancelSearch,
    CoachCommand,
    FinishForMe,
    TakeBack,
)
from spider.controller.context import Context
from spider.controller.events import Judged, Jumped, SearchCancelled, Searching, TakenBack, TurningFound
from spider.controller.viewer.viewer_mode import LookingAhead
from spider.controller.watchers.situation import SituationWatcher, find_finish
from spider.rules.actions import UNDO, Action, Play
from spider.rules.errors import Illegal, Reason
from spider.rules.game import Game
from spider.rules.position import Position
from spider.rules.unknown import has_unknown
from spider.solver.answers import Turning, Verdict
from spider.solver.task import Task

from . import moves
from .hints import ALREADY_WON, Hints

T = TypeVar("T")

NEEDS_CARDS = Reason("The coach needs to know every card for that. Hints work without them.")
MOVED_ON = Reason("The game has moved on since. Ask again.")
NO_FINISH = Reason("No short win was found from here.")


class Coach:
    def __init__(self, context: Context, lookout: SituationWatcher, hints: Hints) -> None:
        self._context = context
        self._hints = hints
        self._lookout = lookout
        self._turning: tuple[tuple[str, int], Turning] | None = None  # for which game and step it was found

    def do(self, command: CoachCommand) -> None:
        context, game = self._context, self._context.games.game
        was_searching = context.running("coach")
        context.interrupt()
        match command:
            case AskCanWin():
                self._ask(_solve(game.position), lambda verdict: context.emit(Judged("can_win", verdict.kind)))
            case AskShowMe():
                self._ask(_show_win(game.position), self._show)
            case AskTakeBack():
                self._ask(_take_back(game), self._offer)
            case TakeBack(then_play):
                self._take_back(then_play)
            case CancelSearch():
                if was_searching:
                    context.emit(SearchCancelled())
            case FinishForMe():
                if line := self._lookout.known_finish:
                    self._finish(line)
                else:  # the player has left the line since it was offered
                    context.search("hint", find_finish(game.position), self._finish)
            case _:
                assert_never(command)

    def _ask(self, task: Task[T], answer: Callable[[T], object]) -> None:
        context, position = self._context, self._context.games.game.position
        if position.won:
            raise Illegal(ALREADY_WON)
        if has_unknown(position):
            raise Illegal(NEEDS_CARDS)

        def done(result: T) -> None:
            context.games.peek_at(context.games.game.deal)
            answer(result)

        context.emit(Searching(0))
        context.search("coach", task, done, lambda share: context.emit(Searching(share)))

    def _show(self, verdict: Verdict) -> None:
        if verdict.kind == "winnable":
            self._context.enter(LookingAhead.of_win(self._context, verdict.plays), same_deal=True)
        else:
            self._context.emit(Judged("show_me", verdict.kind))

    def _offer(self, turning: Turning | None) -> None:
        games = self._context.games
        if turning and turning.undos:
            self._turning = (games.record.id, games.record.steps), turning
            self._context.emit(TurningFound(turning, games.game.positions[turning.cursor]))
        else:
            self._context.emit(Judged("take_back", "winnable" if turning else "unknown"))

    def _take_back(self, then_play: bool) -> None:
        context, games = self._context, self._context.games
        if not self._turning or self._turning[0] != (games.record.id, games.record.steps):
            raise Illegal(MOVED_ON)
        turning = self._turning[1]
        undos: list[Action] = [UNDO] * turning.undos
        games.act(*undos)
        self._hints.remember(turning)
        context.emit(Jumped())
        if then_play:
            moves.play(context, turning.plays[:1])
        else:
            context.emit(TakenBack(turning))

    def _finish(self, line: tuple[Play, ...] | None) -> None:
        self._lookout.offer_finish(None)
        if not line:
            raise Illegal(NO_FINISH)
        moves.play_in_turn(self._context, line)


# The solver has loaded by a task's first step.


def _solve(position: Position) -> Task[Verdict]:
    from spider.solver.peeking.search import solve

    return (yield from solve(position))


def _show_win(position: Position) -> Task[Verdict]:
    from spider.solver.peeking.rescue import show_win

    return (yield from show_win(position))


def _take_back(game: Game) -> Task[Turning | None]:
    from spider.solver.peeking.rescue import take_back

    return (yield from take_back(game))
