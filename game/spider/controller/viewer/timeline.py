"""The mode for moving through one's own game. Looking is free; playing on costs the undos and moves that lead there."""

from functools import reduce
from typing import NamedTuple, assert_never

from spider.controller.commands import (
    BackToDeal,
    ChooseBranch,
    GoToBookmark,
    TakeOver,
    TimelineCommand,
    ToggleBookmark,
    WatchCommand,
)
from spider.controller.context import Context
from spider.controller.events import GameShown
from spider.controller.games.branches import Line, shared, tree_of
from spider.history.record import Record
from spider.rules.actions import DEAL, UNDO, Action, Move, Play
from spider.rules.errors import Illegal, Reason
from spider.rules.game import Game

from .viewer_mode import MOVED_ON, ViewerMode

MOST_BRANCHES = 500
MOST_BOOKMARKS = 50

NO_DEAL_YET = Reason("There has been no deal yet.")
TOO_MANY = Reason("A game holds at most {limit} bookmarks. Remove one first.")


class Route(NamedTuple):
    undos: int
    plays: tuple[Play, ...]

    @property
    def moves(self) -> int:
        return sum(isinstance(play, Move) for play in self.plays)


class Timeline(ViewerMode):
    takes = WatchCommand | TakeOver | TimelineCommand
    refusal = Reason("You are looking at the timeline. Play from here, or close it.")

    def __init__(self, context: Context) -> None:
        game, record = context.games.game, context.games.record
        self._opened_at = record.id, record.steps
        self._deal = game.deal
        self._tree = tree_of(record, MOST_BRANCHES)
        self.here: Line = tuple(game.line[: game.cursor])  # where the game stands
        own = tuple(game.line)
        first = next((line for line in self._tree.branches if line[: len(own)] == own), own)
        self.branches = [first, *(line for line in self._tree.branches if line != first)]
        self.branch = 0
        super().__init__(context, "timeline", Game(game.deal), first)
        self.step = game.cursor

    @property
    def shown(self) -> Line:
        return self.branches[self.branch][: self.step]

    @property
    def bookmarks(self) -> list[Line]:
        return list(self._tree.bookmarks.values())

    @property
    def bookmarked_steps(self) -> list[int]:
        """Those on the branch that is shown."""
        return [len(line) for line in self.bookmarks if self.branches[self.branch][: len(line)] == line]

    @property
    def undos_to_deal(self) -> int:
        return self.here[::-1].index(DEAL) + 1

    @property
    def route(self) -> Route:
        """From where the game stands to what is shown."""
        fork = shared(self.here, self.shown)
        return Route(len(self.here) - fork, self.shown[fork:])

    def do(self, command: WatchCommand | TakeOver | TimelineCommand) -> None:
        if isinstance(command, WatchCommand):
            self._watch(command)
            return
        self.pause()
        match command:
            case ChooseBranch(number):
                self._show(number, len(self.branches[number]))
            case GoToBookmark(number):
                line = self.bookmarks[number]
                self.branches += [line] * all(branch[: len(line)] != line for branch in self.branches)
                on = (at for at in (self.branch, *range(len(self.branches))) if self.branches[at][: len(line)] == line)
                self._show(next(on), len(line))
            case BackToDeal():
                if DEAL not in self.here:
                    raise Illegal(NO_DEAL_YET)
                self._take(Route(self.undos_to_deal, ()))
            case ToggleBookmark():
                self._toggle_bookmark()
            case TakeOver():
                self._take(self.route)
            case _:
                assert_never(command)

    def _show(self, branch: int, step: int) -> None:
        self._load(Game(self._deal), self.branches[branch])
        self.branch = branch
        self._go_to(step)

    def _check_game(self) -> None:
        record = self._context.games.record
        if self._opened_at != (record.id, record.steps):
            self._context.close()
            raise Illegal(MOVED_ON)

    def _toggle_bookmark(self) -> None:
        self._check_game()
        games, marked = self._context.games, self._tree.bookmarks
        if here := [step for step, line in marked.items() if line == self.shown]:
            games.amend(reduce(Record.without_bookmark, here, games.record))
        elif len(marked) < MOST_BOOKMARKS:
            games.amend(games.record.with_bookmark(self._tree.step_of(self.shown)))
        else:
            raise Illegal(TOO_MANY, limit=MOST_BOOKMARKS)
        self._tree = tree_of(games.record, MOST_BRANCHES)

    def _take(self, route: Route) -> None:
        self._check_game()
        context = self._context
        actions: list[Action] = [UNDO] * route.undos
        if actions or route.plays:
            context.games.act(*actions, *route.plays)
        context.switch(context.playing)
        context.emit(GameShown("taken_over", same_deal=True))
        if route.plays:
            context.tell_win()
