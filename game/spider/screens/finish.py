"""Finish for me: with nothing hidden, it plays a short win as the player's own moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spider.host import page, schedule
from spider.rules.actions import Play
from spider.rules.position import Position

if TYPE_CHECKING:
    from spider.app import App

STEP_MS = 190


class Line:
    """A win that was found, as the play to make in each position along it."""

    def __init__(self) -> None:
        self.plays: dict[Position, tuple[Play, ...]] = {}


def known_line(app: App) -> tuple[Play, ...] | None:
    return app.state(Line).plays.get(app.position)


def offer(app: App, line: tuple[Play, ...]) -> None:
    plays, position = {}, app.position
    for at, play in enumerate(line):
        plays[position] = line[at:]
        position = position.play(play)
    app.state(Line).plays = plays
    app.finish_offered = True
    page.set_shown("#finish", True)


def withdraw(app: App, _: str) -> None:
    app.finish_offered = False
    app.notices.hide("#finish")


def start(app: App, _: str) -> None:
    if line := known_line(app):
        _step(app, line)
    else:  # the player has left the line since it was offered
        from spider.solver.coach import short_finish

        app.interrupt()
        app.background.run("coach", short_finish(app.position), lambda line: _found(app, line))


def _found(app: App, line: tuple[Play, ...] | None) -> None:
    if line:
        _step(app, line)
    else:
        withdraw(app, "")
        app.notices.say("No short win was found from here.")


def _step(app: App, line: tuple[Play, ...]) -> None:
    withdraw(app, "")
    app.play(line[0])
    if line[1:]:
        schedule.later("finish", STEP_MS * app.stage.pace, lambda: _step(app, line[1:]))
        schedule.later("think", 4 * STEP_MS, lambda: app.run("thinking.begin"))
