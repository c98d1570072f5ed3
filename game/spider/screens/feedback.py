"""What the player sees, hears and feels when an action is taken or refused."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spider.host import device, schedule, sound
from spider.rules.actions import DEAL, UNDO, Action, Play
from spider.rules.errors import Illegal
from spider.rules.position import Position
from spider.table.marks import BLAME
from spider.table.placement import Spot

from . import words

if TYPE_CHECKING:
    from spider.app import App

BLAME_MS = 3000
_BUZZ_MS = {"move": 6, "deal": 12, "run": 24, "win": 60, "refuse": 30}


def show_action(app: App, before: Position, cursor: int, action: Action, redo: bool) -> None:
    """`before` and `cursor` are the game's position and cursor as they were."""
    game = app.sitting.game
    app.notices.clear()
    app.hands.empty()
    if abs(game.cursor - cursor) != 1 or game.positions[cursor] != before:
        # Another tab had already played on from here.
        app.stage.show(game.position)
    elif action == UNDO:
        app.stage.show(game.position)
        app.notices.announce(words.undone(game.line[game.cursor], game.position))
        _signal(app, "undo")
    else:
        show_play(app, game.line[cursor], before, game.position, "Redone: " * redo)


def show_play(app: App, play: Play, before: Position, after: Position, preface: str = "") -> None:
    finished = len(after.runs) > len(before.runs)
    app.stage.show(after, before.lay(play) if finished else None)
    app.notices.announce(preface + words.played(play, before, after))
    _signal(app, "win" if after.won else "run" if finished else "deal" if play == DEAL else "move")


def refuse(app: App, refusal: Illegal, spot: Spot | None = None) -> None:
    """Says why, shakes the cards at `spot`, and rings whatever is to blame."""
    stage = app.stage
    placement = stage.placement
    blamed = [placement.layout.slot(gap) for gap in refusal.gaps]
    if refusal.cards:
        blamed.append(placement.around_cards(refusal.cards))
    stage.mark([(BLAME, box) for box in blamed])
    schedule.later("blame", BLAME_MS, lambda: stage.mark([]))
    if spot and spot.size:
        stage.shake(placement.position.columns[spot.column][-spot.size :])
    elif refusal.gaps and not spot:
        stage.shake(placement.position.stock[:1])
    app.notices.say(str(refusal))
    _signal(app, "refuse")


def _signal(app: App, name: str) -> None:
    settings = app.sitting.settings
    if settings.on("sound"):
        sound.play(name)
    if settings.on("haptics") and name in _BUZZ_MS and not app.replay:
        device.vibrate(_BUZZ_MS[name])
