"""A first-time player's four tips, each at the moment it matters and then never again."""

from collections.abc import Callable

from spider.controller.context import Context
from spider.controller.events import GameShown, Played, Tip, TipName, Won
from spider.rules.actions import Move
from spider.rules.cards import fits, follows
from spider.rules.position import Position


def _has_empty_column(position: Position) -> bool:
    return not all(position.columns)


def _has_mixed_sequence(position: Position) -> bool:
    ends = (position.face_up(column)[-2:] for column in range(len(position.columns)))
    mixed = (len(end) == 2 and fits(end[1], end[0]) and not follows(end[1], end[0]) for end in ends)
    return not position.variant.relaxed and any(mixed)


def _should_deal(position: Position) -> bool:
    moves = (play for play in position.legal() if isinstance(play, Move))
    return bool(position.stock) and not any(move.size == position.movable(move.source) for move in moves)


_MOMENTS: dict[TipName, Callable[[Position], bool]] = {
    "tip_gap": _has_empty_column,
    "tip_suit": _has_mixed_sequence,
    "tip_deal": _should_deal,
}


class Tips:
    def __init__(self, context: Context) -> None:
        self._context = context

    def offer(self) -> None:
        """Gives a tip, if what has just happened calls for one."""
        context = self._context
        if not context.events or not context.is_playing or context.practice:
            return
        if context.games.settings.on("tip_lesson") and any(isinstance(event, Won) for event in context.events):
            context.games.choose("tip_lesson", "off")  # someone who has won needs no first lesson
        latest = context.events[-1]
        if isinstance(latest, GameShown):
            self._offer_first_tip()
        elif isinstance(latest, Played):
            self._offer_after_play()

    def _offer_first_tip(self) -> None:
        games, settings = self._context.games, self._context.games.settings
        # Someone who brings another program's game knows the rules, and is told how its columns stand here.
        knows_the_game = games.store.lessons_done() or games.game.deal.source
        is_being_welcomed = "suits" not in settings.chosen and settings.on("tip_lesson")
        if settings.on("tip_move") and not (games.game.actions or knows_the_game or is_being_welcomed):
            self._context.emit(Tip("tip_move"))

    def _offer_after_play(self) -> None:
        games = self._context.games
        if games.settings.on("tip_move"):
            games.choose("tip_move", "off")
        for name, is_time in _MOMENTS.items():
            if games.settings.on(name) and is_time(games.game.position):
                games.choose(name, "off")
                self._context.emit(Tip(name))
                return
