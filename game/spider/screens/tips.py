"""A first-time player's four tips, each at the moment it matters and then never again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spider.rules.actions import Move
from spider.rules.cards import fits, follows
from spider.rules.position import Position

if TYPE_CHECKING:
    from spider.app import App


def _has_gap(position: Position) -> bool:
    return not all(position.columns)


def _has_mixed_stack(position: Position) -> bool:
    ends = (position.face_up(column)[-2:] for column in range(len(position.columns)))
    mixed = (len(end) == 2 and fits(end[1], end[0]) and not follows(end[1], end[0]) for end in ends)
    return not position.variant.relaxed and any(mixed)


def _should_deal(position: Position) -> bool:
    moves = (play for play in position.legal() if isinstance(play, Move))
    return bool(position.stock) and not any(move.size == position.movable(move.source) for move in moves)


FIRST_TIP = "Tap or drag a card onto one a rank higher. Runs from King to Ace leave the table."
TIPS = {
    "tip_gap": (_has_gap, "An empty column takes any card or run, so it is the best place to sort things out."),
    "tip_suit": (_has_mixed_stack, "Any suit goes on any other, but only a run of one suit moves together."),
    "tip_deal": (_should_deal, "Nothing useful left? Tap the deck for a new row. Dealing is free."),
}


def greet(app: App) -> None:
    if app.sitting.settings.on("tip_move") and not app.sitting.game.actions:
        app.notices.say(FIRST_TIP, stays=True)


def offer_tip(app: App) -> None:
    """After an action."""
    sitting = app.sitting
    if sitting.settings.on("tip_move"):
        sitting.choose("tip_move", "off")
    for name, (is_time, text) in TIPS.items():
        if sitting.settings.on(name) and is_time(app.position):
            sitting.choose(name, "off")
            app.notices.say(text, stays=True, adds=True)
            return
