"""The one way in: `do(command)`. The listeners hear of whatever a command, a timer or a search brings about."""

from collections.abc import Callable
from dataclasses import replace
from typing import assert_never

from spider.history.settings import Settings
from spider.history.storage.browser import Storage
from spider.history.storage.saves import Saves
from spider.history.storage.store import Store
from spider.rules.errors import Explained, Reason
from spider.rules.position import Position

from . import switching
from .commands import (
    ChangePlayer,
    Command,
    DataCommand,
    ExerciseOpener,
    GameCommand,
    Interrupt,
    ModeOpener,
    OpenEditor,
    OpenReview,
    PageCommand,
    Refresh,
    Resume,
    SetCovered,
    SetPace,
    SetVisible,
    ShowResult,
    Start,
    WatchOwnGame,
)
from .context import Context
from .editor.editor_mode import EditorMode, open_editor, reopen_editor
from .events import Event, GameShown, Refused, SavingChanged, SettingsChanged, Situation, Won
from .exercises.exercise_mode import ExerciseMode
from .exercises.exercise_note import ExerciseNote, Noted
from .exercises.opening import open_exercise
from .games.games import Games
from .games.reader import HistoryReader
from .jobs import Job
from .mode import Mode
from .play.play_mode import PlayMode
from .player_data import PlayerData
from .ports import Account, Clock, Scheduler
from .viewer.opening import open_viewer
from .viewer.own_game import OwnGame
from .viewer.viewer_mode import ViewerMode
from .watchers.chance import Chance
from .watchers.proving import prove_ahead
from .watchers.situation import SituationWatcher
from .watchers.stopwatch import Stopwatch
from .watchers.tips import Tips
from .watchers.today import Today

SETTLE_MS = 400  # work that the first frames do not need waits this long
RETRY_SAVING_MS = 3000


