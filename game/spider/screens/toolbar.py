"""The buttons used in play."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from spider.history.record import Record
from spider.host import page
from spider.rules.actions import DEAL, UNDO

from . import words

if TYPE_CHECKING:
    from spider.app import App


class Regret:
    """The game as it was before the last Restart."""

    record: Record | None = None


def deal(app: App, _: str) -> None:
    if app.hands.is_free():
        app.play(DEAL)


def undo(app: App, _: str) -> None:
    app.play(UNDO)


def redo(app: App, _: str) -> None:
    if play := app.sitting.game.redo:
        app.play(play, redo=True)
    else:
        app.interrupt()
        app.notices.say("There is nothing to redo.")


def pause(app: App, _: str) -> None:
    app.interrupt()
    app.sitting.save_clock()
    page.show_dialog("paused")


def new_game(app: App, _: str) -> None:
    if app.change_game(app.sitting.new_game):
        announce_change(app, f"New game: {app.sitting.game.deal.variant.title}.")


def restart(app: App, _: str) -> None:
    app.interrupt()
    app.sitting.save_clock()
    before, played = app.sitting.record, bool(app.sitting.game.actions)
    if not played:
        app.notices.say("This deal is already at its start.")
    elif app.change_game(app.sitting.restart):
        app.state(Regret).record = before
        app.notices.say("Dealt again from the start.", [("Go back", "toolbar.take_back_restart", "")])


def take_back_restart(app: App, _: str) -> None:
    before = app.state(Regret).record
    if before and app.change_game(partial(app.sitting.take_back_restart, before)):
        _announce_return(app)


def go_back(app: App, game_id: str) -> None:
    lines = app.store.lines_of(game_id)
    if not lines:
        app.notices.say("That game is no longer saved here.")
    elif app.change_game(lambda: app.sitting.go_back(lines[0])):
        _announce_return(app)


def my_game(app: App, _: str) -> None:
    if app.change_game(app.sitting.return_home):
        _announce_return(app)


def announce_change(app: App, news: str, *, shown: bool = False) -> None:
    """After a change of game. If that left one unfinished, the player can have it back."""
    if app.position.stuck:
        app.notices.announce(f"{news} No moves are left.")
    elif app.sitting.left:
        app.notices.say(news, [("Go back", "toolbar.go_back", app.sitting.left.id)])
    elif shown:
        app.notices.say(news)
    else:
        app.notices.announce(news)


def _announce_return(app: App) -> None:
    game = app.sitting.game
    announce_change(app, f"Back in your game, after {words.count(game.moves, 'move')}.")
