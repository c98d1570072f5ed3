"""The game in the page: its parts, and the one way that an action goes through them."""

import sys
from collections.abc import Callable
from typing import Any, TypeVar

from spider.history.saves import Saves
from spider.history.sitting import Sitting
from spider.history.store import Store
from spider.host import page, schedule, shell
from spider.host.background import Background
from spider.host.storage import BrowserStorage
from spider.rules.actions import Action
from spider.rules.errors import Illegal, Malformed
from spider.rules.position import Position
from spider.screens import feedback, outlook
from spider.screens.appearance import apply_appearance
from spider.screens.clock import Clock
from spider.screens.hands import Hands
from spider.screens.notices import Notices
from spider.screens.replay import Replay
from spider.screens.stage import Stage
from spider.screens.standing import Standing

T = TypeVar("T")


class App:
    def __init__(self) -> None:
        started = schedule.now()
        self.background = Background()
        self.notices = Notices()
        self.saves = Saves(BrowserStorage(), lambda problem: self.notices.warn(problem.message) if problem else None)
        self.has_service = bool(shell.service())
        self.replay: Replay | None = None  # while a game is being watched, it is on the table instead
        self.finish_offered = False
        self._states: dict[type, Any] = {}
        self._open_store()
        self.is_new_game = self.sitting.record.began >= started and not self.sitting.record.steps
        self.stage = Stage(self.position, apply_appearance(self.sitting.settings), self.background)
        self.hands = Hands(self)
        self.clock = Clock(self)
        self.standing = Standing(self)

    @property
    def position(self) -> Position:
        """What is on the table."""
        return self.replay.frame.position if self.replay else self.sitting.game.position

    def state(self, kind: type[T]) -> T:
        """What a screen remembers between actions. Screens load when first used, so each brings its own class."""
        if kind not in self._states:
            self._states[kind] = kind()
        state: T = self._states[kind]
        return state

    def run(self, action: str, value: object = "") -> None:
        """`won.share` calls `share(app, value)` in screens/won.py."""
        screen, _, verb = action.rpartition(".")
        module = f"spider.screens.{screen}"
        __import__(module)
        getattr(sys.modules[module], verb)(self, value)

    def play(self, action: Action, *, redo: bool = False) -> None:
        """The player's move, deal or undo: ruled on, saved, and only then shown."""
        self._stop_waiting()  # dragged cards stay where they are, to go on from there
        before, cursor = self.position, self.sitting.game.cursor
        try:
            self.sitting.act(action)
        except Illegal as refusal:
            self.hands.put_back()
            feedback.refuse(self, refusal)
            return
        feedback.show_action(self, before, cursor, action, redo)
        self._changed(acted=True)
        if self.position.won:
            self.run("won.celebrate")

    def change_game(self, change: Callable[[], object], *, same_deal: bool = False) -> bool:
        """Puts another game, or another point of this one, on the table. False if that was refused."""
        self.interrupt()
        try:
            change()
        except (Illegal, Malformed) as refusal:
            page.close_dialogs()
            self.notices.say(str(refusal), stays=True)
            return False
        page.close_dialogs()
        self.show_game(same_deal=same_deal)
        return True

    def show_game(self, *, same_deal: bool = False, deal_out: bool = True) -> None:
        if self.replay:
            self.run("watch.stop")
        game = self.sitting.game
        self.hands.empty()
        if same_deal and self.stage.position.variant == game.position.variant:
            self.stage.show(game.position)
        else:
            self.stage.open(game.position, deal_out=deal_out and not game.actions)
        if game.position.won:
            self.stage.celebrate()
        self.notices.clear()
        self._changed(acted=False)

    def interrupt(self) -> None:
        """Ends whatever is half done, and counts the time up to now."""
        self.hands.put_back()
        self._stop_waiting()

    def refresh(self) -> None:
        """Follows what another tab, a backup or an account wrote."""
        self.clock.count()
        settings, game = self.sitting.settings, self.sitting.record.id
        if self.sitting.refresh() and not self.replay:
            self.interrupt()
            self.show_game(same_deal=game == self.sitting.record.id, deal_out=False)
        if settings != self.sitting.settings:
            self.run("settings.apply")
        self.standing.show()

    def change_player(self) -> None:
        """Opens the store again, after signing in or out, or erasing."""
        self.interrupt()
        self._open_store()
        self.show_game()
        self.run("settings.apply")
        self.run("today.check")

    def tell_online(self, news: str) -> None:
        if self.has_service:
            self.run("online.hear", news)

    def _stop_waiting(self) -> None:
        self.background.cancel("hint", "coach")
        schedule.cancel("finish")
        schedule.cancel("won")
        self.clock.count()

    def _changed(self, *, acted: bool) -> None:
        self.clock.count()
        self.standing.show()
        self.hands.show_cursor()
        outlook.consider(self, acted)
        if self.has_service:
            schedule.later("saved", 300, lambda: self.tell_online("saved"))

    def _open_store(self) -> None:
        if self.has_service:
            from spider.online.session import open_store

            self.store = open_store(self.saves)
        else:
            self.store = Store(self.saves)
        self.sitting = Sitting(self.store, schedule.now)
