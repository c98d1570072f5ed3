"""Naming the unknown cards of a position. Like a change to its rule for dealing, a name rewrites the game's start."""

from typing import NamedTuple, assert_never

from spider.controller.commands import AllowFreeDealing, NameCard, NamingCommand, TakeBackName
from spider.controller.context import Context
from spider.controller.events import CardNamed, Jumped, NameTakenBack
from spider.history import log as logs
from spider.history.record import WON
from spider.rules.deals import Deal
from spider.rules.errors import Illegal, Reason
from spider.rules.game import Game
from spider.rules.unknown import named_game
from spider.rules.written import position_deal

TOO_LATE = Reason("You can change a card only until your next move. After that, use Correct the cards in the Menu.")
NOT_COPIED = Reason("You can change this rule only in a game that you copied from another app.")


class _Start(NamedTuple):
    game_id: str
    restarts: int  # an earlier attempt may need the name
    deal: Deal


class Naming:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._before: dict[_Start, Deal] = {}  # for each start that a name made, the one that it replaced

    def do(self, command: NamingCommand) -> None:
        context, games = self._context, self._context.games
        context.interrupt()
        match command:
            case NameCard(column, face):
                before = games.game.deal
                self._rewrite(named_game(games.game, column, face))
                self._before[self._start] = before
                context.emit(CardNamed(column, face))
                context.emit_if_won()
            case TakeBackName():
                self._rewrite(self._unnamed_game())
                context.emit(NameTakenBack())
            case AllowFreeDealing():
                self._rewrite(_with_free_dealing(games.game))
                context.emit(Jumped())
            case _:
                assert_never(command)

    @property
    def _start(self) -> _Start:
        games = self._context.games
        return _Start(games.record.id, games.record.log.count(logs.RESTART), games.game.deal)

    def _unnamed_game(self) -> Game:
        games = self._context.games
        if self._start not in self._before or games.current.won:
            raise Illegal(TOO_LATE)
        try:
            return Game.replay(self._before[self._start], games.game.actions)
        except Illegal:
            raise Illegal(TOO_LATE) from None

    def _rewrite(self, game: Game) -> None:
        games = self._context.games
        games.current.game = game
        record = games.record._replace(deal_id=game.deal.id, score=game.score)
        games.amend(record.touched_at(games.now(), WON) if game.position.won else record)


def _with_free_dealing(game: Game) -> Game:
    if not game.deal.position:
        raise Illegal(NOT_COPIED)
    start = game.deal.position._replace(variant=game.deal.variant._replace(gaps=True))
    return Game.replay(position_deal(start), game.actions)
