"""I'm stuck: the one kind of help that looks at face-down cards."""

from dataclasses import dataclass
from typing import Literal, assert_never

from spider.controller.commands import AskWayOut, CancelSearch, StuckCommand, TakeWayOut, WatchWayOut
from spider.controller.context import Context
from spider.controller.events import Jumped, SearchCancelled, Searching, WayBack, WayOutFound
from spider.controller.games.branches import rest_from_each_position
from spider.controller.games.price import Way, price_of
from spider.controller.jobs import Job
from spider.controller.viewer.own_game import WinPreview
from spider.controller.viewer.viewer_mode import ViewerMode
from spider.rules.actions import Play
from spider.rules.errors import Illegal, Reason
from spider.rules.game import Game
from spider.rules.position import Position
from spider.rules.unknown import has_unknown
from spider.solver.peeking.rescue import shortened, show_win, take_back
from spider.solver.task import Task, part

from .hints import ALREADY_WON, Hints

NEEDS_CARDS = Reason("The coach can help only when it knows every card. You can still use Hint.")
MOVED_ON = Reason("Your game has changed since the coach looked at it. Please ask again.")


@dataclass(frozen=True)
class Win:
    start: int  # how many plays of the game's line come before it
    plays: tuple[Play, ...]


@dataclass(frozen=True)
class Answer:
    verdict: Literal["winnable", "lost", "unknown"]
    win: Win | None


class Stuck:
    def __init__(self, context: Context, hints: Hints) -> None:
        self._context = context
        self._hints = hints
        self._answered: dict[tuple[str, int], Answer] = {}  # the latest, by the game's ID and the length of its log
        self._wins: dict[Position, tuple[Play, ...]] = {}  # the latest win, from each position along it

    def do(self, command: StuckCommand) -> None:
        context = self._context
        match command:
            case AskWayOut():
                self._ask()
            case CancelSearch():
                if context.running(Job.STUCK):
                    context.cancel(Job.STUCK)
                    context.emit(SearchCancelled())
            case TakeWayOut():
                self._take(self._win)
            case WatchWayOut():
                preview = WinPreview(context, self._win.start, self._win.plays)
                context.enter(ViewerMode(context, preview), same_deal=True)
            case _:
                assert_never(command)

    @property
    def _moment(self) -> tuple[str, int]:
        record = self._context.games.record
        return record.id, record.steps

    @property
    def _win(self) -> Win:
        answer = self._answered.get(self._moment)
        if not (answer and answer.win):
            raise Illegal(MOVED_ON)
        return answer.win

    def _ask(self) -> None:
        context, game = self._context, self._context.games.game
        if game.position.won:
            raise Illegal(ALREADY_WON)
        if has_unknown(game.position):
            raise Illegal(NEEDS_CARDS)
        context.interrupt()
        # A fresh search could find another win each time, and lead a player who keeps asking in circles.
        if known := self._wins.get(game.position):
            self._found(Answer("winnable", Win(game.cursor, known)))
        elif answer := self._answered.get(self._moment):
            self._found(answer)
        else:
            context.emit(Searching(0))
            context.search(Job.STUCK, _search(game), self._found, lambda share: context.emit(Searching(share)))

    def _found(self, answer: Answer) -> None:
        games, game, win = self._context.games, self._context.games.game, answer.win
        games.peek_at(game.deal)
        self._answered = {self._moment: answer}
        way_back = None
        if win:
            start = game.positions[win.start]
            self._wins = rest_from_each_position(start, win.plays)
            if win.start < game.cursor:
                way_back = WayBack(start, game.line[win.start], price_of(game, Way(game.cursor - win.start), start))
        self._context.emit(WayOutFound(answer.verdict, way_back))

    def _take(self, win: Win) -> None:
        context, games = self._context, self._context.games
        context.interrupt()
        if undos := games.game.cursor - win.start:
            games.act(*Way(undos).actions)
            context.emit(Jumped())
        if games.game.position in self._wins:  # unless another tab has played on meanwhile
            self._hints.show_winning_play(win.plays[0])


def _search(game: Game) -> Task[Answer]:
    verdict = yield from part(show_win(game.position), 0.0, 0.4)
    if verdict.kind == "winnable":
        return Answer("winnable", Win(game.cursor, verdict.plays))
    turning = yield from part(take_back(game), 0.4, 0.9)
    if turning is None:
        return Answer(verdict.kind, None)
    plays = yield from part(shortened(game.positions[turning.cursor], turning.plays), 0.9, 1.0)
    start = turning.cursor
    while start < game.cursor and plays[0] == game.line[start]:  # the shorter win may begin as the player did
        start, plays = start + 1, plays[1:]
    return Answer("winnable" if start == game.cursor else verdict.kind, Win(start, plays))