class Controller:
    def __init__(
        self, storage: Storage, clock: Clock, scheduler: Scheduler, open_store: Callable[[Saves], Store] = Store
    ) -> None:
        self.listeners: list[Callable[[list[Event]], object]] = []
        self._is_running = False
        self._is_notifying = False
        self._scheduler = scheduler
        self._saving_news: list[SavingChanged] = []
        self._saves = Saves(storage, self._saving_changed)
        self._context = context = Context(
            Games(open_store(self._saves), clock.now, clock.local_day), scheduler, self._run
        )
        self._data = PlayerData(context, self.do)
        self._situation = SituationWatcher(context)
        self._stopwatch = Stopwatch(context, clock)
        self._chance = Chance(context)
        self._today = Today(context)
        self._tips = Tips(context)
        self._exercise_note = ExerciseNote(self._saves)
        context.mode = context.play_mode = PlayMode(context, self._situation)

    # What the page may read. Only commands change any of it.

    @property
    def games(self) -> Games:
        return self._context.games

    @property
    def history(self) -> HistoryReader:
        return HistoryReader(self.games)

    @property
    def settings(self) -> Settings:
        return self.games.settings

    @property
    def mode(self) -> Mode:
        return self._context.mode

    @property
    def viewer(self) -> ViewerMode | None:
        return self.mode if isinstance(self.mode, ViewerMode) else None

    @property
    def exercise_mode(self) -> ExerciseMode | None:
        return self.mode if isinstance(self.mode, ExerciseMode) else None

    @property
    def exercise_before_reload(self) -> Noted | None:
        """The page opens it again, since the puzzles may have to be fetched first."""
        return self._exercise_note.before_reload

    @property
    def editor(self) -> EditorMode | None:
        return self.mode if isinstance(self.mode, EditorMode) else None

    @property
    def is_playing(self) -> bool:
        """Whether the ordinary mode has the table."""
        return self._context.is_playing

    @property
    def practised_from(self) -> ViewerMode | None:
        """The viewer that the practice on the table was begun from."""
        practice = self._context.practice
        return practice.viewer if practice and isinstance(practice.viewer, ViewerMode) else None

    @property
    def is_away(self) -> bool:
        """Whether My game leads anywhere."""
        return self.is_playing and (self.games.is_away or self.practised_from is not None)

    @property
    def position(self) -> Position:
        """What is on the table, in any mode."""
        return self.mode.view.position

    @property
    def situation(self) -> Situation:
        return self._situation.situation

    @property
    def finish_offered(self) -> bool:
        return self._situation.finish_offered

    @property
    def chance(self) -> float | None:
        """The chance of winning, while the setting for it is on."""
        return self._chance.value

    # For the account, on a site that has a service.

    @property
    def store(self) -> Store:
        return self.games.store

    def attach_account(self, account: Account) -> None:
        self._data.account = account

    def do(self, command: Command) -> bool:
        """Returns False if the command was refused. A refused command changes nothing."""
        return self._run(lambda: self._fetch_and_answer(command))

    def _run(self, action: Callable[[], object]) -> bool:
        if self._is_notifying:
            raise RuntimeError("A listener gave a command while it was being notified.")
        if self._is_running:  # one command has led to another, and they make one batch of events
            return self._try(action)
        self._is_running = True
        try:
            self._stopwatch.stop()
            is_done = self._try(action)
            self._follow_up()
            self._notify()
        finally:
            self._is_running = self._is_notifying = False
        return is_done

    def _try(self, action: Callable[[], object]) -> bool:
        try:
            action()
        except Explained as error:
            self._context.emit(Refused(error))
            return False
        return True

    def _follow_up(self) -> None:
        context = self._context
        self._situation.follow()
        self._tips.offer()
        self._exercise_note.follow(context.mode)
        self._chance.follow(is_named=self.situation != "unnamed")
        if any(isinstance(event, GameShown | SettingsChanged | Won) for event in context.events):
            context.later(Job.SETTLE, SETTLE_MS, self._settle)
        context.events += self._saving_news
        self._saving_news.clear()
        self._stopwatch.start_if_playing()

    def _notify(self) -> None:
        events, self._context.events = self._context.events, []
        self._is_notifying = True
        for listener in self.listeners:
            listener(events)

    def _fetch_and_answer(self, command: Command) -> None:
        if isinstance(command, Resume | WatchOwnGame | OpenReview | ShowResult):
            self._context.with_moves(command.record, lambda record: self._answer(replace(command, record=record)))
        else:
            self._answer(command)

    def _answer(self, command: Command) -> None:
        context = self._context
        if isinstance(command, PageCommand):
            self._answer_page(command)
        elif isinstance(command, DataCommand):
            self._data.do(command)
        elif isinstance(command, GameCommand):
            switching.do(context, command)
        elif isinstance(command, ExerciseOpener):
            open_exercise(context, command)
        elif isinstance(command, OpenEditor):
            open_editor(context, correcting=command.correcting)
        elif isinstance(command, ModeOpener):
            open_viewer(context, command)
        else:
            self.mode.do(command)

    def _answer_page(self, command: PageCommand) -> None:
        context, games = self._context, self.games
        match command:
            case Start(pace, visible, covered):
                context.pace, context.visible, context.covered = pace, visible, covered
                context.emit(GameShown("start"))
                reopen_editor(context)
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
                    context.cancel(Job.TODAY, Job.RETRY_SAVING)
            case Refresh():
                self._refresh(command)
            case ChangePlayer(store):
                context.cancel(Job.PROVE)
                context.games, context.practice = Games(store, games.now, games.local_day), None
                context.emit(SettingsChanged())
                context.show_game(GameShown("player"))
            case _:
                assert_never(command)

    def _refresh(self, command: Refresh) -> None:
        context, games, viewer = self._context, self.games, self.viewer
        settings, game_id = games.settings, games.record.id
        self._retry_saving()
        if games.refresh(from_other_tab=command.source == "tab"):
            is_same_game = game_id == games.record.id
            if not is_same_game:
                context.practice = None
            # A viewer of the player's own game would now show scores and prices that are no longer true.
            if context.is_playing or (viewer and isinstance(viewer.subject, OwnGame)):
                context.show_game(GameShown(command.source, same_deal=is_same_game))
        if settings != games.settings:
            context.emit(SettingsChanged())
        context.later(Job.SETTLE, SETTLE_MS, self._settle)

    def _settle(self) -> None:
        self._today.check()
        prove_ahead(self._context)

    def _saving_changed(self, problem: Reason | None) -> None:
        """An account writes to storage outside any command, so a timer makes sure that the listeners hear of it."""
        self._saving_news.append(SavingChanged(problem))
        self._scheduler.later(Job.RETRY_SAVING, 0, lambda: self._run(self._retry_saving))

    def _retry_saving(self) -> None:
        if not self._saves.saving:
            self._saves.retry()
            self._context.later(Job.RETRY_SAVING, RETRY_SAVING_MS, self._retry_saving)
