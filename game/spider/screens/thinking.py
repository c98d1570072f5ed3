"""Searches that run by themselves while the table is still."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spider.history.dealer import AHEAD, random_deal

from .outlook import WAYS_OUT

if TYPE_CHECKING:
    from spider.app import App
    from spider.solver.task import Task


def begin(app: App, _: str) -> None:
    position = app.position
    if not (app.replay or position.won or position.stock or position.stuck):
        app.background.run("outlook", _look_ahead(app), chore=True)
    prove_ahead(app, "")


def prove_ahead(app: App, _: str) -> None:
    """Keeps a few fresh deals proven, so that New game never waits."""
    if not app.background.running("prove") and _needs_deals(app):
        app.background.run("prove", _prove(app), chore=True)


def _needs_deals(app: App) -> bool:
    settings = app.sitting.settings
    return settings.on("winnable") and len(app.sitting.dealer.ready(settings.variant)) < AHEAD


def _prove(app: App) -> Task[None]:
    from spider.solver.search import QUICK, solve

    while _needs_deals(app):
        deal = random_deal(app.sitting.settings.variant)
        if (yield from solve(deal.opening(), QUICK)).kind == "winnable":
            app.sitting.dealer.add_proven(deal)


def _look_ahead(app: App) -> Task[None]:
    from spider.solver.coach import dead_end, short_finish

    from . import finish

    position = app.position
    if not any(position.hidden):
        line = finish.known_line(app) or (yield from short_finish(position))
        if line:
            finish.offer(app, line)
            return
        finish.withdraw(app, "")
    if (yield from dead_end(position)):
        app.notices.say("Cards can still move, but no line of play makes progress.", WAYS_OUT)
