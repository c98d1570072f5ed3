"""The one way in: `do(command)`. Whatever a command, a timer or a search brings about is told to the listeners."""

from collections.abc import Callable
from typing import assert_never

from spider.history.settings import CHOICES, Settings
from spider.history.storage.saves import Saves, Storage
from spider.history.storage.store import Store
from spider.rules.errors import Explained, Illegal, Reason
from spider.rules.game import Game
from spider.rules.position import Position

from . import switching
from .commands import (
    ChangePlayer,
    Choose,
    Command,
    GameCommand,
    Interrupt,
    ModeOpener,
    OpenLesson,
    OpenReview,
    OpenTimeline,
    PageCommand,
    Refresh,
    SetCovered,
    SetPace,
    SetVisible,
    Start,
    Watch,
)
from .context import Context, Mode
from .events import Event, GameShown, Refused, ResultDue, SavingChanged, SettingsChanged, Situation, Won
from .games.games import Games
from .play.play_mode import PlayMode
from .ports import Clock, Scheduler
from .watchers.chance import Chance
from .watchers.situation import SituationWatcher
from .watchers.stopwatch import Stopwatch
from .watchers.tips import Tips
from .watchers.today import Today

SETTLE_MS = 400  # what the first frames do not need waits this long
RESULT_AFTER_MS = 650  # the last run is seen to go home first
RETRY_SAVING_MS = 3000


class Controller:
    def __init__(
        self, storage: Storage, clock: Clock, scheduler: Scheduler, open_store: Callable[[Saves], Store] = Store
    ) -> None:
        self.listeners: list[Callable[[list[Event]], object]] = []
        self._busy = False
        self._scheduler = scheduler
        self._problems: list[Reason | None] = []
        self._unshown_win = ""  # the game whose result is due once the table is clear
        self.saves = Saves(storage, self._saving_changed)
        self._context = context = Context(Games(open_store(self.saves), clock.now), scheduler, self._run)
        self._lookout = SituationWatcher(context)
        self._stopwatch = Stopwatch(context, clock)
        self._chance = Chance(context)
        self._today = Today(context)
        self._tips = Tips(context)
        context.mode = context.playing = PlayMode(context, self._lookout)

    @property
    def games(self) -> Games:
        """To read. Only commands change it."""
        return self._context.games

    @property
    def store(self) -> Store:
        return self.games.store

    @property
    def settings(self) -> Settings:
        return self.games.settings

    @property
    def mode(self) -> Mode:
        return self._context.mode

    @property
    def is_playing(self) -> bool:
        """Whether the player's own game is on the table."""
        return self._context.is_playing

    @property
    def position(self) -> Position:
        """What is on the table, in any mode."""
        return self.mode.view.position

    @property
    def situation(self) -> Situation:
        return self._lookout.situation

    @property
    def finish_offered(self) -> bool:
        return self._lookout.finish_offered

    @property
    def chance(self) -> float | None:
        """Of winning, while the setting for it is on."""
        return self._chance.value

    def takes(self, kind: type[Command]) -> bool:
        """Whether the mode answers such a command."""
        return issubclass(kind, self.mode.takes)

    def do(self, command: Command) -> list[Event]:
        return self._run(lambda: self._do(command))

    def _run(self, action: Callable[[], object]) -> list[Event]:
        if self._busy:
            raise RuntimeError("A listener called the controller while it was being told.")
        context, self._busy = self._context, True
        try:
            self._stopwatch.stop()
            try:
                action()
            except Explained as error:
                context.emit(Refused(error))
            self._follow_up()
            events, context.events = context.events, []
            for listener in self.listeners:
                listener(events)
        finally:
            self._busy = False
        return events

    def _follow_up(self) -> None:
        context = self._context
        self._lookout.follow()
        self._chance.follow(is_named=self.situation != "unnamed")
        self._tips.offer()
        for event in context.events:
            if isinstance(event, Won):
                context.later("result", RESULT_AFTER_MS * min(1, context.pace or 0.4), self._win_has_been_seen)
            elif isinstance(event, GameShown | SettingsChanged):
                context.later("settle", SETTLE_MS, self._settle)
        if self._unshown_win and not context.covered:
            if self._unshown_win == self.games.record.id and context.is_playing:
                context.emit(ResultDue(self.games.record))
            self._unshown_win = ""
        context.events += map(SavingChanged, self._problems)
        self._problems.clear()
        self._stopwatch.start_if_playing()

    def _do(self, command: Command) -> None:
        if isinstance(command, PageCommand):
            self._answer_page(command)
        elif isinstance(command, GameCommand):
            switching.do(self._context, command)
        elif isinstance(command, ModeOpener):
            self._open_mode(command)
        elif isinstance(command, self.mode.takes):
            self.mode.do(command)
        else:
            raise Illegal(self.mode.refusal)

    def _open_mode(self, command: ModeOpener) -> None:
        context = self._context
        match command:
            case Watch(deal, actions, whose):
                from .viewer.viewer_mode import ViewerMode

                mode = ViewerMode(context, whose, Game(deal), actions)
                if whose != "own":
                    self.games.peek_at(deal)
                context.enter(mode)
            case OpenReview():
                from .viewer.review import open_review

                open_review(context, command)
            case OpenTimeline():
                from .viewer.timeline import Timeline

                context.enter(Timeline(context), same_deal=context.is_playing)
            case OpenLesson(name):
                from .lessons.lesson_mode import LessonMode

                LessonMode(context, name).begin()
            case _:
                assert_never(command)

    def _answer_page(self, command: PageCommand) -> None:
        context, games = self._context, self.games
        match command:
            case Start(pace, visible, covered):
                context.pace, context.visible, context.covered = pace, visible, covered
                context.emit(GameShown("start"))
            case Choose(name, value):
                if value in CHOICES.get(name, ()):
                    games.choose(name, value)
                    context.emit(SettingsChanged())
            case SetPace(pace):
                context.pace = pace
            case Interrupt():
                context.interrupt()
                games.save_clock()
            case SetCovered(covered):
                context.covered = covered
                if covered:
                    context.mode.pause()
            case SetVisible(visible):
                context.visible = visible
                if visible:
                    self._refresh(Refresh())
                else:
                    games.save_clock()
                    context.mode.pause()
                    context.cancel("today", "retry")
            case Refresh():
                self._refresh(command)
            case ChangePlayer(store):
                context.cancel("prove")
                context.switch(context.playing)
                context.games = Games(store, games.now)
                context.events += SettingsChanged(), GameShown("player")
            case _:
                assert_never(command)

    def _refresh(self, command: Refresh) -> None:
        context, games = self._context, self.games
        settings, game = games.settings, games.record.id
        self._retry_saving()
        if games.refresh(follow=command.source != "tab") and context.is_playing:
            context.interrupt()
            context.emit(GameShown(command.source, same_deal=game == games.record.id))
        if settings != games.settings:
            context.emit(SettingsChanged())
        context.later("settle", SETTLE_MS, self._settle)

    def _settle(self) -> None:
        from .watchers.proving import prove_ahead

        self._today.check()
        prove_ahead(self._context)

    def _win_has_been_seen(self) -> None:
        if self.games.current.won:
            self._unshown_win = self.games.record.id
            self._today.check()

    def _saving_changed(self, problem: Reason | None) -> None:
        """Storage is written from outside commands too: by an import, or by an account."""
        self._problems.append(problem)
        self._scheduler.later("retry", 0, lambda: self._run(self._retry_saving))

    def _retry_saving(self) -> None:
        if not self.saves.saving:
            self.saves.retry()
            self._context.later("retry", RETRY_SAVING_MS, self._retry_saving)
