"""The commands that put another game on the table."""

from typing import assert_never

from spider.history.statistics import daily
from spider.rules.deals import daily_deal

from .commands import DealAgain, GameCommand, GiveUp, MyGame, NewGame, OpenDaily, OpenDeal, OpenResult, Resume
from .context import Context
from .events import Cause, GameShown, Invited, ResultDue


def do(context: Context, command: GameCommand) -> None:
    """Raises Illegal or Malformed, with the table as it was."""
    games, before = context.games, context.games.record.id
    cause: Cause = "resumed"
    match command:
        case NewGame():
            games.new_game()
            cause = "new"
        case OpenDeal(deal, actions):
            if actions:
                games.open_position(deal, actions)
            else:
                games.open_deal(deal)
            cause = "link"
        case OpenDaily(day):
            games.open_deal(daily_deal(games.today if day is None else day))
            cause = "daily"
        case OpenResult():
            _invite(context, command)
            return
        case Resume(record, attempt):
            games.resume(record)
            if attempt is not None:
                games.return_to_attempt(attempt)
        case GiveUp(record):
            games.give_up(record)
            if games.record.id == before:
                return
            cause = "new"
        case DealAgain(record):
            games.deal_again(record)
            cause = "again"
        case MyGame():
            games.return_home()
        case _:
            assert_never(command)
    same_deal = context.is_playing and games.record.id == before
    context.switch(context.playing)
    context.emit(GameShown(cause, same_deal, games.left))


def _invite(context: Context, command: OpenResult) -> None:
    """A deal that the player has won shows the comparison at once."""
    from spider.history.sharing import friends

    games, deal = context.games, command.result.game.deal
    games.check_day(deal)
    friends.add(games.store, command.result)
    context.interrupt()
    if wins := games.store.wins_of(deal.id):
        context.emit(ResultDue(next(iter(daily.first_wins(wins).values()), max(wins, key=lambda win: win.score))))
    else:
        context.emit(Invited(command.result))
