"""After each change, what is worth telling the player: stuck, nearly done, or time for a tip."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spider.host import schedule

from .tips import greet, offer_tip

if TYPE_CHECKING:
    from spider.app import App

THINK_AFTER_MS = 450  # searches start once the move has been shown
WAYS_OUT = [
    ("Undo", "toolbar.undo", ""),
    ("Restart", "toolbar.restart", ""),
    ("New game", "toolbar.new_game", ""),
]


def consider(app: App, acted: bool) -> None:
    position = app.position
    app.background.cancel("outlook")
    if app.finish_offered and (position.stock or any(position.hidden) or position.won):
        app.run("finish.withdraw")
    if position.won:
        offers = [("Result", "won.open", ""), ("Play another", "toolbar.new_game", "")]
        app.notices.say(f"Won, with a score of {app.sitting.game.score}.", offers, adds=True)
    elif position.stuck:
        app.notices.say("No moves are left.", WAYS_OUT, adds=True)
    elif acted:
        offer_tip(app)
    else:
        greet(app)
    schedule.later("think", THINK_AFTER_MS, lambda: app.run("thinking.begin"))
