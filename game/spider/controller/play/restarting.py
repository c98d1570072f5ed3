"""Restart. It is free in most games, but on the Daily Deal it takes back every move at the price of an undo."""

from spider.controller.context import Context
from spider.controller.events import GameShown, RestartPriced
from spider.controller.games.price import price_of, way_to
from spider.rules.errors import Illegal, Reason
from spider.rules.game import Game

AT_START = Reason("You’re already at the start of this game.")


def restart(context: Context) -> None:
    games = context.games
    if games.pays_to_restart:
        context.emit(_priced(games.game))
        context.interrupt()
        return
    if not games.game.actions:
        raise Illegal(AT_START)
    was_won = games.current.won
    games.restart()
    context.show_game(GameShown("again" if was_won else "restart"))


def undo_all(context: Context, agreed_score: int) -> None:
    games = context.games
    priced = _priced(games.game)
    if priced.score != agreed_score:
        context.emit(priced)
        return
    games.act(*way_to(games.game, ()).actions)
    context.show_game(GameShown("all_undone", same_deal=True))


def _priced(game: Game) -> RestartPriced:
    if not game.cursor:
        raise Illegal(AT_START)
    price = price_of(game, way_to(game, ()), game.positions[0])
    return RestartPriced(price, game.score - price.points)
