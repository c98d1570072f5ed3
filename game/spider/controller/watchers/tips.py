"""A first-time player's four tips, each at the moment it matters and then never again."""

from collections.abc import Callable

from spider.controller.context import Context
from spider.controller.events import GameShown, Played, Tip, TipName
from spider.rules.actions import Move
from spider.rules.cards import fits, follows
from spider.rules.position import Position


def _has_gap(position: Position) -> bool:
    return not all(position.columns)


def _has_mixed_stack(position: Position) -> bool:
    ends = (position.face_up(column)[-2:] for column in range(len(position.columns)))
    mixed = (len(end) == 2 and fits(end[1], end[0]) and not follows(end[1], end[0]) for end in ends)
    return not position.variant.relaxed and any(mixed)


def _should_deal(position: Position) -> bool:
    moves = (play for play in position.legal() if isinstance(play, Move))
    return bool(position.stock) and not any(move.size == position.movable(move.source) for move in moves)


_MOMENTS: dict[TipName, Callable[[Position], bool]] = {
    "tip_gap": _has_gap,
    "tip_suit": _has_mixed_stack,
    "tip_deal": _should_deal,
}


class Tips:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._offers_lesson = False  # through the first visit's changes of deal, until a lesson is opened

    def offer(self) -> None:
        """If what has just happened calls for one."""
        context = self._context
        games, latest = context.games, context.events[-1:]
        if not context.is_playing:
            self._offers_lesson = False
        elif latest and isinstance(latest[0], GameShown):
            # Someone who brings another program's deal knows the game, and is told how its columns stand here.
            knows_the_game = games.settings.lessons_done or games.game.deal.source
            if games.settings.on("tip_move") and not games.game.actions and not knows_the_game:
                if games.settings.on("tip_lesson"):
                    games.choose("tip_lesson", "off")
                    self._offers_lesson = True
                context.emit(Tip("tip_move", self._offers_lesson))
        elif latest and isinstance(latest[0], Played):
            if games.settings.on("tip_move"):
                games.choose("tip_move", "off")
            for name, is_time in _MOMENTS.items():
                if games.settings.on(name) and is_time(games.game.position):
                    games.choose(name, "off")
                    context.emit(Tip(name))
                    return
