"""What all parts of the controller share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from spider.history.record import Record
from spider.rules.errors import Illegal, Reason
from spider.solver.task import Task

from .events import Event, GameShown, ModeEntered, Refused, SearchCancelled, Won
from .games.games import Games
from .jobs import Job
from .mode import Mode
from .ports import Scheduler

T = TypeVar("T")

NO_SOLVER = Reason("The coach couldn’t be downloaded. Check your connection and try again.")


@dataclass(frozen=True)
class Practice:
    """Play that began in the viewer, and the way back from it."""

    viewer: Mode
    game_before: Record  # the game that was on the table


class Context:
    """The games, the mode, and the events that the listeners have yet to hear.

    Timers and searches that are started here come back through `run`, so their events are sent like a command's.
    """

    mode: Mode
    play_mode: Mode

    def __init__(self, games: Games, scheduler: Scheduler, run: Callable[[Callable[[], object]], Any]) -> None:
        self.games = games
        self.events: list[Event] = []
        self.practice: Practice | None = None
        self.pace = 1.0
        self.covered = False
        self.visible = True
        self.cancel, self.running = scheduler.cancel, scheduler.running
        self.run = run
        self._scheduler = scheduler

    @property
    def is_playing(self) -> bool:
        return self.mode is self.play_mode

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def emit_if_won(self) -> None:
        if self.games.current.won:
            self.emit(Won(self.games.record))

    def later(self, job: Job, milliseconds: float, action: Callable[[], object]) -> None:
        self._scheduler.later(job, milliseconds, lambda: self.run(action))

    def search(
        self, job: Job, task: Task[T], done: Callable[[T], object], progress: Callable[[float], object] | None = None
    ) -> None:
        """Starts a search that the player is waiting for."""

        def fail() -> None:
            self.emit(SearchCancelled())
            self.emit(Refused(Illegal(NO_SOLVER)))

        self._scheduler.search(
            job,
            task,
            done=lambda result: self.run(lambda: done(result)),
            failed=lambda: self.run(fail),
            progress=(lambda share: self.run(lambda: progress(share))) if progress else None,
            chore=False,
        )

    def chore(self, job: Job, task: Task[T], done: Callable[[T], object]) -> None:
        """Starts a search that nobody is waiting for. It runs only while the table is still."""
        self._scheduler.search(
            job,
            task,
            done=lambda result: self.run(lambda: done(result)),
            failed=lambda: None,
            progress=None,
            chore=True,
        )

    def with_moves(self, record: Record, then: Callable[[Record], object]) -> None:
        """The moves of an old game have to be fetched, and `then` is called a moment later."""
        games = self.games

        def fetched(records: list[Record]) -> None:
            if games is self.games:  # unless another player has signed in meanwhile
                self.run(lambda: then(records[0]))

        if record.has_replay:
            then(record)
        else:
            games.store.with_moves([record], fetched)

    def interrupt(self) -> None:
        """Stops whatever would act on the table as it now is."""
        self.cancel(Job.HINT, Job.STUCK, Job.AUTOPLAY)

    def enter(self, mode: Mode, *, same_deal: bool = False) -> None:
        self.games.save_clock()
        self._switch(mode)
        self.emit(ModeEntered(same_deal))
        mode.enter()

    def close_mode(self) -> None:
        same_deal = self.mode.view.position in self.games.game.positions
        self.show_game(GameShown("closed", same_deal))

    def show_game(self, event: GameShown) -> None:
        """Returns to the ordinary mode, with whichever game is now on the table."""
        self._switch(self.play_mode)
        self.emit(event)

    def _switch(self, mode: Mode) -> None:
        self.interrupt()
        self.mode.leave()
        self.mode = mode
