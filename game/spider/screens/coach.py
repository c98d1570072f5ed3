"""Help that looks at hidden cards: can I still win, take me back, show me."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from spider.host import page
from spider.rules.actions import UNDO, Action, Move
from spider.solver import coach
from spider.solver.search import Verdict, solve
from spider.solver.task import Task

from . import hints, watch, words
from .replay import Replay

if TYPE_CHECKING:
    from spider.app import App

T = TypeVar("T")

ANSWERS = {
    "winnable": "Yes. There is a way to win from here.",
    "lost": "No. Every line from here was tried, and none wins.",
    "unknown": "Not sure. No win was found, but not every line could be tried.",
}


def open(app: App, _: str) -> None:
    app.interrupt()
    _answer("")
    page.show_dialog("coach")


def judge(app: App, _: str) -> None:
    _search(app, solve(app.position), lambda verdict: _answer(ANSWERS[verdict.kind]))


def show(app: App, _: str) -> None:
    def found(verdict: Verdict) -> None:
        if verdict.kind == "winnable":
            game = app.sitting.game
            watch.begin(app, Replay(game.deal, verdict.plays, "A way to win", after=game.actions))
        else:
            _answer(
                f"{'There is no win' if verdict.kind == 'lost' else 'No win was found'} from here. Try Take me back."
            )

    _search(app, solve(app.position), found)


def take_back(app: App, _: str) -> None:
    _search(app, coach.take_back(app.sitting.game), lambda turning: _go_to(app, turning))


def cancel(app: App, _: str) -> None:
    app.background.cancel("coach")
    _answer("Stopped. Nothing was given away.")


def _search(app: App, task: Task[T], found: Callable[[T], None]) -> None:
    if app.position.won:
        _answer("You have already won this game.")
        return

    def done(result: T) -> None:
        app.sitting.mark_assisted()
        app.standing.show()
        _answer("")
        found(result)

    page.set_text("#coach-answer", "")
    page.set_attribute("#coach-progress", "value", "0")
    page.set_shown("#coach-busy", True)
    app.background.run("coach", task, done, progress=_show_progress)


def _show_progress(share: float) -> None:
    page.set_attribute("#coach-progress", "value", f"{share:.3f}")


def _answer(text: str) -> None:
    if page.has_focus("#coach-busy"):
        page.focus("#coach-answer")
    page.set_shown("#coach-busy", False)
    page.set_text("#coach-answer", text)


def _go_to(app: App, turning: coach.Turning | None) -> None:
    game = app.sitting.game
    if turning is None:
        _answer("No win was found from any position of this game, not even the first.")
    elif turning.cursor == game.cursor:
        _answer("No need: there is a way to win from where you are.")
    else:
        steps, played, better = game.cursor - turning.cursor, game.line[turning.cursor], turning.plays[0]
        undos: list[Action] = [UNDO] * steps
        if app.change_game(lambda: app.sitting.act(*undos), same_deal=True):
            hints.point_at(app, better if isinstance(better, Move) else None)

            def advice(*, by_column: bool) -> str:
                then, now = (words.advised(play, app.position, by_column=by_column) for play in (played, better))
                return f"Back {words.count(steps, 'step')}. Here you chose to {then}. To win, {now}."

            app.notices.say(advice(by_column=False), stays=True, aloud=advice(by_column=True))
