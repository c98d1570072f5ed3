"""Shows a hint on the table. Asking again shows the next best."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spider.rules.actions import DEAL, Move
from spider.solver.hints import Hint, suggest
from spider.table.marks import Arrow
from spider.table.placement import Spot

from . import words
from .outlook import WAYS_OUT

if TYPE_CHECKING:
    from spider.app import App


class Asked:
    def __init__(self) -> None:
        self.when: tuple[str, int] | None = None  # the game, and how many steps it had
        self.hints: list[Hint] = []
        self.shown = 0


def next(app: App, _: str) -> None:
    asked, record = app.state(Asked), app.sitting.record
    app.interrupt()
    if app.position.won:
        app.notices.announce("This game is won.")
    elif asked.when == (record.id, record.steps):
        asked.shown += 1
        _show(app, asked)
    else:

        def found(hints: list[Hint]) -> None:
            asked.when, asked.hints, asked.shown = (record.id, record.steps), hints, 0
            _show(app, asked)

        app.background.run("hint", suggest(app.sitting.game), found)


def play(app: App, _: str) -> None:
    asked, record = app.state(Asked), app.sitting.record
    if asked.hints and asked.when == (record.id, record.steps):
        app.play(asked.hints[asked.shown].play)


def _show(app: App, asked: Asked) -> None:
    if not asked.hints:
        app.notices.say("No move that makes progress was found.", WAYS_OUT)
        return
    asked.shown %= len(asked.hints)
    move, reason = asked.hints[asked.shown]
    point_at(app, move if isinstance(move, Move) else None)
    seen, heard = (words.advised(move, app.position, by_column=by_column) for by_column in (False, True))
    start, offers = "Or " if asked.shown else "", [("Play it", "hints.play", "")]
    app.notices.say(
        words.sentence(f"{start}{seen}: {reason}"), offers, aloud=words.sentence(f"{start}{heard}: {reason}")
    )


def point_at(app: App, move: Move | None) -> None:
    """Marks a move on the table, or with none the deck."""
    stage = app.stage
    stage.mark([Arrow(move or DEAL)])
    if move:
        stage.nudge(Spot(move.source, move.size), stage.placement.around(Spot(move.target, 1)))
