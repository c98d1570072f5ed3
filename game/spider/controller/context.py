"""What every mode has, and what it works with."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from spider.rules.errors import Illegal, Reason
from spider.rules.position import Position

from .events import Event, GameShown, ModeEntered, Refused, SearchCancelled, Won
from .games.games import Games
from .ports import Scheduler

if TYPE_CHECKING:
    from types import UnionType

    from spider.solver.task import Task

T = TypeVar("T")

NO_SOLVER = Reason("The coach could not be loaded. Check your connection and try again.")


class View(NamedTuple):
    position: Position
    score: int
    moves: int


class Mode:
    takes: UnionType  # the commands that it answers
    refusal: Reason  # for all others

    @property
    def view(self) -> View:
        """What is on the table."""
        raise NotImplementedError

    def do(self, command: Any) -> None:
        raise NotImplementedError

    def pause(self) -> None:
        """The table is out of sight, or the mode is ending."""


class Context:
    """The games, the mode, the events not yet told, and timers and searches whose results are told like a command's."""

    mode: Mode
    playing: Mode  # the mode to return to

    def __init__(self, games: Games, scheduler: Scheduler, run: Callable[[Callable[[], object]], object]) -> None:
        self.games = games
        self.events: list[Event] = []
        self.pace = 1.0
        self.covered = False
        self.visible = True
        self.cancel, self.running = scheduler.cancel, scheduler.running
        self._scheduler = scheduler
        self._run = run

    @property
    def is_playing(self) -> bool:
        return self.mode is self.playing

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def tell_win(self) -> None:
        if self.games.current.won:
            self.emit(Won(self.games.record))

    def later(self, name: str, milliseconds: float, action: Callable[[], object]) -> None:
        self._scheduler.later(name, milliseconds, lambda: self._run(action))

    def search(
        self, name: str, task: Task[T], done: Callable[[T], object], progress: Callable[[float], object] | None = None
    ) -> None:
        """One that the player waits for."""
        self._scheduler.search(
            name,
            task,
            lambda result: self._run(lambda: done(result)),
            lambda: self._run(lambda: self.events.extend([SearchCancelled(), Refused(Illegal(NO_SOLVER))])),
            progress and (lambda share: self._run(lambda: progress(share))),
            False,
        )

    def chore(self, name: str, task: Task[T], done: Callable[[T], object]) -> None:
        """A search that nobody waits for. It runs while the table is still."""
        self._scheduler.search(name, task, lambda result: self._run(lambda: done(result)), lambda: None, None, True)

    def interrupt(self) -> None:
        self.cancel("hint", "coach", "autoplay")

    def enter(self, mode: Mode, *, same_deal: bool = False) -> None:
        self.games.save_clock()
        self.switch(mode)
        self.emit(ModeEntered(same_deal))

    def close(self) -> None:
        same_deal = self.mode.view.position in self.games.game.positions
        self.switch(self.playing)
        self.emit(GameShown("closed", same_deal))

    def switch(self, mode: Mode) -> None:
        self.interrupt()
        self.mode.pause()
        self.mode = mode
